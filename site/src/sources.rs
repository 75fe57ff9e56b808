//! Reads and joins what the site is made from.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use regex::bytes::{Captures, Regex};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What Trunk made of one of the programs in `src/web/`.
pub struct Module {
    pub wasm: Vec<u8>,
    /// A function from the browser calls to the module's exports.
    pub bindings: String,
}

impl Module {
    /// Reads the module's two files and removes them, since each page carries them in its own way.
    pub fn take_from(staging: &Path, name: &str) -> Result<Module> {
        let take = |extension| -> Result<Vec<u8>> {
            let is_ours = |path: &PathBuf| {
                path.file_name().is_some_and(|file| file.to_string_lossy().starts_with(name))
            };
            let path = files(staging, extension)?.into_iter().find(is_ours);
            let path = path.ok_or(format!("Trunk left no {name}*.{extension}"))?;
            let bytes = fs::read(&path)?;
            fs::remove_file(path)?;
            Ok(bytes)
        };
        let (mut script, mut wasm) =
            (without_comments(&String::from_utf8(take("js")?)?).into_bytes(), take("wasm")?);
        number_the_hashes(&mut script, &mut wasm)?;
        Ok(Module {
            wasm,
            bindings: format!("(browser)=>{{\n{}return wasm_bindgen}}", String::from_utf8(script)?),
        })
    }

    /// Makes the module add a style sheet to the page as it starts.
    pub fn with_styles(self, css: &str) -> Module {
        let add = format!("document.head.appendChild(document.createElement('style')).append({css:?})");
        Module { bindings: format!("(browser)=>({add},({})(browser))", self.bindings), ..self }
    }
}

/// wasm-bindgen ends each import's name with a hash, in both files, and hashes do not compress.
/// A number of the same length tells them apart as well, and moves nothing in the wasm.
fn number_the_hashes(script: &mut Vec<u8>, wasm: &mut Vec<u8>) -> Result<()> {
    let name = Regex::new(r"(__wbg_[A-Za-z0-9_]{1,60}?_)([0-9a-f]{16})")?;
    let mut numbers = HashMap::new();
    for file in [script, wasm] {
        let renamed = name.replace_all(file, |found: &Captures| {
            // Only imports with the same stem need different numbers.
            let twins: &mut Vec<Vec<u8>> = numbers.entry(found[1].to_vec()).or_default();
            let number = twins.iter().position(|hash| *hash == found[2]).unwrap_or_else(|| {
                twins.push(found[2].to_vec());
                twins.len() - 1
            });
            [&found[1], format!("{number:016}").as_bytes()].concat()
        });
        *file = renamed.into_owned();
    }
    Ok(())
}

/// Gzip in base64, as a JavaScript string. Base64 of the raw bytes would gzip a quarter larger.
pub fn packed(bytes: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(format!("\"{}\"", BASE64_STANDARD.encode(gzip.finish()?)))
}

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

/// One classic script that leaves nothing in the page's global scope. `build` is the fields of its `BUILD`.
pub fn script(build: &str, glue_files: &[&str]) -> Result<String> {
    let glue = glue_files.iter().map(|name| glue(name)).collect::<Result<String>>()?;
    Ok(format!("(()=>{{\"use strict\";\nconst BUILD={{{build}}};\n{glue}}})();\n"))
}

pub fn glue(name: &str) -> Result<String> {
    Ok(without_comments(&fs::read_to_string(format!("static/js/{name}.js"))?))
}

/// Drops indentation and whole-line comments, which is most of what a minifier would save after gzip.
fn without_comments(script: &str) -> String {
    let is_code =
        |line: &&str| !line.is_empty() && !["//", "/*", "*"].iter().any(|start| line.starts_with(start));
    script.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

pub fn styles(names: &[&str]) -> Result<String> {
    let read = |name: &str| fs::read_to_string(format!("static/css/{name}.css"));
    let css = names.iter().map(|name| read(name)).collect::<std::io::Result<String>>()?;
    Ok(minifier::css::minify(&css)?.to_string())
}

//! Reads and joins what the site is made from.

use std::fs;
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What Trunk made of the Rust.
pub struct Module {
    pub file_name: String,
    bindings: String,
}

impl Module {
    /// The bindings go into each script, so their own file is removed.
    pub fn take_from(staging: &Path) -> Result<Module> {
        let one = |extension| -> Result<PathBuf> {
            Ok(files(staging, extension)?.pop().ok_or(format!("Trunk left no .{extension} file"))?)
        };
        let (wasm, bindings_path) = (one("wasm")?, one("js")?);
        let bindings = without_comments(&fs::read_to_string(&bindings_path)?);
        fs::remove_file(bindings_path)?;
        Ok(Module { file_name: wasm.file_name().unwrap_or_default().to_string_lossy().into(), bindings })
    }
}

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

/// One classic script that leaves nothing in the page's global scope. `build` is its `BUILD` object.
pub fn script(module: &Module, build: &str, glue_files: &[&str]) -> Result<String> {
    let glue = glue_files.iter().map(|name| glue(name)).collect::<Result<String>>()?;
    Ok(format!("(()=>{{\"use strict\";\nconst BUILD={build};\n{}{glue}}})();\n", module.bindings))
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

/// The sheets that the others build on come first.
pub fn all_styles() -> Result<Vec<String>> {
    let mut names: Vec<String> = ["colours", "base", "board", "app"].map(String::from).into();
    for path in files(Path::new("static/css"), "css")? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(names)
}

pub fn styles(names: &[impl AsRef<str>]) -> Result<String> {
    let read = |name: &str| fs::read_to_string(format!("static/css/{name}.css"));
    let css = names.iter().map(|name| read(name.as_ref())).collect::<std::io::Result<String>>()?;
    Ok(minifier::css::minify(&css)?.to_string())
}

//! Packs `lessons/` into the course bundle, and compiles in the index and the first lesson.

use std::error::Error;
use std::fmt::Write;
use std::fs;

use crate::messages::LANGUAGES;

const INDEX: &str = "lessons/index.txt";
const END: &str = "\n=== end\n";
/// Each part's name in the index, and its variant of `lesson::Part`.
const PARTS: [(&str, &str); 4] =
    [("core", "Core"), ("field", "Field"), ("challenge", "Challenge"), ("summary", "Summary")];

pub struct Course {
    pub code: String,
    pub bundle: String,
}

pub fn generate() -> Result<Course, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lessons");
    let index = read(INDEX)?;
    let (mut entries, mut slugs, mut packed) = (String::new(), Vec::new(), Vec::new());
    for (number, line) in (1..).zip(index.lines()) {
        let words: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        if words.is_empty() {
            continue;
        }
        let (part, slug) = entry(&words, &slugs).map_err(|cause| format!("{INDEX}:{number}: {cause}"))?;
        let mut files = pack(slug, "script")?.1;
        let mut titles = Vec::new();
        for language in LANGUAGES {
            let (first_line, file) = pack(slug, language)?;
            let untitled = format!("lessons/{slug}/{language}.txt:1: the first line must be `# Title`");
            titles.push(first_line.strip_prefix("# ").ok_or(untitled)?.trim().to_owned());
            files += &file;
        }
        writeln!(entries, "Entry {{ slug: {slug:?}, part: Part::{part}, titles: {titles:?} }},")?;
        slugs.push(slug);
        packed.push(files);
    }
    let first = packed.first().ok_or(format!("{INDEX}: the course has no lesson"))?.clone() + END;
    let code =
        format!("pub static INDEX: &[Entry] = &[\n{entries}];\nconst FIRST_LESSON: &str = {first:?};\n");
    Ok(Course { code, bundle: packed.concat() + END })
}

fn entry<'a>(words: &[&'a str], earlier: &[&str]) -> Result<(&'static str, &'a str), String> {
    let [part, slug] = *words else { return Err("write this as `PART FOLDER`".into()) };
    let known = PARTS.iter().find(|(name, _)| *name == part);
    let names = PARTS.map(|(name, _)| name).join(", ");
    let (_, variant) = known.ok_or(format!("`{part}` is not a part; use one of: {names}"))?;
    if !slug.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-') {
        return Err(format!("`{slug}` goes into links, so use only a-z, 0-9 and `-`"));
    }
    if earlier.contains(&slug) {
        return Err(format!("`{slug}` is listed twice"));
    }
    Ok((variant, slug))
}

/// A file's first line, and the file as the bundle holds it.
fn pack(slug: &str, name: &str) -> Result<(String, String), String> {
    let path = format!("lessons/{slug}/{name}.txt");
    let text = read(&path)?;
    if let Some(index) = text.lines().position(|line| line.starts_with("=== ")) {
        return Err(format!("{path}:{}: a line cannot start with `=== `, which separates files", index + 1));
    }
    let first_line = text.lines().next().unwrap_or_default().to_owned();
    Ok((first_line, format!("\n=== {slug}/{name}\n{text}")))
}

fn read(path: &str) -> Result<String, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

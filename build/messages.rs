//! Compiles `src/text/<language>/*.txt` into one method of `Lang` for each message.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::fs;

/// In the order of `Lang`'s variants. The first one declares each message's arguments.
pub const LANGUAGES: [&str; 2] = ["en", "vi"];

struct Message {
    place: String,
    arguments: Vec<String>,
    text: String,
}

type Catalogue = BTreeMap<String, Message>;

pub fn generate() -> Result<String, Box<dyn Error>> {
    let catalogues = LANGUAGES.iter().map(|language| read(language)).collect::<Result<Vec<_>, _>>()?;
    let source = &catalogues[0];

    for (name, stray) in catalogues.iter().flatten() {
        if !source.contains_key(name) {
            return Err(format!("{}: {name} has no {} original", stray.place, LANGUAGES[0]).into());
        }
    }

    // A literal for each message, and no table, so that a wasm module carries only those that it uses.
    let mut code = "impl Lang {\n".to_owned();
    for (name, Message { place, arguments, .. }) in source {
        let mut templates = Vec::new();
        for (language, catalogue) in LANGUAGES.iter().zip(&catalogues) {
            let message =
                catalogue.get(name).ok_or(format!("{place}: {name} has no {language} translation"))?;
            templates.push(template(message, arguments)?);
        }
        let all = templates.join("\n");
        if arguments.is_empty() {
            writeln!(code, "pub(crate) fn {name}(self) -> &'static str {{ self.pick({all:?}) }}")?;
        } else {
            let (parameters, values) = (arguments.join(": &dyn Arg, "), arguments.join(", "));
            writeln!(code, "pub(crate) fn {name}(self, {parameters}: &dyn Arg) -> String {{")?;
            writeln!(code, "self.fill({all:?}, &[{values}]) }}")?;
        }
    }
    code.push_str("}\n");
    Ok(code)
}

/// Reads lines of the form `name(argument, …) = text`.
fn read(language: &str) -> Result<Catalogue, Box<dyn Error>> {
    let folder = format!("src/text/{language}");
    println!("cargo::rerun-if-changed={folder}");
    let mut catalogue = Catalogue::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        for (index, line) in fs::read_to_string(&path)?.lines().enumerate() {
            if line.trim().is_empty() || line.starts_with('#') {
                continue;
            }
            let place = format!("{}:{}", path.display(), index + 1);
            let (head, text) = line.split_once(" = ").ok_or(format!("{place}: expected `name = text`"))?;
            let mut words =
                head.split(['(', ',', ')', ' ']).filter(|word| !word.is_empty()).map(str::to_owned);
            let name = words.next().ok_or(format!("{place}: the message has no name"))?;
            let message = Message { place, arguments: words.collect(), text: text.to_owned() };
            if let Some(twin) = catalogue.insert(name.clone(), message) {
                return Err(format!("{}: {name} is defined twice", twin.place).into());
            }
        }
    }
    Ok(catalogue)
}

/// Replaces each `{name}` and `{name|one|many}` by the argument's index, and checks that none is left out.
fn template(message: &Message, arguments: &[String]) -> Result<String, String> {
    let mut parts = message.text.split('{');
    let mut template = parts.next().unwrap_or_default().to_owned();
    let mut unused: BTreeSet<&str> = arguments.iter().map(String::as_str).collect();
    for part in parts {
        let (slot, _) = part.split_once('}').ok_or(format!("{}: unclosed brace", message.place))?;
        let name = slot.split('|').next().unwrap_or_default();
        let index = arguments.iter().position(|argument| argument == name);
        let index = index.ok_or(format!("{}: {{{name}}} is not an argument", message.place))?;
        unused.remove(name);
        template += &format!("{{{index}{}", &part[name.len()..]);
    }
    match unused.first() {
        Some(name) => Err(format!("{}: {{{name}}} is not used", message.place)),
        None => Ok(template),
    }
}

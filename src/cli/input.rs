//! Finds the scenarios in a file: the whole of it, or its `offset-lab` fences if it is Markdown.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::scenario::MAX_TEXT_BYTES;
use crate::text::Lang;

/// A Markdown file holds prose as well, so it may be larger than one scenario.
const MAX_MARKDOWN_BYTES: usize = 16 << 20;

pub struct Source {
    pub file: String,
    pub text: String,
    /// How many lines of the file come before the scenario.
    pub lines_above: usize,
}

impl Source {
    /// `file:line`, for a line of the scenario.
    pub fn place(&self, line: usize) -> String {
        format!("{}: line {}", self.file, self.lines_above + line)
    }
}

/// The error is a message for the user.
pub fn read(path: &Path) -> Result<Vec<Source>, String> {
    let from_stdin = path == Path::new("-");
    let file = if from_stdin { "standard input".to_owned() } else { path.display().to_string() };
    let extension = path.extension().unwrap_or_default();
    let markdown = ["md", "mdx", "markdown"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    let (limit, too_large) = if markdown {
        (MAX_MARKDOWN_BYTES, "The Markdown file is longer than 16 MB, which is the limit.")
    } else {
        (MAX_TEXT_BYTES, Lang::En.error_too_large())
    };

    let failed = |error: io::Error| format!("{file}: {error}");
    let reader: Box<dyn Read> =
        if from_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(failed)?) };
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() > limit {
        return Err(format!("{file}: line {}: {too_large}", 1 + newlines(&bytes[..limit])));
    }
    let text = String::from_utf8(bytes).map_err(|error| {
        let line = 1 + newlines(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        format!("{file}: line {line}: This is not UTF-8 text. Save the file as UTF-8.")
    })?;
    Ok(if markdown { fences(&file, &text) } else { vec![Source { file, text, lines_above: 0 }] })
}

fn newlines(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| **byte == b'\n').count()
}

fn fences(file: &str, markdown: &str) -> Vec<Source> {
    let markdown = &with_containers_as_list_items(markdown.trim_start_matches('\u{feff}'));
    let mut sources = Vec::new();
    let mut open: Option<Source> = None;
    let (mut counted_to, mut lines_above) = (0, 1);
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) if is_ours(&info) => {
                lines_above += newlines(&markdown.as_bytes()[counted_to..range.start]);
                counted_to = range.start;
                open = Some(Source { file: file.to_owned(), text: String::new(), lines_above });
            }
            (Event::Text(text), Some(source)) => source.text += &text,
            (Event::End(TagEnd::CodeBlock), _) => sources.extend(open.take()),
            _ => {}
        }
    }
    sources
}

/// MkDocs indents what is inside a note or a tab, which CommonMark would take for literal code and so
/// hide its fences. A list item indents in the same way.
fn with_containers_as_list_items(markdown: &str) -> String {
    let mut rewritten = String::with_capacity(markdown.len());
    for line in markdown.split_inclusive('\n') {
        let content = line.trim_start_matches(' ');
        if ["!!! ", "??? ", "???+ ", "=== \""].iter().any(|opener| content.starts_with(opener)) {
            rewritten.extend([&line[..line.len() - content.len()], "-   container\n"]);
        } else {
            rewritten += line;
        }
    }
    rewritten
}

fn is_ours(info: &str) -> bool {
    info.split([' ', '\t', ',']).next().is_some_and(|language| language.eq_ignore_ascii_case("offset-lab"))
}

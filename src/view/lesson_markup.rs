//! The little markup that lesson prose has: `**bold**`, `` `code` `` and `[text](https://…)`.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Strong,
    Code,
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub style: Style,
    pub text: String,
}

pub type Paragraph = Vec<Span>;

/// Marks do not nest, and one that is not closed is plain text.
pub fn spans(text: &str) -> Paragraph {
    let text = without_tags(text);
    let (mut spans, mut rest) = (Paragraph::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        let (style, inner, after) = marked(rest).unwrap_or_else(|| {
            let (inner, after) = rest.split_at(first.len_utf8());
            (Style::Plain, inner, after)
        });
        match spans.last_mut() {
            Some(last) if last.style == style => last.text.push_str(inner),
            _ => spans.push(Span { style, text: inner.to_owned() }),
        }
        rest = after;
    }
    spans
}

/// The marked stretch that `text` starts with, and what follows it.
fn marked(text: &str) -> Option<(Style, &str, &str)> {
    if let Some(rest) = text.strip_prefix("**") {
        let (inner, after) = rest.split_once('*')?;
        return Some((Style::Strong, inner, after.strip_prefix('*')?));
    }
    if let Some(rest) = text.strip_prefix('`') {
        return rest.split_once('`').map(|(inner, after)| (Style::Code, inner, after));
    }
    let (label, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (address, after) = rest.strip_prefix('(')?.split_once(')')?;
    address.starts_with("https://").then(|| (Style::Link(address.to_owned()), label, after))
}

/// A tag, as in `43{position}`, is for `lesson::check` alone.
fn without_tags(text: &str) -> String {
    let mut parts = text.split('{');
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('}').filter(|_| shown.ends_with(|last: char| last.is_ascii_digit())) {
            Some((_, after)) => shown.push_str(after),
            None => shown.extend(["{", part]),
        }
    }
    shown
}

//! Makes text as people type or paste it equal to clean text.

/// Splits at LF, CRLF or a lone CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// Control characters, which XML forbids and terminals obey.
pub(super) fn is_unprintable(c: char) -> bool {
    (c.is_control() && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Byte-order marks, zero-width characters and soft hyphens, which editors and chat tools leave behind.
fn is_invisible(c: char) -> bool {
    is_unprintable(c) || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Drops the comment, treats commas as spaces, and closes up the spaces around `=` and `-`.
/// What is left is words with one space between them.
pub(super) fn clean(line: &str) -> String {
    let mut clean = String::with_capacity(line.len());
    let mut chars = line.chars().take_while(|c| *c != '#').filter(|c| !is_invisible(*c)).peekable();
    let mut spaced = false;
    while let Some(c) = chars.next() {
        if c.is_whitespace() || c == ',' {
            spaced = true;
            continue;
        }
        let dash = is_dash(c);
        let after_digit = clean.ends_with(|last: char| last.is_ascii_digit());
        // In `commit -1` the dash is a minus sign; in `41 -43` and `dead - letter` it joins.
        let minus = dash && !after_digit && chars.peek().is_some_and(char::is_ascii_digit);
        let joins = c == '=' || (dash && !minus) || clean.is_empty() || clean.ends_with(['=', '-']);
        if spaced && !joins {
            clean.push(' ');
        }
        clean.push(if dash { '-' } else { c });
        spaced = false;
    }
    clean
}

/// The first word of clean text, and the rest.
pub(super) fn first_word(clean: &str) -> (&str, &str) {
    clean.split_once(' ').unwrap_or((clean, ""))
}

/// Splits clean text into `key=value` pairs. A value runs up to the next word that holds a `=`.
/// `None` if the text starts with something else.
pub(super) fn pairs(mut clean: &str) -> Option<Vec<(&str, &str)>> {
    let mut pairs = Vec::new();
    while !clean.is_empty() {
        let (key, rest) = clean.split_once('=').filter(|(key, _)| !key.contains(' '))?;
        let more_words = rest.split(' ').skip(1).take_while(|word| !word.contains('='));
        let length = first_word(rest).0.len() + more_words.map(|word| word.len() + 1).sum::<usize>();
        pairs.push((key, &rest[..length]));
        clean = rest.get(length + 1..).unwrap_or_default();
    }
    Some(pairs)
}

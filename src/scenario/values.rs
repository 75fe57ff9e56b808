//! Numbers, choices and offset lists.

use super::Problem;
use crate::keyword::Keyword;
use crate::model::{Offset, OffsetSet, Span};

pub(super) fn is_none(word: &str) -> bool {
    word.eq_ignore_ascii_case("none")
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn offset(word: &str) -> Result<Offset, Problem> {
    let problem = match word.parse().map(Offset) {
        Ok(offset) if offset <= Offset::MAX => return Ok(offset),
        _ if is_digits(word) => Problem::OffsetTooLarge,
        _ if word.strip_prefix('-').is_some_and(is_digits) => Problem::NegativeOffset,
        _ => Problem::NotAnOffset,
    };
    Err(problem(word.to_owned()))
}

pub(super) fn offset_or_none(word: &str) -> Result<Option<Offset>, Problem> {
    if is_none(word) { Ok(None) } else { offset(word).map(Some) }
}

pub(super) fn count(word: &str, least: u32, most: u32) -> Result<u32, Problem> {
    match word.parse::<u64>() {
        Ok(count) if u64::from(least) <= count && count <= u64::from(most) => Ok(count as u32),
        _ => Err(Problem::NotACount { word: word.to_owned(), least, most }),
    }
}

pub(super) fn choice<K: Keyword>(key: &'static str, word: &str) -> Result<K, Problem> {
    K::from_name(word).ok_or_else(|| not_a_choice(key, word, K::NAMES))
}

/// Whether `word` is the first of two choices.
pub(super) fn either(
    key: &'static str,
    word: &str,
    choices: &'static [&'static str],
) -> Result<bool, Problem> {
    let index = choices.iter().position(|choice| choice.eq_ignore_ascii_case(word));
    index.map(|index| index == 0).ok_or_else(|| not_a_choice(key, word, choices))
}

fn not_a_choice(key: &'static str, word: &str, choices: &'static [&'static str]) -> Problem {
    Problem::NotAChoice { word: word.to_owned(), key, choices }
}

/// `41 43-45`, in the order given.
pub(super) fn spans(list: &str) -> Result<Vec<Span>, Problem> {
    let mut spans = Vec::new();
    for word in list.split(' ') {
        let ends = word.split_once('-').filter(|(from, to)| !from.is_empty() && !to.is_empty());
        let (from, to) = ends.unwrap_or((word, word));
        let (from, to) = (offset(from)?, offset(to)?);
        if to < from {
            return Err(Problem::BackwardRange(from, to));
        }
        spans.push(Span::new(from, to.next()));
    }
    Ok(spans)
}

pub(super) fn offset_set(list: &str) -> Result<OffsetSet, Problem> {
    if is_none(list) { Ok(OffsetSet::default()) } else { Ok(spans(list)?.as_slice().into()) }
}

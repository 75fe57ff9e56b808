//! Which lessons there are, and where their files come from. Only the index and the first lesson are
//! compiled into the app; the rest arrive as one text, the bundle.

use super::{Lesson, LessonError};
use crate::keyword::Keyword;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Core,
    Field,
    Challenge,
    Summary,
}

/// One line of `lessons/index.txt`.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub slug: &'static str,
    pub part: Part,
    titles: [&'static str; Lang::ALL.len()],
}

include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

impl Entry {
    pub fn find(slug: &str) -> Option<&'static Entry> {
        INDEX.iter().find(|entry| entry.slug == slug)
    }

    pub fn title(&self, lang: Lang) -> &'static str {
        self.titles[lang as usize]
    }

    /// Counted from 1. Challenges are counted apart from the lessons.
    pub fn number(&self) -> usize {
        let is_challenge = |entry: &Entry| entry.part == Part::Challenge;
        1 + INDEX[..self.place()].iter().filter(|entry| is_challenge(entry) == is_challenge(self)).count()
    }

    pub fn next(&self) -> Option<&'static Entry> {
        INDEX.get(self.place() + 1)
    }

    pub fn previous(&self) -> Option<&'static Entry> {
        INDEX.get(self.place().checked_sub(1)?)
    }

    fn place(&self) -> usize {
        INDEX.iter().take_while(|entry| entry.slug != self.slug).count()
    }

    /// `None` if the lesson is not compiled in and the bundle, which may be empty, does not hold all of it.
    pub fn load(&self, bundle: &str) -> Option<Result<Lesson, LessonError>> {
        let file = |name: &str| {
            let path = [self.slug, "/", name].concat();
            packed_file(FIRST_LESSON, &path).or_else(|| packed_file(bundle, &path))
        };
        let mut prose = Vec::new();
        for language in Lang::NAMES {
            prose.push(file(language)?);
        }
        Some(Lesson::parse(file("script")?, &prose))
    }
}

/// What lies between the line `=== path` and the next such line. Without that one the download was cut short.
fn packed_file<'a>(bundle: &'a str, path: &str) -> Option<&'a str> {
    let (mut start, mut at) = (None, 0);
    for line in bundle.split('\n') {
        match (line.strip_prefix("=== "), start) {
            (Some(_), Some(start)) => return bundle.get(start..at),
            (Some(heading), None) if heading.trim() == path => start = Some(at + line.len() + 1),
            _ => {}
        }
        at += line.len() + 1;
    }
    None
}

/// The whole course as one text, which the build publishes as `course.txt`.
#[cfg(not(target_arch = "wasm32"))]
pub fn bundle() -> &'static str {
    include_str!(concat!(env!("OUT_DIR"), "/course.txt"))
}

/// Every scenario that the course plays, as `(name, text)`. A name is `lesson/beat`, followed by
/// `/answer` for each answer of a question, or by `/beside` for a second partition.
#[cfg(not(target_arch = "wasm32"))]
pub fn scenarios() -> Result<Vec<(String, String)>, String> {
    let mut scenarios = Vec::new();
    for entry in INDEX {
        for beat in super::check::load(entry)?.beats.iter().filter(|beat| beat.kind != super::Kind::Page) {
            let runs = beat.runs.iter().map(|run| (run.answer.as_str(), &run.scenario));
            for (name, scenario) in runs.chain(beat.beside.iter().map(|beside| ("beside", beside))) {
                let path = format!("{}/{}/{name}", entry.slug, beat.name);
                scenarios.push((path.trim_end_matches('/').to_owned(), scenario.to_string()));
            }
        }
    }
    Ok(scenarios)
}

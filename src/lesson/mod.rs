//! The course. Lessons are data in `lessons/`; `docs/writing-lessons.md` is the format's reference.
//! The model judges every answer and goal: no file says which one is right.

mod beat;
#[cfg(not(target_arch = "wasm32"))]
pub mod check;
mod condition;
mod course;
mod error;
mod index;
mod player;
mod progress;
pub mod prose;
mod script;

pub use beat::{Beat, Kind, Run};
pub use condition::Conditions;
pub use course::{Course, CourseIntent, Shown};
pub use error::{Cause, LessonError};
pub use index::{Entry, INDEX, Part};
#[cfg(not(target_arch = "wasm32"))]
pub use index::{bundle, scenarios};
pub use player::{Intent, Phase, Player};
pub use progress::Progress;

use crate::keyword::Keyword;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Never empty.
    pub beats: Vec<Beat>,
}

impl Lesson {
    /// Reads a script, and a prose file for each language in the order of [`Lang::ALL`].
    pub fn parse(script: &str, prose: &[&str]) -> Result<Lesson, LessonError> {
        let mut beats = script::parse(script)?;
        for (lang, text) in Lang::ALL.iter().zip(prose) {
            prose::attach(&mut beats, text).map_err(|error| error.within(lang.name()))?;
        }
        Ok(Lesson { beats })
    }
}

/// The lines that say something, trimmed, each with its number.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(crate::scenario::lines(text).map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

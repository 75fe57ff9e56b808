use crate::scenario::{self, Problem};

/// A mistake in one of a lesson's files. `view::lesson_error` puts it into words.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonError {
    /// The file's name without `.txt`: `script` or a language.
    pub file: &'static str,
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Scenario(Problem),
    /// Something that the beat needs is not there.
    Missing(String),
    Repeated(String),
    /// The prose names a beat or an answer that the script does not have.
    NotInScript(String),
    /// A section that this kind of beat cannot have, or not in this place.
    Misplaced(&'static str),
    /// How many answers the model finds right, where that is not one.
    RightAnswers(usize),
}

impl LessonError {
    pub(super) fn at(line: usize, cause: Cause) -> LessonError {
        LessonError { file: "script", line, cause }
    }

    pub(super) fn within(self, file: &'static str) -> LessonError {
        LessonError { file, ..self }
    }
}

impl From<scenario::Error> for LessonError {
    fn from(error: scenario::Error) -> LessonError {
        LessonError::at(error.line, Cause::Scenario(error.problem))
    }
}

impl From<Problem> for Cause {
    fn from(problem: Problem) -> Cause {
        Cause::Scenario(problem)
    }
}

/// Looks a word up in one of the format's own vocabularies.
pub(super) fn keyword<K: crate::keyword::Keyword>(key: &'static str, word: &str) -> Result<K, Problem> {
    K::from_name(word).ok_or_else(|| Problem::NotAChoice { word: word.to_owned(), key, choices: K::NAMES })
}

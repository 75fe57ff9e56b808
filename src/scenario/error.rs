use crate::model::{Impossible, Offset};

/// A mistake in a scenario. `view::problem` puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub line: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLarge,
    TooManySteps,
    Unknown {
        word: String,
        among: Vocabulary,
    },
    Repeated(&'static str),
    SettingAfterStep(&'static str),
    SettingNeedsValue(&'static str),
    OneSettingALine,
    UnknownConsumer(String),
    NotAConsumerStep(&'static str),
    /// The line's right form.
    Usage(&'static str),
    NotAChoice {
        word: String,
        key: &'static str,
        choices: &'static [&'static str],
    },
    /// `auto.offset.reset=by_duration:…`, which Kafka has and the model has not.
    ResetByDuration,
    NotAnOffset(String),
    NegativeOffset(String),
    OffsetTooLarge(String),
    BackwardRange(Offset, Offset),
    NotACount {
        word: String,
        least: u32,
        most: u32,
    },
    WrittenOutsideLog(Offset),
    Impossible(Impossible),
}

/// Which list of names a word was not found in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Steps,
    Settings,
    Readings,
}

impl Problem {
    pub(super) fn unknown(word: &str, among: Vocabulary) -> Problem {
        Problem::Unknown { word: word.to_owned(), among }
    }
}

//! State and a language in, plain display data out. Nothing here knows of Yew or the browser.

pub mod board;
pub mod calls;
pub mod check;
pub mod controls;
pub mod lanes;
pub mod lesson;
pub mod lesson_error;
pub mod lesson_markup;
pub mod narration;
pub mod on_call;
pub mod outlook;
pub mod problem;
pub mod quiz;
pub mod run_table;
pub mod story;
pub mod strip;

use crate::disclosure::Disclosure;
use crate::model::Who;
use crate::readings::{Reading, Value};
use crate::text::{Arg, Lang};

/// How good or bad something is. A view pairs it with a word or a shape, never with colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Plain,
    Good,
    Warn,
    Bad,
}

impl Tone {
    pub fn class(self) -> &'static str {
        ["plain", "good", "warn", "bad"][self as usize]
    }
}

/// How much room a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Narrow,
    /// A column of a document: laid out as `Narrow`, with room for more records.
    Column,
    Medium,
    Wide,
}

impl Fit {
    /// `board.css` has the same thresholds, for the prerendered page.
    pub fn of_width(pixels: i32) -> Fit {
        match pixels {
            ..440 => Fit::Narrow,
            440..560 => Fit::Column,
            560..780 => Fit::Medium,
            _ => Fit::Wide,
        }
    }
}

/// What a board keeps back, so that it does not answer a question for the reader.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Veil {
    /// Shown as `?`. With any of them hidden, the narration and the buttons name no offsets either.
    pub readings: Vec<Reading>,
    /// The outcome strip, the safe offset, the right total, and what a crash would cost.
    pub verdict: bool,
}

impl From<Disclosure> for Veil {
    fn from(disclosure: Disclosure) -> Veil {
        // Hiding a reading also silences the narration.
        let readings = if disclosure == Disclosure::Veiled { vec![Reading::Safe] } else { Vec::new() };
        Veil { readings, verdict: disclosure != Disclosure::Whole }
    }
}

impl Veil {
    pub fn hides(&self, reading: Reading) -> bool {
        let judges = matches!(reading, Reading::Lost | Reading::Duplicated | Reading::Safe);
        self.readings.contains(&reading) || (self.verdict && judges)
    }

    pub fn hides_offsets(&self) -> bool {
        !self.readings.is_empty()
    }
}

pub fn reading_name(t: Lang, reading: Reading) -> &'static str {
    match reading {
        Reading::Position => t.reading_position(),
        Reading::Safe => t.reading_safe(),
        Reading::Committed => t.reading_committed(),
        Reading::LogStart => t.reading_log_start(),
        Reading::LogEnd => t.reading_log_end(),
        Reading::Lag => t.reading_lag(),
        Reading::ClientLag => t.reading_client_lag(),
        Reading::Rows => t.reading_rows(),
        Reading::Refused => t.reading_refused(),
        Reading::Duplicated => t.reading_duplicated(),
        Reading::Absorbed => t.reading_absorbed(),
        Reading::Phantom => t.reading_phantom(),
        Reading::DeadLettered => t.reading_dead_lettered(),
        Reading::Pending => t.reading_pending(),
        Reading::AtRisk => t.reading_at_risk(),
        Reading::Lost => t.reading_lost(),
    }
}

pub fn value_text(t: Lang, value: &Value) -> String {
    match value {
        Value::Number(Some(number)) => number.text(),
        Value::Offsets(offsets) if !offsets.is_empty() => offsets.text(),
        Value::Flag(true) => t.yes().into(),
        Value::Flag(false) => t.no().into(),
        Value::Number(None) => t.unset().into(),
        Value::Offsets(_) => t.none().into(),
    }
}

/// A consumer as the subject of a sentence. It needs its letter only where there are two.
fn consumer_name(t: Lang, who: Who, two_consumers: bool) -> String {
    if two_consumers { t.consumer_named(&who) } else { t.the_consumer().into() }
}

/// At most `longest` characters, the last of them `…` if some were cut.
pub fn shorten(text: &str, longest: usize) -> String {
    match text.chars().nth(longest) {
        Some(_) => text.chars().take(longest - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

//! The scenario language: one text format for history, links, embeds, lessons and tests.
//! `docs/language.md` is its reference.

mod display;
pub mod edit;
mod error;
pub mod link;
mod parse;
mod print;
mod setting;
mod step;
mod values;
mod words;

pub use display::{Controls, DisplayKey, DisplayOptions, Theme};
pub use error::{Error, Problem, Vocabulary};
pub use parse::{MAX_STEPS, MAX_TEXT_BYTES, parse, parse_prefix};
pub use setting::SettingKey;
pub use step::{StepName, parse_step};
pub use words::lines;

use crate::model::{Settings, Step, Who};
use crate::readings::{Reading, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenario {
    pub settings: Settings,
    pub display: DisplayOptions,
    /// Remarks on the situation before the first step.
    pub opening: Vec<Remark>,
    pub steps: Vec<ScriptStep>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScriptStep {
    /// Counted from 1, as editors do.
    pub line: usize,
    pub step: Step,
    pub remarks: Vec<Remark>,
}

/// A line about the step above it, which is not a step itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub line: usize,
    pub kind: RemarkKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RemarkKind {
    Note(String),
    Ask(Reading),
    Expect(Vec<(Reading, Value)>),
}

impl Scenario {
    pub fn has_two_consumers(&self) -> bool {
        self.steps.iter().any(|entry| matches!(entry.step, Step::Consumer(Who::B, _)))
    }

    /// The author's captions on the moment after `at` steps.
    pub fn notes(&self, at: usize) -> Vec<String> {
        let note = |remark: &Remark| {
            if let RemarkKind::Note(text) = &remark.kind { Some(text.clone()) } else { None }
        };
        self.remarks(at).iter().filter_map(note).collect()
    }

    /// The remarks on the moment after `at` steps.
    pub fn remarks(&self, at: usize) -> &[Remark] {
        self.step_to(at).map_or(&self.opening, |entry| &entry.remarks)
    }

    /// The step that leads to the moment after `at` steps. The start has none.
    pub fn step_to(&self, at: usize) -> Option<&ScriptStep> {
        self.steps.get(at.checked_sub(1)?)
    }
}

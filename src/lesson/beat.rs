//! One screen of a lesson.

use super::Conditions;
use super::prose::Field;
use crate::model::Step;
use crate::readings::Reading;
use crate::scenario::Scenario;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// The learner takes the script's steps.
    #[default]
    Walk,
    /// The learner chooses an answer first, and then takes its steps.
    Question,
    /// The learner reaches the goal by any of the offered steps.
    Task,
    /// Prose with no board.
    Page,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Beat {
    pub name: String,
    /// Where it begins in the script.
    pub line: usize,
    pub kind: Kind,
    /// How many steps of each run are the situation, already played when the beat opens.
    pub given: usize,
    /// One for each answer; otherwise just one, which for a task is its solution.
    pub runs: Vec<Run>,
    /// The index of the run that the model finds right.
    pub right: usize,
    pub goal: Conditions,
    /// What a task must keep true at every moment.
    pub always: Conditions,
    pub offered: Vec<Step>,
    /// Readings that would give the answer away.
    pub hidden: Vec<Reading>,
    pub on_call: bool,
    /// A second partition, which takes one step for each of the learner's.
    pub beside: Option<Scenario>,
    /// Each language's fields, in the order of `Lang::ALL`.
    pub prose: Vec<Vec<Field>>,
}

/// One way through a beat, from the settings to the last step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    /// The answer's name, or empty where the beat asks nothing.
    pub answer: String,
    /// What choosing this answer says will be true at the end.
    pub claim: Conditions,
    /// Its line numbers are the script file's.
    pub scenario: Scenario,
}

impl Beat {
    /// The number of steps in a task's solution.
    pub fn par(&self) -> usize {
        self.runs[self.right].scenario.steps.len() - self.given
    }
}

//! One screen of a lesson.

use super::Conditions;
use super::prose::Field;
use crate::model::Step;
use crate::scenario::Scenario;
use crate::writes::Writes;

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
    pub on_call: bool,
    pub writes: Writes,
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
    /// The text that a run's board opens with. It stops after the situation, as later steps would spoil it.
    pub fn opening(&self, run: usize) -> String {
        steps_only(&self.runs[run].scenario, self.given)
    }

    pub fn beside_text(&self) -> Option<String> {
        Some(steps_only(self.beside.as_ref()?, usize::MAX))
    }

    /// The number of steps in a task's solution.
    pub fn par(&self) -> usize {
        self.runs[self.right].scenario.steps.len() - self.given
    }
}

/// Remarks are left out: an `expect` would tell the answer, and a `note` has only one language.
fn steps_only(scenario: &Scenario, count: usize) -> String {
    let steps = scenario.steps.iter().take(count);
    steps.fold(scenario.settings.to_string(), |text, entry| text + &entry.step.to_string() + "\n")
}

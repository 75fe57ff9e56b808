//! What an author wants to know before a learner sees the lesson. The app runs none of this.

mod numbers;
mod task;

use super::{Beat, Entry, Kind, Lesson, bundle};
use crate::playback::Playback;
use crate::text::Lang;
use crate::view::{lesson_error, problem};

/// A mistake that does not stop the lesson from playing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub file: &'static str,
    pub line: usize,
    pub message: String,
}

impl Finding {
    fn in_script(line: usize, message: String) -> Finding {
        Finding { file: "script", line, message }
    }
}

/// One of the course's lessons, or its first mistake in words.
pub fn load(entry: &Entry) -> Result<Lesson, String> {
    let lesson = entry.load(bundle()).ok_or(format!("{} is not in the bundle", entry.slug))?;
    lesson.map_err(|error| lesson_error::describe(Lang::En, entry.slug, &error))
}

pub fn findings(lesson: &Lesson) -> Vec<Finding> {
    let mut findings = Vec::new();
    for beat in &lesson.beats {
        findings.extend(failed_expectations(beat));
        if beat.kind == Kind::Task {
            findings.extend(task::fault(beat).map(|message| Finding::in_script(beat.line, message)));
        } else if !beat.always.is_empty() {
            findings
                .push(Finding::in_script(beat.line, "[always] applies only to a beat with [offer].".into()));
        }
        findings.extend(numbers::findings(beat));
    }
    findings.dedup();
    findings
}

fn failed_expectations(beat: &Beat) -> Vec<Finding> {
    let mut findings = Vec::new();
    for scenario in beat.runs.iter().map(|run| &run.scenario).chain(&beat.beside) {
        for mismatch in moments(scenario).iter().flat_map(|moment| moment.mismatches(scenario)) {
            findings.push(Finding::in_script(mismatch.line, problem::mismatch(Lang::En, &mismatch)));
        }
    }
    findings
}

/// The start, and the moment after each step. A lesson that parsed has no impossible step.
fn moments(scenario: &crate::scenario::Scenario) -> Vec<Playback> {
    let mut moments = Vec::new();
    Playback::visit(scenario, &mut |moment| moments.push(moment.clone())).ok();
    moments
}

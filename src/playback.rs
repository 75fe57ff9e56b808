//! Plays a scenario forward, one step at a time.

use serde::Serialize;

use crate::model::{Event, World};
use crate::readings::{Reading, Readings, Value};
use crate::scenario::{Error, Problem, RemarkKind, Scenario};

/// The moment after some number of a scenario's steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    pub world: World,
    /// What the last step did.
    pub events: Vec<Event>,
    /// How many steps have been played.
    pub at: usize,
}

/// An `expect` that does not hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    pub line: usize,
    pub reading: Reading,
    pub expected: Value,
    pub actual: Value,
}

/// One line of `offset-lab run --json`, and the element's `readings`.
#[derive(Serialize)]
pub struct Report<'a> {
    pub step: usize,
    pub action: Option<String>,
    #[serde(flatten)]
    pub readings: Readings<'a>,
}

impl Playback {
    pub fn new(scenario: &Scenario) -> Playback {
        Playback { world: World::new(&scenario.settings), events: Vec::new(), at: 0 }
    }

    /// Plays the next step. `Ok(false)` at the end; an impossible step leaves the playback as it was.
    pub fn advance(&mut self, scenario: &Scenario) -> Result<bool, Error> {
        let Some(next) = scenario.steps.get(self.at) else { return Ok(false) };
        let earlier = self.events.len();
        let applied = self.world.apply(&next.step, &mut self.events);
        applied.map_err(|reason| Error { line: next.line, problem: Problem::Impossible(reason) })?;
        self.events.drain(..earlier);
        self.at += 1;
        Ok(true)
    }

    /// Plays on until `at` steps are done or the scenario ends.
    pub fn advance_to(&mut self, scenario: &Scenario, at: usize) -> Result<(), Error> {
        while self.at < at && self.advance(scenario)? {}
        Ok(())
    }

    /// Shows `visit` the start and the moment after each step, as far as the first impossible one.
    pub fn visit(scenario: &Scenario, visit: &mut dyn FnMut(&Playback)) -> Result<Playback, Error> {
        let mut playback = Playback::new(scenario);
        visit(&playback);
        while playback.advance(scenario)? {
            visit(&playback);
        }
        Ok(playback)
    }

    pub fn readings(&self) -> Readings<'_> {
        Readings::new(&self.world, &self.events)
    }

    pub fn report(&self, scenario: &Scenario) -> Report<'_> {
        let action = scenario.step_to(self.at).map(|entry| entry.step.to_string());
        Report { step: self.at, action, readings: self.readings() }
    }

    /// The `expect` lines on this moment that do not hold.
    pub fn mismatches(&self, scenario: &Scenario) -> Vec<Mismatch> {
        let mut mismatches = Vec::new();
        let mut readings = None;
        for remark in scenario.remarks(self.at) {
            let RemarkKind::Expect(expectations) = &remark.kind else { continue };
            let readings = readings.get_or_insert_with(|| self.readings());
            for (reading, expected) in expectations {
                let actual = readings.get(*reading);
                if actual != *expected {
                    mismatches.push(Mismatch {
                        line: remark.line,
                        reading: *reading,
                        expected: expected.clone(),
                        actual,
                    });
                }
            }
        }
        mismatches
    }
}

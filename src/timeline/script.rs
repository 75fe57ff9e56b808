//! What one whole play of a text found, with waypoints from which to play a part of it again.

use std::rc::Rc;

use crate::model::{Event, OffsetSet, Span};
use crate::pages::HAS_SANDBOX;
use crate::payments::Ledger;
use crate::playback::{Mismatch, Playback};
use crate::scenario::{self, Error, Scenario};

/// Each holds a whole world, so a longer text spaces them further apart.
const MOST_WAYPOINTS: usize = 64;
const LEAST_SPACING: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Moment {
    pub playback: Playback,
    pub ledger: Rc<Ledger>,
}

impl Moment {
    fn first(scenario: &Scenario) -> Moment {
        let playback = Playback::new(scenario);
        Moment { ledger: Rc::new(Ledger::new(&playback.world)), playback }
    }

    pub fn advance(&mut self, scenario: &Scenario) -> Result<bool, Error> {
        let advanced = self.playback.advance(scenario)?;
        if advanced {
            Rc::make_mut(&mut self.ledger).record(&self.playback.events);
        }
        Ok(advanced)
    }
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Script {
    pub text: String,
    pub scenario: Scenario,
    pub unreadable: Option<Error>,
    pub impossible: Option<Error>,
    pub mismatches: Vec<Mismatch>,
    /// The offsets that each playable moment was about, the start included.
    pub subjects: Vec<OffsetSet>,
    waypoints: Vec<Rc<Moment>>,
}

impl Script {
    /// `earlier` only saves time: the result is the same without it.
    pub fn new(text: String, earlier: Option<&Script>) -> Script {
        let (scenario, unreadable) = scenario::parse_prefix(&text);
        let mut script = Script { text, scenario, unreadable, ..Script::default() };
        // A lesson's scenarios are too short to gain from it.
        let resumed = earlier.filter(|_| HAS_SANDBOX).and_then(|earlier| script.copy_shared_start(earlier));
        let mut now = resumed.unwrap_or_else(|| Moment::first(&script.scenario));
        loop {
            if now.playback.at.is_multiple_of(script.spacing()) {
                script.waypoints.push(Rc::new(now.clone()));
            }
            script.subjects.push(subject(&now.playback.events));
            script.mismatches.append(&mut now.playback.mismatches(&script.scenario));
            let advanced = now.advance(&script.scenario);
            if advanced != Ok(true) {
                script.impossible = advanced.err();
                return script;
            }
        }
    }

    /// Takes over what `earlier` found before the last waypoint that both share, and gives that waypoint.
    fn copy_shared_start(&mut self, earlier: &Script) -> Option<Moment> {
        let (ours, theirs) = (&self.scenario, &earlier.scenario);
        if ours.settings != theirs.settings
            || ours.opening != theirs.opening
            || self.spacing() != earlier.spacing()
        {
            return None;
        }
        let shared = ours.steps.iter().zip(&theirs.steps).take_while(|(our, their)| our == their).count();
        let index = shared.min(earlier.end()) / self.spacing();
        let waypoint = &earlier.waypoints[index];
        let line = ours.step_to(waypoint.playback.at)?.line;
        self.mismatches = earlier.mismatches.iter().take_while(|found| found.line < line).cloned().collect();
        self.subjects = earlier.subjects[..waypoint.playback.at].to_vec();
        self.waypoints = earlier.waypoints[..index].to_vec();
        Some(Moment::clone(waypoint))
    }

    /// The steps between two waypoints: the most that a rewind replays. It seldom changes as a text grows.
    fn spacing(&self) -> usize {
        (self.scenario.steps.len() / MOST_WAYPOINTS).next_power_of_two().max(LEAST_SPACING)
    }

    /// How many steps can be played.
    pub fn end(&self) -> usize {
        self.subjects.len() - 1
    }

    /// The last waypoint that is at least a step short of `at`, or else the start.
    pub fn waypoint_before(&self, at: usize) -> &Moment {
        &self.waypoints[at.min(self.end()).saturating_sub(1) / self.spacing()]
    }
}

fn subject(events: &[Event]) -> OffsetSet {
    let mut subject = OffsetSet::default();
    for event in events {
        match event {
            Event::Delivered { records, .. } => return records.clone(),
            Event::Produced(records) => return (*records).into(),
            Event::Committed { offset, .. } | Event::Stored(offset) if events.len() == 1 => {
                return Span::one(*offset).into();
            }
            Event::Wrote(offset, _) | Event::Failed(offset) | Event::DeadLettered(offset) => {
                subject.insert(*offset)
            }
            _ => {}
        }
    }
    subject
}

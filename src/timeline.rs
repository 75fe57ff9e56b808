//! A scenario's text with a cursor in it. The text is the only history: every change rewrites it and
//! plays it again, so what was clicked and what was typed cannot drift apart.

use std::rc::Rc;

use crate::audit::Audit;
use crate::model::{Action, Event, OffsetSet, Span, Step, World};
use crate::payments::Ledger;
use crate::playback::{Mismatch, Playback};
use crate::scenario::{self, Error, Scenario, SettingKey, edit};

const MOST_UNDOS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    script: Script,
    now: Playback,
    ledger: Rc<Ledger>,
    lost_before: OffsetSet,
    undo: Vec<Version>,
    redo: Vec<Version>,
    /// Where the reader first left the text that the timeline was given.
    departure: Option<Version>,
}

#[derive(Clone, Debug, PartialEq)]
struct Version {
    text: String,
    at: usize,
}

/// What one whole play of the text found.
#[derive(Clone, Debug, PartialEq)]
struct Script {
    text: String,
    scenario: Scenario,
    unreadable: Option<Error>,
    impossible: Option<Error>,
    mismatches: Vec<Mismatch>,
    /// The offsets that each playable moment was about, the start included.
    subjects: Vec<OffsetSet>,
}

impl Script {
    fn new(text: String) -> Script {
        let (scenario, unreadable) = scenario::parse_prefix(&text);
        let (mut subjects, mut mismatches) = (Vec::new(), Vec::new());
        let played = Playback::visit(&scenario, &mut |now| {
            subjects.push(subject(&now.events));
            mismatches.append(&mut now.mismatches(&scenario));
        });
        Script { text, scenario, unreadable, impossible: played.err(), mismatches, subjects }
    }
}

impl Timeline {
    /// Opens `text` after `at` steps, or after as many as can be played.
    pub fn new(text: &str, at: usize) -> Timeline {
        let script = Script::new(text.to_owned());
        let now = Playback::new(&script.scenario);
        let mut timeline = Timeline {
            ledger: Rc::new(Ledger::new(&now.world)),
            script,
            now,
            lost_before: OffsetSet::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            departure: None,
        };
        timeline.jump(at);
        timeline
    }

    pub fn text(&self) -> &str {
        &self.script.text
    }

    pub fn scenario(&self) -> &Scenario {
        &self.script.scenario
    }

    pub fn now(&self) -> &Playback {
        &self.now
    }

    pub fn world(&self) -> &World {
        &self.now.world
    }

    pub fn at(&self) -> usize {
        self.now.at
    }

    /// How many steps can be played.
    pub fn end(&self) -> usize {
        self.script.subjects.len() - 1
    }

    /// The step that led to the moment `at`.
    pub fn step(&self, at: usize) -> Option<&Step> {
        Some(&self.scenario().step_to(at)?.step)
    }

    /// The records that step `at` read or handled, or the offset that it committed.
    pub fn subject(&self, at: usize) -> &OffsetSet {
        &self.script.subjects[at]
    }

    pub fn ledger(&self) -> &Rc<Ledger> {
        &self.ledger
    }

    /// What was lost one step ago.
    pub fn lost_before(&self) -> &OffsetSet {
        &self.lost_before
    }

    /// The first line that cannot be read or played.
    pub fn error(&self) -> Option<&Error> {
        self.script.impossible.as_ref().or(self.unreadable())
    }

    /// The line that the parser stopped at. Until it is mended no step can be added.
    pub fn unreadable(&self) -> Option<&Error> {
        self.script.unreadable.as_ref()
    }

    pub fn mismatches(&self) -> &[Mismatch] {
        &self.script.mismatches
    }

    pub fn jump(&mut self, at: usize) {
        let at = at.min(self.end());
        if at < self.now.at {
            self.restart();
        }
        while self.now.at < at {
            if self.now.at + 1 == at {
                self.lost_before = Audit::of(&self.now.world).lost;
            }
            if self.now.advance(&self.script.scenario) != Ok(true) {
                break;
            }
            Rc::make_mut(&mut self.ledger).record(&self.now.events);
        }
    }

    pub fn jump_back(&mut self) {
        self.jump(self.at().saturating_sub(1));
    }

    /// Whether `step` would do just what the text's next step does.
    pub fn is_next(&self, step: &Step) -> bool {
        let next = self.step(self.at() + 1).filter(|_| self.at() < self.end());
        next.is_some_and(|next| self.are_alike(next, step))
    }

    /// Whether the two steps would do the same from the cursor, as `write` and `write 42` may.
    pub fn are_alike(&self, one: &Step, other: &Step) -> bool {
        let outcome = |step: &Step| {
            let mut events = Vec::new();
            self.now.world.clone().apply(step, &mut events).ok()?;
            // Events show neither the options of a start nor the keys of new records.
            match step {
                Step::Consumer(who, action) if !matches!(action, Action::Start(_)) => Some((*who, events)),
                _ => None,
            }
        };
        one == other || outcome(one).is_some_and(|first| Some(first) == outcome(other))
    }

    /// Takes a step from the cursor. Other steps that followed it are set aside for [`Self::undo`].
    pub fn act(&mut self, step: &Step) {
        let at = self.at();
        if self.is_next(step) {
            return self.jump(at + 1);
        }
        if at < self.scenario().steps.len() {
            self.remember();
        }
        self.change(edit::with_step_after(self.text(), self.scenario(), at, step), at + 1);
    }

    /// Takes newly typed text, and shows its last step.
    pub fn edit(&mut self, text: String) {
        self.change(text, usize::MAX);
    }

    /// Plays the same steps under another setting. A value that cannot be read changes nothing.
    pub fn set(&mut self, key: SettingKey, value: &str) -> Result<(), Error> {
        let text = edit::with_setting(self.text(), key, value);
        if self.unreadable().is_none() {
            scenario::parse(&text)?;
        }
        let at = if self.at() == self.end() { usize::MAX } else { self.at() };
        self.change(text, at);
        Ok(())
    }

    /// Puts another text in place of this one, which [`Self::undo`] brings back.
    pub fn replace(&mut self, text: &str, at: usize) {
        if text.trim_end() == self.text().trim_end() {
            return self.jump(at);
        }
        self.remember();
        self.change(text.to_owned(), at);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(version) = self.undo.pop() {
            self.redo.push(self.version());
            self.load(version);
        }
    }

    pub fn redo(&mut self) {
        if let Some(version) = self.redo.pop() {
            self.undo.push(self.version());
            self.load(version);
        }
    }

    pub fn has_branched(&self) -> bool {
        self.departure.is_some()
    }

    /// Goes back to the given text, at the step where the reader left it.
    pub fn return_to_script(&mut self) {
        if let Some(version) = self.departure.take() {
            self.undo.clear();
            self.load(version);
        }
    }

    fn version(&self) -> Version {
        Version { text: self.text().to_owned(), at: self.at() }
    }

    fn remember(&mut self) {
        if self.undo.len() == MOST_UNDOS {
            self.undo.remove(0);
        }
        self.undo.push(self.version());
    }

    fn change(&mut self, text: String, at: usize) {
        if self.departure.is_none() {
            self.departure = Some(self.version());
        }
        self.redo.clear();
        self.load(Version { text, at });
    }

    fn load(&mut self, version: Version) {
        self.script = Script::new(version.text);
        self.restart();
        self.jump(version.at);
    }

    fn restart(&mut self) {
        self.now = Playback::new(&self.script.scenario);
        self.ledger = Rc::new(Ledger::new(&self.now.world));
        self.lost_before = OffsetSet::default();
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

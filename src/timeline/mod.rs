//! A scenario's text with a cursor in it. The text is the only history: every change rewrites it and
//! plays it again, so what was clicked and what was typed cannot drift apart.

mod history;
mod script;

use std::rc::Rc;

pub use history::History;
use history::Version;
use script::{Moment, Script};

use crate::audit::Audit;
use crate::model::{Action, OffsetSet, Step, World};
use crate::payments::Ledger;
use crate::playback::{Mismatch, Playback};
use crate::scenario::{self, Error, Scenario, SettingKey, edit};

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    script: Rc<Script>,
    now: Moment,
    lost_before: OffsetSet,
    pub history: History,
    /// Where the reader first left the text that the timeline was given.
    departure: Option<Version>,
}

impl Timeline {
    /// Opens `text` after `at` steps, or after as many as can be played.
    pub fn new(text: &str, at: usize) -> Timeline {
        let script = Rc::new(Script::new(text.to_owned(), None));
        let mut timeline = Timeline {
            now: script.waypoint_before(at).clone(),
            script,
            lost_before: OffsetSet::default(),
            history: History::default(),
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
        &self.now.playback
    }

    pub fn world(&self) -> &World {
        &self.now().world
    }

    pub fn at(&self) -> usize {
        self.now().at
    }

    /// How many steps can be played.
    pub fn end(&self) -> usize {
        self.script.end()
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
        &self.now.ledger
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
        if at < self.at() || self.at() < self.script.waypoint_before(at).playback.at {
            self.rewind_for(at);
        }
        while self.at() < at {
            if self.at() + 1 == at {
                self.lost_before = Audit::of(self.world()).lost;
            }
            if self.now.advance(&self.script.scenario) != Ok(true) {
                break;
            }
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
            self.world().clone().apply(step, &mut events).ok()?;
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
            self.history.remember(self.version());
        }
        self.depart();
        // The steps up to the cursor are as they were, so the moment on show still holds.
        self.rewrite(edit::with_step_after(self.text(), self.scenario(), at, step));
        self.jump(at + 1);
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
        self.history.remember(self.version());
        self.change(text.to_owned(), at);
    }

    pub fn undo(&mut self) {
        if let Some(version) = self.history.undo.pop() {
            self.history.redo.push(self.version());
            self.load(version);
        }
    }

    pub fn redo(&mut self) {
        if let Some(version) = self.history.redo.pop() {
            self.history.undo.push(self.version());
            self.load(version);
        }
    }

    pub fn has_branched(&self) -> bool {
        self.departure.is_some()
    }

    /// Goes back to the given text, at the step where the reader left it.
    pub fn return_to_script(&mut self) {
        if let Some(version) = self.departure.take() {
            self.history.undo.clear();
            self.load(version);
        }
    }

    fn version(&self) -> Version {
        Version { text: self.text().to_owned(), at: self.at() }
    }

    fn change(&mut self, text: String, at: usize) {
        self.depart();
        self.load(Version { text, at });
    }

    /// Comes before any change that the reader makes to the text.
    fn depart(&mut self) {
        if self.departure.is_none() {
            self.departure = Some(self.version());
        }
        self.history.redo.clear();
    }

    fn rewrite(&mut self, text: String) {
        self.script = Rc::new(Script::new(text, Some(&self.script)));
    }

    fn load(&mut self, version: Version) {
        self.rewrite(version.text);
        self.rewind_for(version.at);
        self.jump(version.at);
    }

    fn rewind_for(&mut self, at: usize) {
        self.now = self.script.waypoint_before(at).clone();
        self.lost_before = OffsetSet::default();
    }
}

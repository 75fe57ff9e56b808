//! A learner's way through one lesson: plain state and a reducer.

use std::rc::Rc;

use super::{Beat, Entry, Kind, Lesson, Part, Progress, Run};
use crate::model::Step;
use crate::playback::Playback;
use crate::scenario::{MAX_STEPS, Scenario, ScriptStep};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Goes to the beat with this index.
    Open(usize),
    /// Chooses the answer with this index, or another one later.
    Answer(usize),
    Take(Step),
    /// Moves the cursor to the moment after this many steps.
    Jump(usize),
    Hint,
    ShowSolution,
    Restart,
    /// A clicker's keys: the next thing that a presenter would do, and its reverse.
    Forward,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Predicting,
    Stepping,
    /// A step broke the task's `always` rule.
    Slipped,
    Finished,
}

#[derive(Clone, Debug)]
pub struct Player {
    entry: &'static Entry,
    lesson: Rc<Lesson>,
    index: usize,
    done: Vec<bool>,
    attempt: Attempt,
}

/// What has happened since the beat opened.
#[derive(Clone, Debug, Default, PartialEq)]
struct Attempt {
    /// The run being followed. `None` before a prediction, and while the learner works on a task.
    run: Option<usize>,
    /// The learner asked to be shown, and did not choose.
    shown: bool,
    hinted: bool,
    /// The situation's steps and those taken since, but none still to come: they would spoil it.
    steps: Vec<Step>,
    at: usize,
}

impl PartialEq for Player {
    fn eq(&self, other: &Player) -> bool {
        Rc::ptr_eq(&self.lesson, &other.lesson)
            && (self.index, &self.done, &self.attempt) == (other.index, &other.done, &other.attempt)
    }
}

impl Player {
    pub fn new(entry: &'static Entry, lesson: Lesson, progress: &Progress) -> Player {
        let done = lesson.beats.iter().map(|beat| progress.has_beat(entry, &beat.name)).collect();
        let mut player =
            Player { entry, lesson: Rc::new(lesson), index: 0, done, attempt: Attempt::default() };
        player.apply(Intent::Open(0));
        player
    }

    /// An intent that makes no sense at this moment changes nothing.
    pub fn apply(&mut self, intent: Intent) {
        let lesson = self.lesson.clone();
        let beat = &lesson.beats[self.index];
        match intent {
            Intent::Open(index) if index < lesson.beats.len() => {
                self.index = index;
                self.begin(matches!(lesson.beats[index].kind, Kind::Walk | Kind::Page).then_some(0), false);
                self.attempt.hinted = false;
            }
            Intent::Answer(run) if beat.kind == Kind::Question && run < beat.runs.len() => {
                self.begin(Some(run), false);
            }
            Intent::Take(step) if self.offered().contains(&step) => self.take(step),
            Intent::Jump(at) => self.attempt.at = at.min(self.attempt.steps.len()),
            Intent::Hint => self.attempt.hinted = true,
            Intent::ShowSolution => self.begin(Some(beat.right), true),
            Intent::Restart => self.apply(Intent::Open(self.index)),
            Intent::Forward => self.forward().into_iter().for_each(|intent| self.apply(intent)),
            Intent::Back => self.back().into_iter().for_each(|intent| self.apply(intent)),
            Intent::Open(_) | Intent::Answer(_) | Intent::Take(_) => {}
        }
        // Watching a challenge's solution is not solving it.
        let earned = !(self.attempt.shown && self.entry.part == Part::Challenge);
        self.done[self.index] |= earned && self.phase() == Phase::Finished;
    }

    fn begin(&mut self, run: Option<usize>, shown: bool) {
        let beat = self.beat();
        let situation = &beat.runs[0].scenario.steps[..beat.given];
        let steps = situation.iter().map(|entry| entry.step.clone()).collect();
        self.attempt = Attempt { run, shown, hinted: self.attempt.hinted, steps, at: beat.given };
    }

    fn take(&mut self, step: Step) {
        let Attempt { steps, at, .. } = &self.attempt;
        if steps.get(*at) != Some(&step) {
            if *at == MAX_STEPS || self.replay(&mut |_| {}).world.allows(&step).is_err() {
                return;
            }
            self.attempt.steps.truncate(self.attempt.at);
            self.attempt.steps.push(step);
        }
        self.attempt.at += 1;
    }

    /// What [`Intent::Forward`] does now. `None` at the lesson's end, and in the middle of the learner's own try.
    pub fn forward(&self) -> Option<Intent> {
        let Attempt { steps, at, .. } = &self.attempt;
        if self.phase() == Phase::Finished {
            (self.index + 1 < self.lesson.beats.len()).then_some(Intent::Open(self.index + 1))
        } else if *at < steps.len() {
            Some(Intent::Jump(at + 1))
        } else if self.attempt.run.is_some() {
            self.offered().pop().map(Intent::Take)
        } else {
            (*at == self.beat().given).then_some(Intent::ShowSolution)
        }
    }

    /// What [`Intent::Back`] does now. `None` at the lesson's start.
    pub fn back(&self) -> Option<Intent> {
        if self.attempt.at > self.beat().given {
            Some(Intent::Jump(self.attempt.at - 1))
        } else if self.attempt.run.is_some() && matches!(self.beat().kind, Kind::Question | Kind::Task) {
            Some(Intent::Restart)
        } else {
            self.index.checked_sub(1).map(Intent::Open)
        }
    }

    pub fn phase(&self) -> Phase {
        let beat = self.beat();
        match self.run() {
            Some(run) if self.attempt.at == run.scenario.steps.len() => Phase::Finished,
            Some(_) => Phase::Stepping,
            None if beat.kind == Kind::Question => Phase::Predicting,
            None => self.judge_task(),
        }
    }

    fn judge_task(&self) -> Phase {
        let beat = self.beat();
        let mut kept = true;
        let now = self.replay(&mut |moment| {
            kept &= moment.at < beat.given || beat.always.hold(&moment.readings());
        });
        if !kept {
            Phase::Slipped
        } else if now.at > beat.given && beat.goal.hold(&now.readings()) {
            Phase::Finished
        } else {
            Phase::Stepping
        }
    }

    /// Shows `visit` each moment up to the cursor, and gives the last.
    fn replay(&self, visit: &mut dyn FnMut(&Playback)) -> Playback {
        let scenario = self.scenario();
        let mut playback = Playback::new(&scenario);
        visit(&playback);
        while playback.at < self.attempt.at && playback.advance(&scenario) == Ok(true) {
            visit(&playback);
        }
        playback
    }

    /// The step buttons to show. Some of a task's may be impossible just now.
    pub fn offered(&self) -> Vec<Step> {
        let (beat, at) = (self.beat(), self.attempt.at);
        let scripted = self.run().or((at < beat.given).then(|| &beat.runs[0]));
        match scripted {
            Some(run) => run.scenario.steps.get(at).map(|entry| entry.step.clone()).into_iter().collect(),
            None if self.phase() == Phase::Stepping => beat.offered.clone(),
            None => Vec::new(),
        }
    }

    /// What the board plays: the settings and the steps so far.
    pub fn scenario(&self) -> Scenario {
        let entry = |step: &Step| ScriptStep { line: 0, step: step.clone(), remarks: Vec::new() };
        Scenario {
            settings: self.beat().runs[self.attempt.run.unwrap_or(0)].scenario.settings.clone(),
            steps: self.attempt.steps.iter().map(entry).collect(),
            ..Scenario::default()
        }
    }

    pub fn at(&self) -> usize {
        self.attempt.at
    }

    /// How many steps the cursor is past the situation.
    pub fn taken(&self) -> usize {
        self.attempt.at.saturating_sub(self.beat().given)
    }

    pub fn entry(&self) -> &'static Entry {
        self.entry
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn beat(&self) -> &Beat {
        &self.lesson.beats[self.index]
    }

    pub fn chosen(&self) -> Option<usize> {
        self.attempt.run
    }

    pub fn run(&self) -> Option<&Run> {
        self.beat().runs.get(self.attempt.run?)
    }

    pub fn is_shown(&self) -> bool {
        self.attempt.shown
    }

    pub fn is_hinted(&self) -> bool {
        self.attempt.hinted
    }

    pub fn is_done(&self, beat: usize) -> bool {
        self.done[beat]
    }

    pub fn is_complete(&self) -> bool {
        self.done.iter().all(|done| *done)
    }
}

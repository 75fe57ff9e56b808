//! A learner's way through one lesson: plain state and a reducer.

use std::rc::Rc;

use super::{Beat, Entry, Kind, Lesson, Part, Progress, Run};
use crate::audit;
use crate::board::{BoardIntent, BoardState};
use crate::disclosure::Disclosure;
use crate::model::{Action, Step};
use crate::playback::Playback;
use crate::text::Arg;
use crate::timeline::Timeline;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Goes to the beat with this index.
    Open(usize),
    /// Goes back to a beat. One that is done shows how it ended.
    Revisit(usize),
    /// Chooses the answer with this index, or another one later.
    Answer(usize),
    Board(BoardIntent),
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

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    entry: &'static Entry,
    lesson: Rc<Lesson>,
    index: usize,
    done: Vec<bool>,
    /// The run being followed. `None` before a prediction, and while the learner works on a task.
    chosen: Option<usize>,
    /// The learner asked to be shown, and did not choose.
    shown: bool,
    hinted: bool,
    board: BoardState,
}

impl Player {
    pub fn new(entry: &'static Entry, lesson: Lesson, progress: &Progress) -> Player {
        let (lesson, done, board) = (Rc::new(lesson), Vec::new(), BoardState::new("", 0));
        let mut player =
            Player { entry, lesson, index: 0, done, chosen: None, shown: false, hinted: false, board };
        player.recall(progress);
        player.apply(Intent::Open(0));
        player
    }

    /// Takes which beats are done from `progress`.
    pub fn recall(&mut self, progress: &Progress) {
        self.done = self.lesson.beats.iter().map(|beat| progress.has_beat(self.entry, &beat.name)).collect();
    }

    /// An intent that makes no sense at this moment changes nothing.
    pub fn apply(&mut self, intent: Intent) {
        let beat = self.beat();
        match intent {
            Intent::Open(index) if index < self.done.len() => {
                self.hinted &= index == self.index;
                self.index = index;
                self.begin(matches!(self.beat().kind, Kind::Walk | Kind::Page).then_some(0), false);
            }
            Intent::Revisit(index) if index < self.done.len() => {
                self.apply(Intent::Open(index));
                if self.done[index] {
                    self.apply(Intent::ShowSolution);
                    (0..self.beat().par()).for_each(|_| self.apply(Intent::Forward));
                }
            }
            Intent::Answer(run) if beat.kind == Kind::Question && run < beat.runs.len() => {
                self.begin(Some(run), false);
            }
            Intent::Board(BoardIntent::Act(step)) => {
                let is_meant = |offered: &Step| self.board.timeline.are_alike(offered, &step);
                if let Some(step) = self.offered().into_iter().find(is_meant) {
                    self.board.reduce(BoardIntent::Act(step));
                }
            }
            // Typing would get round the offered steps.
            Intent::Board(BoardIntent::ActTyped(_) | BoardIntent::Edit(_) | BoardIntent::Set(..)) => {}
            Intent::Board(intent) => self.board.reduce(intent),
            Intent::Hint => self.hinted = true,
            Intent::ShowSolution => self.begin(Some(beat.right), true),
            Intent::Restart => self.apply(Intent::Open(self.index)),
            Intent::Forward => self.forward().into_iter().for_each(|intent| self.apply(intent)),
            Intent::Back => self.back().into_iter().for_each(|intent| self.apply(intent)),
            Intent::Open(_) | Intent::Revisit(_) | Intent::Answer(_) => {}
        }
        // Watching a challenge's solution is not solving it.
        let earned = !(self.shown && self.entry.part == Part::Challenge);
        self.done[self.index] |= earned && self.phase() == Phase::Finished;
    }

    fn begin(&mut self, chosen: Option<usize>, shown: bool) {
        (self.chosen, self.shown) = (chosen, shown);
        self.board = BoardState::new(&self.beat().opening(chosen.unwrap_or(0)), usize::MAX);
        self.board.on_call = self.beat().on_call;
    }

    /// What [`Intent::Forward`] does now. `None` at the lesson's end.
    pub fn forward(&self) -> Option<Intent> {
        if self.phase() == Phase::Finished {
            (!self.is_last_beat()).then_some(Intent::Open(self.index + 1))
        } else if self.at() < self.board.timeline.end() {
            Some(Intent::Board(BoardIntent::Forward))
        } else if self.chosen.is_some() {
            self.offered().pop().map(|step| Intent::Board(BoardIntent::Act(step)))
        } else {
            // A stray key must not replace the learner's own try.
            Some(if self.taken() == 0 { Intent::ShowSolution } else { Intent::Hint })
        }
    }

    /// What [`Intent::Back`] does now. `None` at the lesson's start.
    pub fn back(&self) -> Option<Intent> {
        if self.taken() > 0 {
            Some(Intent::Board(BoardIntent::Back))
        } else if self.chosen.is_some() && matches!(self.beat().kind, Kind::Question | Kind::Task) {
            Some(Intent::Restart)
        } else {
            self.index.checked_sub(1).map(Intent::Revisit)
        }
    }

    pub fn phase(&self) -> Phase {
        match self.run() {
            Some(run) if self.at() == run.scenario.steps.len() => Phase::Finished,
            Some(_) => Phase::Stepping,
            None if self.beat().kind == Kind::Question => Phase::Predicting,
            None => self.judge_task(),
        }
    }

    fn judge_task(&self) -> Phase {
        let (beat, timeline) = (self.beat(), &self.board.timeline);
        let mut kept = true;
        if !beat.always.is_empty() {
            let own_steps = beat.given..=self.at();
            let mut watch = |moment: &Playback| {
                kept &= !own_steps.contains(&moment.at) || beat.always.hold(&moment.readings());
            };
            Playback::visit(timeline.scenario(), &mut watch).ok();
        }
        if !kept {
            Phase::Slipped
        } else if self.taken() > 0 && beat.goal.hold(&timeline.now().readings()) {
            Phase::Finished
        } else {
            Phase::Stepping
        }
    }

    /// The step buttons to show. Some of a task's may be impossible just now.
    pub fn offered(&self) -> Vec<Step> {
        let (beat, at) = (self.beat(), self.at());
        let scripted = self.run().or((at < beat.given).then(|| &beat.runs[0]));
        match scripted {
            Some(run) => run.scenario.steps.get(at).map(|entry| entry.step.clone()).into_iter().collect(),
            None if self.phase() == Phase::Stepping => beat.offered.clone(),
            None => Vec::new(),
        }
    }

    pub fn disclosure(&self) -> Disclosure {
        // Until the consumer has started, the board would judge by settings or a policy that have had no say yet.
        let by_policy = audit::restart(self.board.timeline.world()).policy.is_some();
        let decides = |step: &Step| match step {
            Step::Consumer(_, Action::Start(options)) => by_policy || !options.is_empty(),
            _ => false,
        };
        match self.chosen {
            _ if self.beat().kind == Kind::Page => Disclosure::NoBoard,
            None if self.beat().kind == Kind::Question => Disclosure::Veiled,
            Some(_) if self.offered().iter().any(decides) => Disclosure::NoVerdict,
            _ => Disclosure::Whole,
        }
    }

    /// None of a task's steps can be taken any more.
    pub fn is_stuck(&self) -> bool {
        self.offered().iter().all(|step| self.board.objection_to(step).is_some())
    }

    /// The work on this beat, as text for another module of the same release.
    pub fn attempt(&self) -> String {
        let numbers = [self.chosen.map_or(0, |run| run + 1), usize::from(self.shown), self.at()];
        numbers.iter().fold(String::new(), |text, number| text + &number.text() + "\n")
            + self.board.timeline.text()
    }

    pub fn resume(&mut self, attempt: &str) -> Option<()> {
        let mut parts = attempt.splitn(4, '\n');
        let mut number = || parts.next()?.parse::<u64>().ok().map(|number| number as usize);
        let (chosen, shown, at) = (number()?, number()?, number()?);
        self.begin(chosen.checked_sub(1), shown == 1);
        self.board.timeline = Timeline::new(parts.next()?, at);
        Some(())
    }

    pub fn board(&self) -> &BoardState {
        &self.board
    }

    fn at(&self) -> usize {
        self.board.timeline.at()
    }

    /// How many steps the cursor is past the situation.
    pub fn taken(&self) -> usize {
        self.at().saturating_sub(self.beat().given)
    }

    pub fn is_last_beat(&self) -> bool {
        self.index + 1 == self.done.len()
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
        self.chosen
    }

    pub fn run(&self) -> Option<&Run> {
        self.beat().runs.get(self.chosen?)
    }

    pub fn is_shown(&self) -> bool {
        self.shown
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    pub fn is_done(&self, beat: usize) -> bool {
        self.done[beat]
    }

    pub fn is_complete(&self) -> bool {
        self.done.iter().all(|done| *done)
    }
}

//! The state of one board, and the reducer that every control on it goes through.

use crate::model::{Offset, Step, Who};
use crate::pages::HAS_SANDBOX;
use crate::readings::{Reading, Value};
use crate::scenario::link::{Link, Route};
use crate::scenario::{self, DisplayOptions, Error, Problem, RemarkKind, SettingKey};
use crate::timeline::Timeline;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardState {
    pub timeline: Timeline,
    /// The record whose story is open.
    pub selected: Option<Offset>,
    /// The consumer that the buttons act for.
    pub actor: Who,
    pub more_open: bool,
    pub on_call: bool,
    pub playing: bool,
    /// Why the last thing tried did not happen.
    pub objection: Option<Objection>,
    pub quiz: Option<Quiz>,
    /// How many later steps the last thing done took out of the text.
    pub set_aside: usize,
    /// What is typed into the argument fields, by the words that stand before it.
    drafts: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    Step(Problem),
    /// The text has a line that must be mended first.
    Text(Error),
    Setting(SettingKey, Problem),
}

/// The author's `ask` lines on one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub at: usize,
    pub guesses: Vec<Guess>,
    pub revealed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub reading: Reading,
    pub typed: String,
}

impl Guess {
    /// `None` for a field left empty.
    pub fn value(&self) -> Option<Result<Value, Problem>> {
        (!self.typed.trim().is_empty()).then(|| self.reading.parse_value(&self.typed))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardIntent {
    Act(Step),
    /// A step typed as text, such as `commit 45`.
    ActTyped(String),
    Draft(&'static str, String),
    Back,
    Forward,
    Jump(usize),
    TogglePlay,
    /// The pause between two played steps is over.
    PlayNext,
    Undo,
    Redo,
    ReturnToScript,
    Select(Option<Offset>),
    Actor(Who),
    ToggleMore,
    ToggleOnCall,
    Edit(String),
    Set(SettingKey, String),
    Guess(usize, String),
    Reveal,
}

impl BoardState {
    /// Opens `text` after `at` steps; `usize::MAX` is its last step.
    pub fn new(text: &str, at: usize) -> BoardState {
        let mut board = BoardState {
            timeline: Timeline::new(text, at),
            selected: None,
            actor: Who::A,
            more_open: false,
            on_call: false,
            playing: false,
            objection: None,
            quiz: None,
            set_aside: 0,
            drafts: Vec::new(),
        };
        if board.timeline.at() == 0 {
            board.quiz = board.quiz_on(0);
        }
        board
    }

    /// Opens a link's scenario.
    pub fn linked(text: &str, at: Option<usize>) -> BoardState {
        BoardState::new(text, linked_step(text, at))
    }

    pub fn draft(&self, words: &str) -> Option<&str> {
        self.drafts.iter().find(|(before, _)| *before == words).map(|(_, typed)| typed.as_str())
    }

    /// The link that opens this board in the sandbox, at the step on show.
    pub fn link(&self) -> Link {
        let timeline = &self.timeline;
        let default_at = timeline.scenario().display.at.map_or(timeline.end(), |at| at.min(timeline.end()));
        let at = Some(timeline.at()).filter(|at| *at != default_at);
        Link {
            route: Route::Scenario(timeline.text().to_owned()),
            display: DisplayOptions { at, ..DisplayOptions::default() },
        }
    }

    /// The question that waits for an answer.
    pub fn open_quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref().filter(|quiz| !quiz.revealed)
    }

    /// Why this step cannot be taken now.
    pub fn objection_to(&self, step: &Step) -> Option<Objection> {
        match self.timeline.unreadable() {
            Some(error) => Some(Objection::Text(error.clone())),
            None => {
                self.timeline.world().allows(step).err().map(|why| Objection::Step(Problem::Impossible(why)))
            }
        }
    }

    /// Back to the start, with the same settings and no steps.
    pub fn clear_steps(&mut self) {
        let text = scenario::edit::up_to(self.timeline.text(), self.timeline.scenario(), 0);
        self.open(&text, 0);
    }

    /// Shows another scenario; the present one can be brought back.
    pub fn open(&mut self, text: &str, at: usize) {
        self.leave_step();
        self.selected = None;
        self.set_aside = 0;
        self.actor = Who::A;
        self.timeline.replace(text, at);
    }

    pub fn reduce(&mut self, intent: BoardIntent) {
        self.objection = None;
        self.set_aside = 0;
        match intent {
            BoardIntent::ActTyped(_)
            | BoardIntent::Draft(..)
            | BoardIntent::Edit(_)
            | BoardIntent::Set(..)
            | BoardIntent::Guess(..)
                if !HAS_SANDBOX => {}
            BoardIntent::Act(step) => self.act(&step),
            BoardIntent::ActTyped(line) => match scenario::parse_step(&line) {
                Ok(step) => self.act(&step),
                Err(problem) => self.objection = Some(Objection::Step(problem)),
            },
            BoardIntent::Draft(words, typed) => {
                self.drafts.retain(|(before, _)| *before != words);
                self.drafts.push((words, typed));
            }
            BoardIntent::Back if self.open_quiz().is_some_and(|quiz| quiz.at > 0) => self.quiz = None,
            BoardIntent::Back => self.leave_step().jump_back(),
            BoardIntent::Forward => {
                self.playing = false;
                self.forward();
            }
            BoardIntent::Jump(at) => self.leave_step().jump(at),
            BoardIntent::TogglePlay => self.toggle_play(),
            BoardIntent::PlayNext if self.playing => self.forward(),
            BoardIntent::PlayNext => {}
            BoardIntent::Undo => self.leave_step().undo(),
            BoardIntent::Redo => self.leave_step().redo(),
            BoardIntent::ReturnToScript => self.leave_step().return_to_script(),
            BoardIntent::Select(offset) => self.selected = offset.filter(|_| offset != self.selected),
            BoardIntent::Actor(who) => self.actor = who,
            BoardIntent::ToggleMore => self.more_open = !self.more_open,
            BoardIntent::ToggleOnCall => self.on_call = !self.on_call,
            BoardIntent::Edit(text) => self.leave_step().edit(text),
            BoardIntent::Set(key, value) => {
                let refused = self.leave_step().set(key, &value).err();
                self.objection = refused.map(|error| Objection::Setting(key, error.problem));
            }
            BoardIntent::Guess(index, typed) => {
                if let Some(guess) = self.quiz.as_mut().and_then(|quiz| quiz.guesses.get_mut(index)) {
                    guess.typed = typed;
                }
            }
            BoardIntent::Reveal => self.reveal(),
        }
    }

    /// Ends what belongs to the step on show, before the cursor moves by hand.
    fn leave_step(&mut self) -> &mut Timeline {
        self.playing = false;
        self.quiz = None;
        &mut self.timeline
    }

    fn act(&mut self, step: &Step) {
        self.playing = false;
        self.objection = self.objection_to(step);
        if self.objection.is_some() {
            return;
        }
        self.drafts.clear();
        if self.timeline.is_next(step) {
            return self.forward();
        }
        self.set_aside = self.timeline.scenario().steps.len() - self.timeline.at();
        self.leave_step().act(step);
    }

    fn toggle_play(&mut self) {
        let start = !self.playing && self.timeline.end() > 0;
        if start && self.timeline.at() == self.timeline.end() {
            self.leave_step().jump(0);
        }
        self.playing = start && self.open_quiz().is_none();
    }

    /// Shows the next step, or first asks the author's question about it.
    fn forward(&mut self) {
        if self.open_quiz().is_some() {
            return self.reveal();
        }
        let next = self.timeline.at() + 1;
        if next <= self.timeline.end() {
            self.quiz = self.quiz_on(next);
            if self.quiz.is_none() {
                self.timeline.jump(next);
            }
        }
        self.playing &= self.quiz.is_none() && next < self.timeline.end();
    }

    fn reveal(&mut self) {
        let Some(quiz) = self.quiz.as_mut().filter(|_| HAS_SANDBOX) else { return };
        self.objection = quiz.guesses.iter().find_map(|guess| guess.value()?.err()).map(Objection::Step);
        if self.objection.is_none() {
            quiz.revealed = true;
            self.timeline.jump(quiz.at);
        }
    }

    fn quiz_on(&self, at: usize) -> Option<Quiz> {
        let mut guesses = Vec::new();
        for remark in self.timeline.scenario().remarks(at) {
            if let RemarkKind::Ask(reading) = remark.kind {
                guesses.push(Guess { reading, typed: String::new() });
            }
        }
        (HAS_SANDBOX && !guesses.is_empty()).then_some(Quiz { at, guesses, revealed: false })
    }
}

/// The step that a link opens at: its own, else its text's, else the last.
pub fn linked_step(text: &str, at: Option<usize>) -> usize {
    at.or_else(|| scenario::parse_prefix(text).0.display.at).unwrap_or(usize::MAX)
}

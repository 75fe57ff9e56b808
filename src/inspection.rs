//! The state of "Check a consumer": a loop, what is known about it, and a board that plays one of its runs.

use crate::board::{BoardIntent, BoardState};
use crate::check::{Choice, CommitPoint, Findings, Harm, Machine, Preset, Report, Spec, Survey};
use crate::keyword::Keyword;
use crate::model::Client;
use crate::scenario::link::{Damage, Route};

/// The link key that names the counterexample on the board.
const SHOW: &str = "show";
/// Enough for every preset to end before the page is drawn, which spares the reader a flash of "Searching".
const HEAD_START: usize = 1_500;

#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    pub preset: Preset,
    pub spec: Spec,
    pub findings: Findings,
    pub board: BoardState,
    /// The harm whose counterexample the board was given.
    pub shown: Option<Harm>,
    pub choices_open: bool,
    /// The harm that the reader or the link asked to see.
    asked: Option<Harm>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InspectionIntent {
    Board(BoardIntent),
    Preset(Preset),
    Choose(Choice, String),
    ToggleChoices,
    Play(Harm),
    Searched(Findings),
}

impl Default for Inspection {
    /// Searches nothing, so that the app's other pages do not pay for it.
    fn default() -> Self {
        let preset = Preset::default();
        Inspection {
            preset,
            spec: preset.spec(),
            findings: Findings::default(),
            board: BoardState::new("", 0),
            shown: None,
            choices_open: false,
            asked: None,
        }
    }
}

impl Inspection {
    /// Shows what a link names, and says which part of it could not be used.
    pub fn open(&mut self, preset: &str, choices: &[(String, String)]) -> Option<Damage> {
        let named = Preset::from_name(preset);
        let mut damage = (named.is_none() && !preset.is_empty()).then_some(Damage::BadOption("check"));
        self.preset = named.unwrap_or_default();
        self.asked = None;
        let mut changes = Vec::new();
        for (key, value) in choices {
            match Choice::from_name(key) {
                Some(choice) => changes.push((choice, value.as_str())),
                None if key == SHOW => {
                    self.asked = Harm::from_name(value);
                    damage = damage.or(self.asked.is_none().then_some(Damage::BadOption(SHOW)));
                }
                None => damage = Some(Damage::Garbled),
            }
        }
        let spec = loop {
            match self.preset.spec().with(&changes) {
                Ok(spec) => break spec,
                Err(bad) => {
                    let blamed = changes.iter().rposition(|(choice, _)| bad.blames(*choice));
                    damage = Some(Damage::BadOption(changes.remove(blamed.unwrap_or_default()).0.name()));
                }
            }
        };
        self.choices_open |= spec != self.preset.spec();
        // Coming back from another page finds the board as it was left.
        if spec != self.spec || self.findings.get(&spec).is_none() || self.to_show() != self.shown {
            self.inspect(spec);
        }
        damage
    }

    pub fn route(&self) -> Route {
        let mut choices = Vec::new();
        for &choice in Choice::ALL {
            if self.spec.get(choice) != self.preset.spec().get(choice) {
                choices.push((choice.name().into(), self.spec.get(choice).into()));
            }
        }
        if let Some(harm) = self.asked {
            choices.push((SHOW.into(), harm.name().into()));
        }
        Route::Check { preset: self.preset.name().into(), choices }
    }

    pub fn reduce(&mut self, intent: InspectionIntent) {
        match intent {
            InspectionIntent::Board(intent) => self.board.reduce(intent),
            InspectionIntent::Preset(preset) => {
                (self.preset, self.asked) = (preset, None);
                self.inspect(preset.spec());
            }
            InspectionIntent::Choose(choice, value) => self.choose(choice, &value),
            InspectionIntent::ToggleChoices => self.choices_open = !self.choices_open,
            InspectionIntent::Play(harm) => {
                self.asked = Some(harm);
                self.set_board();
                self.board.timeline.jump(0);
                self.board.reduce(BoardIntent::TogglePlay);
            }
            InspectionIntent::Searched(mut findings) => {
                let answered = findings.get(&self.spec).is_some();
                self.findings.0.append(&mut findings.0);
                // A run that the reader began while waiting is not taken away.
                if answered && self.board.timeline.end() == 0 {
                    self.set_board();
                }
            }
        }
    }

    /// The searches that the page still needs, the most urgent first.
    pub fn wanted(&self) -> Vec<Spec> {
        let mut wanted = vec![self.spec];
        let seems_safe = |report: &Report| Harm::BOTH.iter().any(|harm| report.rules_out(*harm));
        if self.findings.get(&self.spec).is_some_and(seems_safe) {
            wanted.extend(self.spec.untried_faults().iter().map(|change| change.spec));
        }
        wanted.extend(Preset::ALL.iter().map(|preset| preset.spec()));
        if self.to_show().is_some() {
            wanted.extend(self.spec.single_changes().iter().map(|change| change.spec));
        }
        wanted.retain(|spec| self.findings.get(spec).is_none());
        wanted
    }

    /// Only librdkafka can store an offset, so the client and the commit follow each other where they must.
    fn choose(&mut self, choice: Choice, value: &str) {
        let companion = match choice {
            Choice::Commit => (Choice::Client, Client::Librdkafka.name()),
            _ => (Choice::Commit, CommitPoint::Auto.name()),
        };
        let changes = [(choice, value), companion];
        if let Ok(spec) = self.spec.with(&changes[..1]).or_else(|_| self.spec.with(&changes)) {
            self.choices_open = true;
            self.inspect(spec);
        }
    }

    fn inspect(&mut self, spec: Spec) {
        self.spec = spec;
        let is_kept =
            |searched: &Spec| *searched == spec || Preset::ALL.iter().any(|p| p.spec() == *searched);
        self.findings.0.retain(|(searched, _)| is_kept(searched));
        Survey::default().advance(&[spec], HEAD_START, &mut self.findings);
        self.set_board();
    }

    fn to_show(&self) -> Option<Harm> {
        let report = self.findings.get(&self.spec)?;
        let first = self.asked.unwrap_or(Harm::Loss);
        [first, first.other()].into_iter().find(|harm| report.counterexample(*harm).is_some())
    }

    /// Opens a counterexample at the step that does the harm, or else the loop at its start.
    fn set_board(&mut self) {
        self.shown = self.to_show();
        let run = self.shown.and_then(|harm| self.findings.get(&self.spec)?.counterexample(harm));
        let scenario = Machine { spec: self.spec }.scenario(run.unwrap_or_default());
        self.board = BoardState::new(&scenario.to_string(), usize::MAX);
        if self.shown == Some(Harm::Loss) {
            let timeline = &mut self.board.timeline;
            while !timeline.lost_before().is_empty() {
                timeline.jump_back();
            }
        }
    }
}

//! The free board, with a three-goal tour for someone who opens it knowing nothing.

use crate::board::{BoardIntent, BoardState, linked_step};
use crate::model::{Offset, Settings};
use crate::scenario::Scenario;
use crate::timeline::History;

/// The article's situation: 40 and 41 are in the database, and 42 is next.
pub const OPENING: &str = "committed=42\n";

#[derive(Clone, Debug, PartialEq)]
pub struct Sandbox {
    pub board: BoardState,
    /// Whether the reader has seen record 42 lost, duplicated and absorbed.
    pub goals: [bool; 3],
    pub settings_open: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SandboxIntent {
    Board(BoardIntent),
    ClearSteps,
    ToggleSettings,
}

impl Default for Sandbox {
    fn default() -> Self {
        Sandbox { board: BoardState::new(OPENING, 0), goals: [false; 3], settings_open: false }
    }
}

impl Sandbox {
    /// Shows a link's scenario. Work that was on the board can be brought back with Undo.
    pub fn open(&mut self, text: &str, at: Option<usize>) {
        if self.board.timeline.text().trim_end() == OPENING.trim_end()
            && !self.board.timeline.history.can_undo()
        {
            self.board = BoardState::linked(text, at);
        } else {
            self.board.open(text, linked_step(text, at));
        }
        self.tick_goals();
    }

    /// What its link does not hold, as text for the app that carries on in this tab.
    pub fn work(&self) -> String {
        let goals: String = self.goals.iter().map(|reached| if *reached { '+' } else { '-' }).collect();
        goals + "\n" + &self.board.timeline.history.packed()
    }

    pub fn resume(&mut self, work: &str) {
        let (goals, history) = work.split_once('\n').unwrap_or_default();
        for (goal, sign) in self.goals.iter_mut().zip(goals.chars()) {
            *goal = sign == '+';
        }
        self.board.timeline.history = History::unpack(history).unwrap_or_default();
    }

    pub fn reduce(&mut self, intent: SandboxIntent) {
        match intent {
            SandboxIntent::Board(intent) => self.board.reduce(intent),
            SandboxIntent::ClearSteps => self.board.clear_steps(),
            SandboxIntent::ToggleSettings => self.settings_open = !self.settings_open,
        }
        self.tick_goals();
    }

    fn tick_goals(&mut self) {
        if !self.has_tour() {
            return;
        }
        let readings = self.board.timeline.now().readings();
        let sink = readings.world.sink();
        for (goal, records) in
            self.goals.iter_mut().zip([&readings.audit.lost, &sink.duplicated, &sink.absorbed])
        {
            *goal |= records.contains(Offset(42));
        }
    }

    /// The tour's directions hold only in the opening situation, and would talk over an author's notes.
    pub fn has_tour(&self) -> bool {
        let Scenario { settings, opening, steps, .. } = self.board.timeline.scenario();
        if !opening.is_empty() || steps.iter().any(|step| !step.remarks.is_empty()) {
            return false;
        }
        *settings == Settings { committed: Some(Offset(42)), sink: settings.sink, ..Settings::default() }
    }
}

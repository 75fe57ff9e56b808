//! Everything that one board shows.

use super::controls::{self, ControlsView, Offer};
use super::lanes::Scene;
use super::narration::{self, Narration};
use super::on_call::{self, OnCall};
use super::quiz::{self, QuizView};
use super::story::{self, Story};
use super::strip::Strip;
use super::{Veil, reading_name, value_text};
use crate::board::{BoardState, Objection};
use crate::readings::{Reading, Readings, Value};
use crate::text::{Arg, Lang};
use crate::writes::Writes;

/// What the page around a board decides about it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardOptions {
    pub offer: Offer,
    pub veil: Veil,
    pub parts: Parts,
    /// The label of the Kafka lane. The model always has one partition.
    pub partition: usize,
    pub writes: Writes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parts {
    /// With a timeline whose forks can be undone.
    #[default]
    Free,
    /// With a timeline of someone else's steps, which the reader can leave and return to.
    Scripted,
    NoTimeline,
    /// The figures and the lanes, with nothing to press.
    Picture,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub t: Lang,
    pub parts: Parts,
    pub figures: Vec<Figure>,
    pub scene: Scene,
    pub notes: Vec<String>,
    pub narration: Narration,
    pub quiz: Option<QuizView>,
    pub controls: ControlsView,
    pub objection: Option<String>,
    pub on_call: Option<OnCall>,
    pub story: Option<Story>,
    pub strip: Strip,
    pub playing: bool,
    /// Says what a fork has just taken away, beside the Undo that brings it back.
    pub set_aside: Option<String>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_return: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub reading: Reading,
    pub label: &'static str,
    /// How the figure is worked out: `50 − 42`.
    pub working: Option<String>,
    pub value: String,
    /// It is `none`, or hidden.
    pub blank: bool,
}

impl BoardView {
    pub fn new(t: Lang, board: &BoardState, options: &BoardOptions) -> BoardView {
        let timeline = &board.timeline;
        let readings = timeline.now().readings();
        let mut veil = options.veil.clone();
        if let Some(quiz) = board.open_quiz() {
            veil.verdict = true;
            veil.readings.extend(quiz.guesses.iter().filter(|_| quiz.at == 0).map(|guess| guess.reading));
        }
        let numbers = !veil.hides_offsets();
        let selected = board.selected.filter(|_| !veil.verdict && numbers);
        let free = options.parts == Parts::Free;
        let mut on_call = (board.on_call && numbers).then(|| on_call::describe(t, &readings));
        if let Some(on_call) = on_call.as_mut().filter(|_| veil.verdict) {
            on_call.blind_spot = None;
        }
        let options = BoardOptions { veil, ..options.clone() };
        BoardView {
            t,
            parts: options.parts,
            figures: figures(t, &readings, &options.veil),
            notes: timeline.scenario().notes(timeline.at()),
            narration: narration::narrate(t, timeline, &readings.audit, &options),
            quiz: quiz::quiz(t, board, &readings),
            controls: controls::controls(t, board, &options.offer, numbers),
            objection: match &board.objection {
                None | Some(Objection::Setting(..)) => None,
                Some(objection) => Some(controls::objection(t, objection)),
            },
            on_call,
            story: selected.and_then(|offset| story::tell(t, timeline, &readings.audit, offset)),
            strip: Strip::new(t, timeline, numbers),
            playing: board.playing,
            set_aside: (free && board.set_aside > 0).then(|| t.timeline_set_aside(&board.set_aside)),
            can_undo: free && timeline.history.can_undo(),
            can_redo: free && timeline.history.can_redo(),
            can_return: options.parts == Parts::Scripted && timeline.has_branched(),
            scene: Scene::new(t, board, readings.audit, options, selected),
        }
    }
}

fn figures(t: Lang, readings: &Readings, veil: &Veil) -> Vec<Figure> {
    let figure = |reading| {
        let value = readings.get(reading);
        let hidden = veil.hides(reading);
        let working = readings.world.committed().filter(|_| reading == Reading::Lag && !veil.hides_offsets());
        Figure {
            reading,
            label: reading_name(t, reading),
            working: working.map(|committed| readings.world.log().end().text() + " − " + &committed.text()),
            blank: hidden
                || value == Value::Number(None)
                || matches!(&value, Value::Offsets(set) if set.is_empty()),
            value: if hidden { "?".into() } else { value_text(t, &value) },
        }
    };
    [Reading::Position, Reading::Committed, Reading::Lag, Reading::Lost, Reading::Duplicated]
        .map(figure)
        .into()
}

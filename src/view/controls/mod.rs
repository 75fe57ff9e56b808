//! The step buttons: what each one will do, or why it cannot.

mod label;
mod offer;

pub use offer::Offer;

use super::problem;
use crate::board::{BoardIntent, BoardState, Objection};
use crate::keyword::Keyword;
use crate::model::{Action, Status, Step, Who};
use crate::pages::HAS_SANDBOX;
use crate::scenario::{self, Problem, StepName};
use crate::text::{Arg, Lang};

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The step's words, which also tell controls apart.
    pub words: String,
    pub label: String,
    pub intent: BoardIntent,
    pub disabled: Option<String>,
    pub dangerous: bool,
    pub field: Option<Field>,
}

/// The argument that a step takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub words: &'static str,
    pub value: String,
    pub numeric: bool,
    pub examples: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq)]
pub struct ControlsView {
    pub buttons: Vec<Control>,
    /// The consumer that the buttons act for, where there is a choice.
    pub actor: Option<Who>,
    pub has_more: bool,
    /// Every step in groups, while More is open.
    pub more: Vec<(&'static str, Vec<Control>)>,
}

struct Builder<'a> {
    t: Lang,
    board: &'a BoardState,
    /// Whether labels may name the offset that they will act on.
    numbers: bool,
}

pub fn controls(t: Lang, board: &BoardState, offer: &Offer, numbers: bool) -> ControlsView {
    const FIRST_VIEW: [StepName; 4] = [StepName::Poll, StepName::Write, StepName::Commit, StepName::Crash];
    let builder = Builder { t, board, numbers };
    let buttons = match offer {
        Offer::Everything | Offer::Named(_) if !HAS_SANDBOX => Vec::new(),
        Offer::Everything => builder.named(&FIRST_VIEW),
        Offer::Named(names) => builder.named(names),
        Offer::Exactly(steps) => steps.iter().map(|step| builder.button(step.clone())).collect(),
    };
    let has_more = *offer == Offer::Everything;
    let more_open = HAS_SANDBOX && has_more && board.more_open;
    let two = more_open || board.actor == Who::B || board.timeline.scenario().has_two_consumers();
    let chooses = two && !buttons.is_empty() && !matches!(offer, Offer::Exactly(_));
    let more = if more_open { builder.groups() } else { Vec::new() };
    ControlsView { buttons, actor: chooses.then_some(board.actor), has_more, more }
}

pub fn objection(t: Lang, objection: &Objection) -> String {
    match objection {
        Objection::Step(Problem::Impossible(reason)) => problem::impossible(t, *reason),
        _ if !HAS_SANDBOX => String::new(),
        Objection::Text(error) => t.controls_mend_first(&error.line),
        Objection::Step(problem) | Objection::Setting(_, problem) => problem::cause(t, problem),
    }
}

impl Builder<'_> {
    fn named(&self, names: &[StepName]) -> Vec<Control> {
        let stopped = self.board.timeline.world().consumer(self.board.actor).status == Status::Stopped;
        // Start takes the place of the button that stopped the consumer, and so keeps its focus.
        let stopper = names.iter().find(|name| matches!(name, StepName::Crash | StepName::Close));
        let mut controls = Vec::new();
        for name in names {
            match name {
                StepName::Start if stopper.is_some() => {}
                _ if stopped && Some(name) == stopper => controls.push(self.plain("start")),
                StepName::Seek | StepName::DeleteBefore => controls.push(self.with_offset(name.name())),
                StepName::Txn => {
                    controls.extend(["txn produce", "txn commit", "txn abort"].map(|s| self.plain(s)))
                }
                StepName::ResetOffsets => controls.extend(self.resets()),
                _ => controls.push(self.plain(name.name())),
            }
        }
        controls
    }

    fn groups(&self) -> Vec<(&'static str, Vec<Control>)> {
        const BATCHES: &[&str] = &["3", "key=a", "event=e42"];
        const OPTIONS: &[&str] = &[
            "auto.offset.reset=earliest",
            "auto.offset.reset=latest",
            "auto.offset.reset=none",
            "enable.auto.commit=true",
            "enable.auto.commit=false",
            "enable.auto.offset.store=true",
            "enable.auto.offset.store=false",
            "isolation.level=read_committed",
            "isolation.level=read_uncommitted",
            "max.poll.records=500",
        ];
        let t = self.t;
        let (plain, number) = (|words| self.plain(words), |words| self.with_offset(words));
        let text = |words, examples| self.with_field(words, String::new(), false, examples);
        vec![
            (
                t.controls_offsets(),
                vec![number("commit"), plain("commit safe"), number("seek"), number("store"), plain("tick")],
            ),
            (t.controls_handler(), vec![text("write", &[]), text("fail", &[]), text("dead-letter", &[])]),
            (t.controls_process(), vec![text("start", OPTIONS), plain("close"), plain("evict")]),
            (t.controls_log(), vec![text("produce", BATCHES), number("delete-before"), plain("compact")]),
            (
                t.controls_transaction(),
                vec![text("txn produce", BATCHES), plain("txn commit"), plain("txn abort")],
            ),
            (t.controls_operator(), self.resets().into_iter().chain([plain("expire-commit")]).collect()),
        ]
    }

    fn resets(&self) -> [Control; 3] {
        [
            self.with_offset("reset-offsets"),
            self.plain("reset-offsets earliest"),
            self.plain("reset-offsets latest"),
        ]
    }

    fn plain(&self, words: &str) -> Control {
        self.typed(words, "", true)
    }

    fn with_offset(&self, words: &'static str) -> Control {
        let world = self.board.timeline.world();
        let suggested = match words {
            "commit" => world.position(),
            "store" | "seek" => world.assignment().and_then(|assignment| assignment.safe()),
            "delete-before" => Some(world.log().start().next().min(world.log().end())),
            _ => world.committed(),
        };
        let suggested = suggested.filter(|_| self.numbers).unwrap_or(world.log().start());
        self.with_field(words, suggested.text(), true, &[])
    }

    fn with_field(
        &self,
        words: &'static str,
        suggested: String,
        numeric: bool,
        examples: &'static [&'static str],
    ) -> Control {
        let value = self.board.draft(words).map_or(suggested, str::to_owned);
        let mut control = self.typed(words, &value, false);
        control.field = Some(Field { words, value, numeric, examples });
        control
    }

    /// The control for `words`, going through the same parser as scenario text.
    fn typed(&self, words: &str, argument: &str, whole_label: bool) -> Control {
        let is_consumers =
            words.split(' ').next().and_then(StepName::from_name).is_some_and(StepName::is_consumers);
        let prefix = if is_consumers && self.board.actor == Who::B { "B: " } else { "" };
        let line = [prefix, words, " ", argument].concat();
        let step = scenario::parse_step(&line);
        let label = match &step {
            Ok(step) if whole_label => self.label(step),
            _ => label::verb(self.t, words).to_owned(),
        };
        let objection = step
            .as_ref()
            .map_or_else(|why| Some(Objection::Step(why.clone())), |step| self.board.objection_to(step));
        self.control(
            words.to_owned(),
            label,
            step.map_or(BoardIntent::ActTyped(line), BoardIntent::Act),
            objection,
        )
    }

    fn button(&self, step: Step) -> Control {
        let prefix = match step {
            Step::Consumer(who, _) if who == Who::B || self.board.timeline.scenario().has_two_consumers() => {
                who.text() + ": "
            }
            _ => String::new(),
        };
        let objection = self.board.objection_to(&step);
        self.control(step.to_string(), prefix + &self.label(&step), BoardIntent::Act(step), objection)
    }

    fn control(
        &self,
        words: String,
        label: String,
        intent: BoardIntent,
        why_not: Option<Objection>,
    ) -> Control {
        let dangerous = matches!(intent, BoardIntent::Act(Step::Consumer(_, Action::Crash)));
        Control {
            words,
            label,
            intent,
            disabled: why_not.map(|why| objection(self.t, &why)),
            dangerous,
            field: None,
        }
    }

    fn label(&self, step: &Step) -> String {
        label::label(self.t, step, self.board.timeline.world(), self.numbers)
    }
}

//! The step buttons: what each one will do, or why it cannot.

use super::problem;
use crate::board::{BoardIntent, BoardState, Objection, TAKES_FREE_INPUT};
use crate::keyword::Keyword;
use crate::model::{Action, CommitTarget, Offset, ResetTarget, Status, Step, Who};
use crate::scenario::{self, Controls, Problem, StepName};
use crate::text::{Arg, Lang};

/// Which steps a board offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Offer {
    /// Poll, Write, Commit and Crash, with every other step behind More.
    #[default]
    Everything,
    /// One button for each, acting for the chosen consumer. Crash and Close bring Start with them.
    Named(Vec<StepName>),
    /// Just these steps.
    Exactly(Vec<Step>),
}

impl From<Option<&Controls>> for Offer {
    fn from(controls: Option<&Controls>) -> Offer {
        match controls {
            Some(Controls::Only(names)) => Offer::Named(names.clone()),
            _ => Offer::Everything,
        }
    }
}

impl Offer {
    /// Whether a click on this record in hand may write it.
    pub(super) fn lets_write(&self, who: Who, offset: Offset, lowest: bool) -> bool {
        match self {
            Offer::Everything => true,
            Offer::Named(names) => names.contains(&StepName::Write),
            Offer::Exactly(steps) => steps.iter().any(|step| match step {
                Step::Consumer(writer, Action::Write(records)) if *writer == who => match records.0[..] {
                    [] => lowest,
                    [span] => span.len() == 1 && span.start == offset,
                    _ => false,
                },
                _ => false,
            }),
        }
    }
}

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
        Offer::Everything | Offer::Named(_) if !TAKES_FREE_INPUT => Vec::new(),
        Offer::Everything => builder.named(&FIRST_VIEW),
        Offer::Named(names) => builder.named(names),
        Offer::Exactly(steps) => steps.iter().map(|step| builder.button(step.clone())).collect(),
    };
    let has_more = *offer == Offer::Everything;
    let more_open = TAKES_FREE_INPUT && has_more && board.more_open;
    let two = more_open || board.actor == Who::B || board.timeline.scenario().has_two_consumers();
    let chooses = two && !buttons.is_empty() && !matches!(offer, Offer::Exactly(_));
    let more = if more_open { builder.groups() } else { Vec::new() };
    ControlsView { buttons, actor: chooses.then_some(board.actor), has_more, more }
}

pub fn objection(t: Lang, objection: &Objection) -> String {
    match objection {
        Objection::Step(Problem::Impossible(reason)) => problem::impossible(t, *reason),
        _ if !TAKES_FREE_INPUT => String::new(),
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
        let line = self.board.typed_step(words, argument);
        let step = scenario::parse_step(&line);
        let label = match &step {
            Ok(step) if whole_label => self.label(step),
            _ => verb(self.t, words).to_owned(),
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

    /// The verb, with the step's argument or else the offset that it will act on.
    fn label(&self, step: &Step) -> String {
        let world = self.board.timeline.world();
        let written = step.to_string();
        let written = written.strip_prefix("B: ").unwrap_or(&written);
        let words = match step {
            Step::Consumer(_, Action::Commit(CommitTarget::Safe))
            | Step::ResetOffsets(ResetTarget::Earliest | ResetTarget::Latest)
            | Step::TxnCommit
            | Step::TxnAbort => written,
            Step::TxnProduce(_) => "txn produce",
            _ => StepName::of(step).name(),
        };
        let implied = match step {
            Step::Consumer(who, Action::Write(_) | Action::Fail(_) | Action::DeadLetter(_)) => {
                world.consumer(*who).hand.first()
            }
            Step::Consumer(who, Action::Commit(target)) => world.commit_offset(*who, *target).ok(),
            _ => None,
        };
        let argument = match implied.filter(|_| self.numbers && written == words) {
            Some(offset) => [" ", &offset.text()].concat(),
            None => written[words.len()..].to_owned(),
        };
        [verb(self.t, words), &argument].concat()
    }
}

fn verb(t: Lang, words: &str) -> &'static str {
    match words {
        "start" => t.step_start(),
        "poll" => t.step_poll(),
        "write" => t.step_write(),
        "fail" => t.step_fail(),
        "dead-letter" => t.step_dead_letter(),
        "commit" => t.step_commit(),
        "commit safe" => t.step_commit_safe(),
        "store" => t.step_store(),
        "tick" => t.step_tick(),
        "seek" => t.step_seek(),
        "evict" => t.step_evict(),
        "crash" => t.step_crash(),
        "close" => t.step_close(),
        "produce" => t.step_produce(),
        "txn produce" => t.step_txn_produce(),
        "txn commit" => t.step_txn_commit(),
        "txn abort" => t.step_txn_abort(),
        "delete-before" => t.step_delete_before(),
        "compact" => t.step_compact(),
        "reset-offsets" => t.step_reset(),
        "reset-offsets earliest" => t.step_reset_earliest(),
        "reset-offsets latest" => t.step_reset_latest(),
        _ => t.step_expire(),
    }
}

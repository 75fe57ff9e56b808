//! The three outcomes, the bounds that they hold within, and what would change them.

use super::names;
use crate::check::{Change, Choice, CommitPoint, Faults, Findings, Harm, OnError, Outcome, Report, Spec};
use crate::model::SinkKind;
use crate::text::{Arg, Lang};
use crate::view::Tone;

pub fn question(lang: Lang, harm: Harm) -> &'static str {
    match harm {
        Harm::Loss => lang.check_can_lose(),
        Harm::Duplication => lang.check_can_duplicate(),
    }
}

/// Only a search that saw every state earns the good tone. Without a report it is still running.
pub fn answer(lang: Lang, report: Option<&Report>, harm: Harm) -> (Tone, String) {
    match report.map(|report| report.outcome(harm)) {
        None => (Tone::Plain, lang.check_searching().into()),
        Some(Outcome::Found(run)) => (Tone::Bad, lang.check_found(&run.len())),
        Some(Outcome::NotWithinBounds) => (Tone::Good, lang.check_not_within_bounds().into()),
        Some(Outcome::Undecided) => (Tone::Warn, lang.check_undecided().into()),
    }
}

/// A fault that the bounds leave out, and that would turn a good answer into a bad one.
pub fn caveat(lang: Lang, spec: &Spec, findings: &Findings, harm: Harm) -> Option<(Choice, &'static str)> {
    findings.get(spec).filter(|report| report.rules_out(harm))?;
    let harms =
        |change: &Change| findings.get(&change.spec).is_some_and(|r| r.counterexample(harm).is_some());
    let choice = spec.untried_faults().into_iter().find(harms)?.choice;
    Some((
        choice,
        if choice == Choice::Errors { lang.check_if_it_throws() } else { lang.check_if_it_crashes() },
    ))
}

pub fn faults(lang: Lang, Faults { crashes, errors, evictions }: Faults) -> String {
    let mut text = String::new();
    let mut add = |count: u8, name: fn(Lang, &dyn Arg) -> String| {
        if count > 0 {
            text += if text.is_empty() { "" } else { ", " };
            text += &name(lang, &usize::from(count));
        }
    };
    add(crashes, Lang::check_crashes);
    add(errors, Lang::check_errors);
    add(evictions, Lang::check_evictions);
    if text.is_empty() { lang.check_no_faults().to_owned() } else { text }
}

pub fn bounds(lang: Lang, spec: &Spec) -> String {
    let Faults { crashes, errors, evictions } = spec.faults;
    let [records, batch, crashes, errors, evictions] =
        [spec.records, spec.batch, crashes, errors, evictions].map(usize::from);
    lang.check_bounds(
        &records,
        &batch,
        &lang.check_crashes(&crashes),
        &lang.check_errors(&errors),
        &lang.check_evictions(&evictions),
    )
}

/// How far the search went.
pub fn extent(lang: Lang, report: &Report) -> String {
    if !report.is_complete() {
        lang.check_out_of_budget(&report.states)
    } else if Harm::BOTH.iter().all(|harm| report.counterexample(*harm).is_some()) {
        lang.check_stopped_at_both(&report.states)
    } else {
        lang.check_exhausted(&report.states)
    }
}

/// A single change that a search showed to remove a harm.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub choice: Choice,
    pub value: &'static str,
    pub title: String,
    /// What the same search said of the other harm.
    pub leaves: &'static str,
    pub tone: Tone,
    pub price: &'static str,
}

pub fn fixes_heading(lang: Lang, harm: Harm) -> &'static str {
    match harm {
        Harm::Loss => lang.check_fixes_loss(),
        Harm::Duplication => lang.check_fixes_duplication(),
    }
}

/// The fixes, those that leave no harm at all first, and a remark if the list is empty or may be short.
pub fn fixes(lang: Lang, spec: &Spec, findings: &Findings, harm: Harm) -> (Vec<Fix>, Option<&'static str>) {
    let has_other = |report: &Report| report.counterexample(harm.other()).is_some();
    let had_other = findings.get(spec).is_some_and(has_other);
    let (mut fixes, mut harmless) = (Vec::new(), 0);
    let (mut searching, mut undecided) = (false, false);
    for Change { choice, spec } in spec.single_changes() {
        let Some(report) = findings.get(&spec) else {
            searching = true;
            continue;
        };
        undecided |= matches!(report.outcome(harm), Outcome::Undecided);
        if !report.rules_out(harm) {
            continue;
        }
        // A search that has ruled one harm out has seen every state, so the other is not undecided.
        let (tone, leaves) = match (has_other(report), had_other, harm.other()) {
            (false, ..) => (Tone::Good, lang.check_leaves_nothing()),
            (true, true, Harm::Loss) => (Tone::Plain, lang.check_leaves_loss()),
            (true, true, Harm::Duplication) => (Tone::Plain, lang.check_leaves_duplication()),
            (true, false, Harm::Loss) => (Tone::Bad, lang.check_brings_loss()),
            (true, false, Harm::Duplication) => (Tone::Bad, lang.check_brings_duplication()),
        };
        let title =
            [names::choice(lang, choice), ": ", names::value(lang, choice, spec.index(choice))].concat();
        let fix =
            Fix { choice, value: spec.get(choice), title, leaves, tone, price: price(lang, &spec, choice) };
        fixes.insert(if tone == Tone::Good { harmless } else { fixes.len() }, fix);
        harmless += usize::from(tone == Tone::Good);
    }
    let remark = if searching {
        Some(lang.check_searching())
    } else if undecided {
        Some(lang.check_fix_undecided())
    } else {
        fixes.is_empty().then_some(lang.check_no_fix())
    };
    (fixes, remark)
}

/// What a choice costs in ways that no search can see.
fn price(lang: Lang, spec: &Spec, choice: Choice) -> &'static str {
    match choice {
        Choice::Commit => match spec.commit {
            CommitPoint::BeforeWrite => lang.check_price_before_write(),
            CommitPoint::AfterEach | CommitPoint::HighestFinished => lang.check_price_after_each(),
            CommitPoint::AfterBatch => lang.check_price_after_batch(),
            CommitPoint::Auto | CommitPoint::StoreAfterWrite => lang.check_price_timer(),
            CommitPoint::Safe => lang.check_price_safe(),
        },
        Choice::OnError => match spec.on_error {
            OnError::CarryOn => lang.check_price_carry_on(),
            OnError::SeekBack | OnError::Close => lang.check_price_retry(),
            OnError::DeadLetter => lang.check_price_dead_letter(),
        },
        Choice::Sink => match spec.sink {
            SinkKind::Insert => lang.check_price_insert(),
            SinkKind::Upsert => lang.check_price_upsert(),
            SinkKind::OffsetInSink => lang.check_price_offset_in_sink(),
        },
        Choice::Workers => lang.check_price_workers(),
        _ => lang.check_price_client(),
    }
}

//! The three outcomes, the bounds that they hold within, and what would change them.

use super::names;
use crate::check::{Change, Choice, CommitPoint, Faults, Harm, OnError, Outcome, Remedies, Report, Spec};
use crate::model::SinkKind;
use crate::text::Lang;

pub fn question(lang: Lang, harm: Harm) -> &'static str {
    match harm {
        Harm::Loss => lang.check_can_lose(),
        Harm::Duplication => lang.check_can_duplicate(),
    }
}

pub fn answer(lang: Lang, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Found(run) => lang.check_found(&run.len()),
        Outcome::NotWithinBounds => lang.check_not_within_bounds().to_owned(),
        Outcome::Undecided => lang.check_undecided().to_owned(),
    }
}

pub fn faults(lang: Lang, Faults { crashes, errors, evictions }: Faults) -> String {
    let mut text = String::new();
    let mut add = |count: u8, name: fn(Lang, &dyn crate::text::Arg) -> String| {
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

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub change: Change,
    pub title: String,
    pub cost: String,
}

/// The single changes that remove a harm, under a heading that claims no more than was searched.
pub fn fixes(lang: Lang, remedies: &Remedies, harm: Harm) -> (&'static str, Vec<Fix>) {
    let mut fixes = Vec::new();
    for remedy in remedies.removing(harm) {
        let Change { choice, spec } = remedy.change;
        let other_harm = match (remedy.report.outcome(harm.other()), harm.other()) {
            (Outcome::NotWithinBounds, _) => lang.check_leaves_nothing(),
            (Outcome::Undecided, _) => lang.check_leaves_undecided(),
            (Outcome::Found(_), Harm::Loss) => lang.check_leaves_loss(),
            (Outcome::Found(_), Harm::Duplication) => lang.check_leaves_duplication(),
        };
        fixes.push(Fix {
            change: remedy.change,
            title: names::choice(lang, choice).to_owned() + ": " + names::value(lang, &spec, choice),
            cost: other_harm.to_owned() + " " + price(lang, &spec, choice),
        });
    }
    let heading = match (fixes.is_empty(), remedies.undecided(harm)) {
        (false, _) => lang.check_fixes(),
        (true, 0) => lang.check_no_fix(),
        (true, _) => lang.check_fix_undecided(),
    };
    (heading, fixes)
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

//! Budgets, slices, state counts and single changes.

use offset_lab::check::{DEFAULT_BUDGET, Findings, Harm, Machine, Outcome, Preset, Search, Survey};
use offset_lab::keyword::Keyword;
use offset_lab::text::Lang;
use offset_lab::view::check::verdict;

use super::{check, spec};

/// A change here means that a loop, the key or the model has changed: find out which before updating it.
#[test]
fn state_counts_are_pinned() {
    let counts: Vec<_> =
        Preset::ALL.iter().map(|preset| (preset.name(), check(preset.spec()).states)).collect();
    let pinned = [
        ("java-defaults", 174),
        ("close-in-finally", 77),
        ("librdkafka-defaults", 48),
        ("store-after-write", 214),
        ("at-most-once", 60),
        ("at-least-once", 73),
        ("idempotent-sink", 50),
        ("offset-in-sink", 54),
        ("zombie", 1414),
        ("catch-and-continue", 21),
        ("thread-pool", 108),
        ("highest-finished", 113),
        ("safe-offset", 351),
    ];
    assert_eq!(counts, pinned);
}

#[test]
fn a_counterexample_is_an_ordinary_scenario() {
    let spec = spec("at-most-once records=1 batch=1");
    let text = Machine { spec }.scenario(check(spec).counterexample(Harm::Loss).unwrap()).to_string();
    assert_eq!(text, "records=1\npoll\ncommit\ncrash\nstart\nexpect lost=40\n");
}

#[test]
fn a_budget_one_state_short_decides_nothing() {
    let safe = spec("idempotent-sink");
    let whole = check(safe);
    assert_eq!(whole.outcome(Harm::Loss), &Outcome::NotWithinBounds);
    assert_eq!(Search::new(safe, whole.states).finish(), whole);

    let short = Search::new(safe, whole.states - 1).finish();
    assert!(!short.is_complete());
    assert_eq!(short.states, whole.states - 1);
    assert!(Harm::BOTH.iter().all(|harm| short.outcome(*harm) == &Outcome::Undecided));
}

#[test]
fn a_counterexample_found_before_the_budget_ran_out_stands() {
    let spec = spec("safe-offset");
    let whole = check(spec);
    let short = Search::new(spec, whole.states - 1).finish();
    assert_eq!(short.outcome(Harm::Loss), &Outcome::Undecided);
    assert_eq!(
        short.counterexample(Harm::Duplication).unwrap(),
        whole.counterexample(Harm::Duplication).unwrap()
    );
}

#[test]
fn slices_change_nothing() {
    for spec in Preset::ALL.iter().map(|preset| preset.spec()) {
        let mut search = Search::new(spec, DEFAULT_BUDGET);
        assert_eq!(search.advance(1), None);
        assert_eq!(std::iter::repeat_with(|| search.advance(1)).flatten().next(), Some(check(spec)));
    }
}

#[test]
fn a_survey_drops_a_search_that_is_no_longer_wanted() {
    let (large, small) = (spec("safe-offset records=10 workers=4"), spec("idempotent-sink"));
    let (mut survey, mut findings) = (Survey::default(), Findings::default());
    survey.advance(&[large], 100, &mut findings);
    let begun = survey.states(&large);
    survey.advance(&[large], 100, &mut findings);
    assert!(survey.states(&large) > begun, "the second slice carries on from the first");

    survey.advance(&[small], 1, &mut findings);
    assert_eq!(survey.states(&large), 0);
    while survey.advance(&[small], 10, &mut findings) {}
    assert_eq!(findings, Findings::of([small], DEFAULT_BUDGET));
}

/// Each change with the harm that it leaves, then the remark.
fn fixes(words: &str, harm: Harm, budget: usize) -> Vec<String> {
    let spec = spec(words);
    let findings = Findings::of(spec.single_changes().iter().map(|change| change.spec).chain([spec]), budget);
    let (fixes, remark) = verdict::fixes(Lang::En, &spec, &findings, harm);
    fixes
        .iter()
        .map(|fix| format!("{} / {}", fix.title, fix.leaves))
        .chain(remark.map(str::to_owned))
        .collect()
}

#[test]
fn changes_that_leave_no_harm_come_before_those_that_trade_one_for_the_other() {
    assert_eq!(
        fixes("at-least-once", Harm::Duplication, DEFAULT_BUDGET),
        [
            "Sink: upsert / No loss or duplicate within these bounds",
            "Sink: insert with the offset / No loss or duplicate within these bounds",
            "Commit: before the write / But it can lose records",
        ]
    );
}

#[test]
fn a_harm_that_was_there_before_is_not_blamed_on_the_change() {
    let first = &fixes("librdkafka-defaults", Harm::Loss, DEFAULT_BUDGET)[0];
    assert_eq!(first, "Commit: after each write / Can still write duplicates");
}

#[test]
fn a_change_whose_search_ran_out_of_budget_is_not_offered() {
    assert_eq!(
        fixes("at-least-once", Harm::Duplication, 10),
        ["Some changes could not be judged: their searches reached the budget."]
    );
}

#[test]
fn two_causes_of_loss_need_more_than_one_change() {
    let twice_wrong = "at-most-once workers=2 sink=offset-in-sink";
    assert_eq!(fixes(twice_wrong, Harm::Loss, DEFAULT_BUDGET), ["No single change is enough."]);
}

//! Budgets, slices, state counts and single changes.

use offset_lab::check::{DEFAULT_BUDGET, Harm, Machine, Outcome, Preset, Remedies, Search};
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
    let text = Machine { spec }.replay(check(spec).counterexample(Harm::Loss).unwrap()).1.to_string();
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

/// The heading, then each change with the first sentence of its cost.
fn fixes(words: &str, harm: Harm, budget: usize) -> Vec<String> {
    let mut remedies = Remedies::new(spec(words), budget);
    while !remedies.advance(100) {}
    let (heading, fixes) = verdict::fixes(Lang::En, &remedies, harm);
    let line = |fix: &verdict::Fix| format!("{} / {}", fix.title, fix.cost.split('.').next().unwrap());
    [heading.to_owned()].into_iter().chain(fixes.iter().map(line)).collect()
}

#[test]
fn changes_that_leave_no_harm_come_before_those_that_trade_one_for_the_other() {
    assert_eq!(
        fixes("at-least-once", Harm::Duplication, DEFAULT_BUDGET),
        [
            "One change that removes it",
            "Sink: upsert / No loss or duplicate within these bounds",
            "Sink: insert with the offset / No loss or duplicate within these bounds",
            "Commit: before the write / Can lose records",
        ]
    );
}

#[test]
fn a_change_whose_search_ran_out_of_budget_is_not_offered() {
    assert_eq!(
        fixes("at-least-once", Harm::Duplication, 10),
        ["No single change was shown to remove it; some searches reached the budget."]
    );
}

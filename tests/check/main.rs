//! The checker: its verdicts, its search, and its command line.

mod choices;
mod command;
mod cross_check;
mod keys;
mod loops;
mod moves;
mod page;
mod peer;
mod search;
mod verdicts;

use offset_lab::check::{Choice, DEFAULT_BUDGET, Preset, Report, Search, Spec};
use offset_lab::keyword::Keyword;

/// A preset's name, then any `choice=value` that differ from it.
fn spec(words: &str) -> Spec {
    let mut words = words.split_whitespace();
    let preset = words.next().and_then(Preset::from_name).unwrap();
    let pairs = words.map(|word| word.split_once('=').unwrap());
    let changes: Vec<_> = pairs.map(|(choice, value)| (Choice::from_name(choice).unwrap(), value)).collect();
    preset.spec().with(&changes).unwrap()
}

fn check(spec: Spec) -> Report {
    Search::new(spec, DEFAULT_BUDGET).finish()
}

/// Every combination of the loop's choices, under these bounds.
fn every_loop(bounds: &str) -> Vec<Spec> {
    let mut combinations = vec![Vec::new()];
    for choice in Choice::OF_THE_LOOP {
        let extended = |start: &Vec<_>| -> Vec<_> {
            choice.values().iter().map(|value| [&start[..], &[(choice, *value)]].concat()).collect()
        };
        combinations = combinations.iter().flat_map(extended).collect();
    }
    let base = spec(&format!("java-defaults {bounds}"));
    let loops: Vec<_> = combinations.iter().filter_map(|changes| base.with(changes).ok()).collect();
    assert_eq!(loops.len(), (6 + 7) * 4 * 4 * 3, "Java has six ways to commit and librdkafka seven");
    loops
}

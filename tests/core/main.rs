//! The language, the model and the board, without a browser.

mod any_input;
mod board;
mod command;
mod events;
mod handover;
mod language;
mod links;
mod log;
mod narration;
mod offset_set;
mod properties;
mod random;
mod rules;

use offset_lab::playback::Playback;
use offset_lab::scenario::{self, Scenario};

/// Scenarios in these tests have `;` for a line break, as links do.
fn text(lines: &str) -> String {
    lines.replace("; ", "\n")
}

fn parsed(lines: &str) -> Scenario {
    scenario::parse(&text(lines)).unwrap_or_else(|error| panic!("{lines}: {error:?}"))
}

/// Plays a scenario to its end, and fails on any `expect` that does not hold.
#[track_caller]
fn play(lines: &str) -> Playback {
    let scenario = parsed(lines);
    let mut failed = Vec::new();
    let end = Playback::visit(&scenario, &mut |now| failed.extend(now.mismatches(&scenario)));
    assert_eq!(failed, [], "{lines}");
    end.unwrap_or_else(|error| panic!("{lines}: {error:?}"))
}

/// How many seeds a property tries. `SEEDS` asks for more.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

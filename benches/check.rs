//! The checker beside stateright's breadth-first search: one thread, one machine, one key, the same states.
//! Run it with `cargo bench --bench check`.

#[path = "../tests/check/peer.rs"]
mod peer;

use std::fs;
use std::time::{Duration, Instant};

use offset_lab::check::{Harm, Outcome, Preset, Search, Spec};

const ROUNDS: usize = 9;

/// The most memory that this process has held so far, where the system says.
fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.map_or("unknown", str::trim).to_owned()
}

fn timed(search: impl Fn() -> usize) -> (Duration, usize) {
    let start = Instant::now();
    let states = search();
    (start.elapsed(), states)
}

fn main() {
    // This loop cannot lose a record, so neither search can stop early.
    let spec = Spec { records: 10, workers: 4, ..Preset::SafeOffset.spec() };
    let ours = || {
        let report = Search::new(spec, usize::MAX).finish();
        assert_eq!(report.outcome(Harm::Loss), &Outcome::NotWithinBounds);
        report.states
    };
    let theirs = || {
        let (counterexample, states) = peer::search::<true>(spec, Harm::Loss);
        assert_eq!(counterexample, None);
        states
    };
    println!("{spec:?}");
    println!("{} states; peak memory before stateright has run: {}", ours(), peak_memory());

    // Interleaved, so that a busy machine slows both alike.
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let ((our_time, our_states), (their_time, their_states)) = (timed(ours), timed(theirs));
        assert_eq!(our_states, their_states);
        our_times.push(our_time);
        their_times.push(their_time);
    }
    our_times.sort();
    their_times.sort();
    for (name, rank) in [("median", ROUNDS / 2), ("fastest", 0)] {
        let (ours, theirs) = (our_times[rank], their_times[rank]);
        let ratio = theirs.div_duration_f64(ours);
        println!("{name} of {ROUNDS}: offset-lab {ours:.2?}, stateright {theirs:.2?}, {ratio:.2}x its speed");
    }
}

//! Verdicts that were worked out apart from this checker.

use offset_lab::check::{Harm, Outcome, Preset};
use offset_lab::keyword::Keyword;

use super::{check, spec};

/// Whether it can lose a record, and whether it can write one twice.
fn verdict(words: &str) -> [bool; 2] {
    let report = check(spec(words));
    assert!(report.is_complete(), "{words}");
    Harm::BOTH.map(|harm| matches!(report.outcome(harm), Outcome::Found(_)))
}

const LOSES: [bool; 2] = [true, false];
const DUPLICATES: [bool; 2] = [false, true];
const BOTH: [bool; 2] = [true, true];
const NEITHER: [bool; 2] = [false, false];

#[test]
fn each_preset_has_its_known_verdict_at_any_batch_size() {
    let known = [
        ("java-defaults", DUPLICATES),
        ("close-in-finally", BOTH),
        ("librdkafka-defaults", BOTH),
        ("store-after-write", DUPLICATES),
        ("at-most-once", LOSES),
        ("at-least-once", DUPLICATES),
        ("idempotent-sink", NEITHER),
        ("offset-in-sink", NEITHER),
        ("zombie", DUPLICATES),
        ("catch-and-continue", LOSES),
        ("thread-pool", BOTH),
        ("highest-finished", BOTH),
        ("safe-offset", DUPLICATES),
    ];
    assert_eq!(known.map(|(name, _)| name), Preset::NAMES);
    for (preset, expected) in known {
        for bounds in ["", "batch=1", "batch=3", "records=5 batch=3"] {
            assert_eq!(verdict(&format!("{preset} {bounds}")), expected, "{preset} {bounds}");
        }
    }
}

#[test]
fn a_rebalance_cannot_commit_a_synchronous_loops_unfinished_batch() {
    assert_eq!(verdict("java-defaults evictions=1"), DUPLICATES);
    assert_eq!(verdict("thread-pool crashes=1 evictions=1"), BOTH);
}

#[test]
fn a_refused_commit_throws_before_the_write_that_follows_it() {
    assert_eq!(verdict("at-most-once evictions=1"), LOSES);
}

#[test]
fn a_loss_that_a_seek_undoes_is_no_loss() {
    assert_eq!(verdict("at-most-once crashes=0 errors=1 on-error=seek-back"), NEITHER);
    assert_eq!(verdict("at-most-once crashes=1 errors=1 on-error=seek-back"), LOSES);
}

#[test]
fn a_pool_that_is_awaited_before_the_commit_cannot_lose() {
    assert_eq!(verdict("at-least-once workers=4 batch=3"), DUPLICATES);
    assert_eq!(verdict("at-least-once workers=4 batch=3 commit=after-each"), BOTH);
}

#[test]
fn an_offset_in_the_sink_does_not_survive_workers() {
    assert_eq!(verdict("offset-in-sink workers=2"), BOTH);
}

#[test]
fn librdkafka_commits_the_stored_offset_even_after_a_seek() {
    assert_eq!(verdict("at-least-once errors=1 on-error=seek-back"), DUPLICATES);
    assert_eq!(verdict("at-least-once errors=1 on-error=seek-back client=librdkafka"), BOTH);
}

#[test]
fn a_dead_lettered_record_is_not_lost() {
    assert_eq!(verdict("catch-and-continue on-error=dead-letter"), NEITHER);
}

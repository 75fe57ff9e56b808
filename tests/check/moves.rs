//! What each loop may do next, step for step. A verdict often stays the same when a schedule goes missing.

use offset_lab::check::{Machine, Move, State};

use super::spec;

fn offers(machine: &Machine, state: &State) -> Vec<(String, Move)> {
    let mut moves = Vec::new();
    machine.moves(state, &mut moves);
    moves.into_iter().map(|next| (machine.step(state, next).to_string(), next)).collect()
}

/// Takes the steps of `run`, and compares all that can follow with `expected`, in any order.
/// `choices` change a loop that has no faults.
#[track_caller]
fn assert_next(choices: &str, run: &str, expected: &[&str]) {
    let machine = Machine { spec: spec(&format!("at-least-once crashes=0 {choices}")) };
    let mut state = machine.start();
    for step in run.split("; ") {
        let offered = offers(&machine, &state);
        let Some((_, next)) = offered.iter().find(|(text, _)| text == step) else {
            panic!("{choices}: {step} of {run} is not among {offered:?}")
        };
        machine.play(&mut state, *next, &mut Vec::new());
    }
    let mut next: Vec<_> = offers(&machine, &state).into_iter().map(|(text, _)| text).collect();
    let mut expected = expected.to_vec();
    next.sort();
    expected.sort();
    assert_eq!(next, expected, "{choices}: {run}");
}

const STORING: &str = "client=librdkafka commit=store-after-write";

#[test]
fn a_commit_or_a_store_after_a_write_names_the_next_offset() {
    assert_next("commit=after-each", "poll; write 40", &["commit 41"]);
    assert_next("commit=after-each", "poll; write 40; commit 41; write 41", &["commit 42"]);
    assert_next(STORING, "poll; write 40", &["store 41", "tick"]);
    assert_next(STORING, "poll; write 40; store 41; write 41", &["store 42", "tick"]);
}

#[test]
fn a_pool_commits_each_finished_record_in_any_order() {
    let (choices, run) = ("commit=after-each workers=2", "poll; write 41; write 40");
    assert_next(choices, run, &["commit 41", "commit 42", "poll"]);
    assert_next(choices, &format!("{run}; commit 42"), &["commit 41", "poll"]);
}

#[test]
fn one_commit_covers_every_record_that_a_pool_has_finished() {
    let (highest, run) = ("commit=highest-finished workers=2", "poll; write 41; write 40");
    assert_next(highest, run, &["commit 42", "poll"]);
    assert_next(highest, &format!("{run}; commit 42"), &["poll"]);
    assert_next("commit=safe workers=2", run, &["commit safe", "poll"]);
}

#[test]
fn a_commit_before_the_write_comes_straight_after_its_poll() {
    let pool = "commit=before-write workers=2";
    assert_next(pool, "poll", &["commit"]);
    assert_next(pool, "poll; commit", &["write 40", "write 41", "poll"]);
    // The workers carry on with the batch before, and the new one waits for its commit.
    assert_next(pool, "poll; commit; write 40; poll", &["write 41", "commit"]);
}

#[test]
fn a_workers_error_is_not_seen_between_a_poll_and_its_commit() {
    let (pool, run) = ("commit=before-write workers=2 errors=1", "poll; commit; write 40; poll; fail 41");
    assert_next(pool, run, &["commit"]);
    assert_next(pool, &format!("{run}; commit"), &["write 42", "close", "poll"]);
}

#[test]
fn an_awaited_pool_finishes_its_batch_before_an_error_is_seen() {
    let pool = "workers=2 errors=1 on-error=seek-back";
    assert_next(pool, "poll; fail 40", &["write 41"]);
    assert_next(pool, "poll; fail 40; write 41", &["seek 40"]);
}

#[test]
fn an_awaited_pool_seeks_once_to_its_lowest_failed_record() {
    let (pool, run) = ("workers=2 errors=2 on-error=seek-back", "poll; fail 41; fail 40");
    assert_next(pool, run, &["seek 40"]);
    assert_next(pool, &format!("{run}; seek 40"), &["commit"]);
}

#[test]
fn a_pool_that_is_not_awaited_answers_each_error_when_it_likes() {
    let (pool, run) = ("commit=safe workers=2 errors=2 on-error=seek-back", "poll; fail 41; fail 40");
    assert_next(pool, run, &["seek 40", "seek 41", "poll"]);
    assert_next(pool, &format!("{run}; seek 40"), &["seek 41", "poll"]);
}

#[test]
fn an_in_order_loop_gives_up_the_rest_of_its_batch_only_to_seek_back() {
    assert_next("errors=1 batch=3 on-error=seek-back", "poll; write 40", &["write 41", "fail 41-42"]);
    assert_next("errors=1 on-error=seek-back", "poll; fail 40-41", &["seek 40"]);
    assert_next("errors=1 on-error=carry-on", "poll; fail 40", &["write 41"]);
    assert_next("errors=1 on-error=close", "poll; fail 40", &["close"]);
}

#[test]
fn a_dead_letter_is_committed_as_a_write_is() {
    assert_next("errors=1 on-error=dead-letter commit=after-each", "poll; dead-letter 40", &["commit 41"]);
}

#[test]
fn a_refused_commit_leads_to_close_and_to_no_further_poll() {
    let run = "poll; evict; write 40; commit 41";
    assert_next("evictions=1 commit=after-each", run, &["close", "B: start"]);
    assert_next("evictions=1 commit=after-each workers=2", run, &["write 41", "close", "B: start"]);
}

#[test]
fn an_evicted_consumers_seek_and_store_have_no_effect() {
    let seeking = "evictions=1 errors=1 on-error=seek-back commit=after-each";
    assert_next(seeking, "poll; evict; fail 40-41", &["poll", "B: start"]);
    assert_next(&format!("evictions=1 {STORING}"), "poll; evict; write 40", &["write 41", "B: start"]);
}

#[test]
fn an_evicted_consumers_error_still_reaches_finally() {
    assert_next("evictions=1 errors=1", "poll; evict; fail 40", &["close", "B: start"]);
}

#[test]
fn a_seek_or_a_store_throws_once_the_partition_is_revoked() {
    let revoked = "evict; poll; B: start";
    let storing = format!("evictions=1 workers=2 batch=1 {STORING}");
    assert_next(&storing, &format!("{revoked}; write 40"), &["close", "poll", "B: poll", "B: tick"]);
    let seeking = "evictions=1 workers=2 batch=1 commit=safe errors=1 on-error=seek-back";
    assert_next(seeking, &format!("{revoked}; fail 40"), &["close", "poll", "B: poll"]);
}

#[test]
fn a_rebalance_waits_until_the_other_member_is_at_its_poll() {
    let choices = "evictions=1 crashes=1 batch=1";
    // A is out of the group, so its crash needs no rebalance, though its next poll does.
    assert_next(choices, "evict; B: start; B: poll", &["crash", "B: write 40", "B: crash"]);
    assert_next(choices, "evict; B: start; B: poll; crash", &["B: write 40"]);
    assert_next(choices, "evict; B: start; B: poll; crash; B: write 40; B: commit", &["start", "B: poll"]);
    // B is a member, so its crash waits for A.
    assert_next(choices, "evict; B: start; poll", &["write 40", "crash", "B: poll"]);
}

//! One short scenario for each rule of the model that `tests/cases/` leaves out.

use offset_lab::audit::{Audit, Fate};
use offset_lab::model::{Event, Impossible, Offset, Refusal, Who};
use offset_lab::playback::Playback;
use offset_lab::scenario::Problem;

use crate::{parsed, play};

macro_rules! rules {
    ($($name:ident: $scenario:expr,)+) => {$(
        #[test]
        fn $name() {
            assert!($scenario.contains("expect"));
            play($scenario);
        }
    )+};
}

const RD: &str = "client=librdkafka; enable.auto.commit=true";

rules! {
    the_defaults: "expect log-start=40 log-end=50 committed=40 position=40 safe=40 rows=0 pending=40-49 refused=no",
    the_commit_defaults_to_the_log_start: "log-start=7; records=2; expect committed=7 log-end=9 lag=2",
    written_defaults_to_the_log_below_the_commit: "records=3; committed=99; expect rows=3 lost=none lag=-56",
    a_hole_in_written_is_lost_from_the_start: "committed=43; written=40,42; expect rows=2 lost=41",
    no_commit_is_not_zero: "log-start=0; committed=none; expect committed=none lag=none position=10 lost=0-9",
    the_largest_offsets_work: "log-start=9007199254740989; records=2; poll; write; commit; expect committed=9007199254740990 lag=1",

    start_options_last_for_that_consumer_only: "crash; start max.poll.records=3; crash; start; poll; expect position=43; B: start; B: poll; expect position=41",
    a_member_that_is_not_the_owner_gets_nothing: "B: start; poll; expect position=40; commit; commit safe; expect refused=no committed=40",
    any_member_may_commit_any_number: "B: start; commit 47; expect committed=47 position=40 at-risk=40-46",
    a_previous_owner_keeps_its_hand: "poll; B: start; write; expect rows=1 position=40 safe=40",
    a_join_makes_the_owner_auto_commit: "enable.auto.commit=true; poll; B: start; expect committed=41 position=41 at-risk=40",
    an_idle_member_leaving_makes_the_owner_auto_commit: "enable.auto.commit=true; B: start; B: poll; crash; expect committed=41 position=41",
    an_evicted_process_ending_causes_no_rebalance: "evict; B: start; B: poll; close; expect position=41",
    the_survivor_takes_over_from_the_commit: "B: start; B: poll; B: commit; B: poll; B: crash; expect position=41 lost=40",
    a_crash_and_an_eviction_commit_nothing: "enable.auto.commit=true; poll; crash; start; poll; evict; close; expect committed=40",
    an_evicted_consumer_rejoins_as_the_owner: "poll; evict; B: start; poll; expect position=41; B: poll; expect position=41",
    a_record_delivered_again_is_held_once: "poll; seek 40; poll; write; expect rows=1 safe=41",
    a_rebalance_forgets_a_due_tick: "enable.auto.commit=true; tick; B: start; B: close; poll; commit 39; poll; expect committed=39",
    a_due_tick_is_used_once: "enable.auto.commit=true; poll; tick; poll; poll; expect committed=41 position=43",
    a_due_tick_commits_even_if_the_poll_is_refused: "enable.auto.commit=true; auto.offset.reset=none; seek 60; tick; poll; expect refused=yes committed=60 position=60",

    safe_counts_failed_records: "max.poll.records=3; poll; fail 41; write 40,42; expect safe=41",
    safe_is_the_position_after_a_seek_back: "committed=42; poll; seek 40; expect safe=40",
    a_dead_letter_is_finished: "max.poll.records=2; poll; dead-letter; expect safe=41 dead-lettered=40 pending=41-49",
    a_zombies_write_does_not_finish_the_owners_record: "poll; evict; B: start; B: poll; write; expect safe=40",
    a_seek_forward_puts_nothing_at_risk_until_it_is_committed: "seek 45; expect pending=40-49 client-lag=5; commit; expect lost=40-44",
    a_commit_moved_back_recovers_a_record: "poll; commit; crash; start; expect lost=40; commit 40; expect lost=none pending=40-49",

    the_log_end_is_in_range: "auto.offset.reset=none; seek 50; poll; expect refused=no position=50; seek 51; poll; expect refused=yes client-lag=-1",
    under_none_nothing_is_skipped: "committed=none; auto.offset.reset=none; expect position=none safe=none pending=40-49; poll; expect refused=yes; seek 44; poll; expect position=45",
    a_position_is_checked_only_by_a_poll: "committed=30; auto.offset.reset=earliest; expect position=30 pending=40-49; poll; expect position=41 committed=30",
    a_fresh_start_uses_the_last_starters_policy: "committed=none; expect lost=40-49; B: start auto.offset.reset=earliest; B: crash; expect lost=none pending=40-49",
    a_deleted_record_in_hand_is_only_at_risk: "auto.offset.reset=earliest; poll; delete-before 42; expect at-risk=40 lost=41 safe=40; write; expect lost=41",
    retention_never_moves_back: "delete-before 45; delete-before 41; expect log-start=45; delete-before 50; expect log-start=50",
    the_operators_reset_is_clamped: "consumer=stopped; delete-before 42; reset-offsets 7; expect committed=42; reset-offsets 99; expect committed=50; reset-offsets earliest; expect committed=42",
    an_evicted_consumer_does_not_hold_the_group: "expire-commit; expect refused=yes committed=40; evict; expire-commit; expect refused=no committed=none",

    librdkafka_commits_only_what_is_stored: "client=librdkafka; seek 45; commit; expect committed=40 refused=no; poll; commit; expect committed=46",
    librdkafka_stores_nothing_after_a_bare_reset: &format!("{RD}; committed=60; poll; tick; close; expect committed=60"),
    librdkafka_skips_a_stored_offset_that_is_not_ahead: &format!("{RD}; committed=45; seek 41; poll; tick; commit; expect committed=45; close; expect committed=42"),
    librdkafka_knows_its_own_last_commit: &format!("{RD}; poll; commit 47; tick; expect committed=47; commit 40; tick; expect committed=41"),
    librdkafka_does_not_know_anothers_commit: &format!("{RD}; B: start; B: poll; B: tick; commit 47; B: tick; expect committed=47; B: poll; B: tick; expect committed=42"),
    store_defaults_to_the_safe_offset: &format!("{RD}; enable.auto.offset.store=false; max.poll.records=3; poll; write 40,42; store; tick; expect committed=41; store 49; tick; expect committed=49"),
    librdkafka_reads_committed_by_default: "client=librdkafka; records=0; txn produce; poll; expect position=40 client-lag=0",

    the_saved_offset_follows_the_last_write_even_backwards: "sink=offset-in-sink; max.poll.records=3; poll; write 42,40; crash; start; expect position=41 pending=41,43-49",
    the_saved_offset_starts_after_the_highest_written: "sink=offset-in-sink; written=40,43; expect position=44 lost=41,42",
    a_resend_defeats_the_saved_offset: "sink=offset-in-sink; records=1; max.poll.records=2; produce event=e40; poll; write 40; expect pending=none; write; expect duplicated=41 rows=2",
    a_resend_of_a_written_event_is_not_owed: "records=1; committed=41; produce event=e40; expect pending=none",
    a_resend_settles_a_skipped_record: "records=1; committed=41; written=none; produce event=e40; expect lost=40 pending=41; poll; write; expect lost=none duplicated=none",
    an_id_may_be_named_before_its_record_comes: "records=0; sink=upsert; max.poll.records=2; produce event=e41; produce; poll; write 40-41; expect absorbed=41 rows=1",
    look_alike_ids_are_other_events: "records=1; max.poll.records=5; produce event=e040; produce event=x; produce event=X; poll; write 40-43; expect duplicated=none",

    a_full_batch_stops_before_the_marker: "records=0; txn produce; txn commit; poll; expect position=41; poll; expect position=42",
    read_uncommitted_writes_phantoms: "records=0; txn produce; poll; write; expect phantom=none; txn abort; expect phantom=40 lost=none",
    read_uncommitted_delivers_a_record_after_its_abort: "records=0; txn produce; txn abort; poll; write 40; expect phantom=40 position=41",
    read_committed_steps_over_an_abort: "records=0; isolation.level=read_committed; txn produce; produce; txn produce; txn abort; expect pending=41; poll; write 41; poll; expect position=44 phantom=none",
    latest_is_the_readable_end: "records=1; committed=none; consumer=stopped; isolation.level=read_committed; txn produce 2; start; expect position=41 lost=40 pending=41,42; delete-before 42; expect client-lag=1",
    a_position_past_the_readable_end_stays: "records=0; isolation.level=read_committed; txn produce 2; seek 41; poll; expect position=41 client-lag=-1",
    compaction_spares_the_newest_offset: "records=0; produce 2 key=a; compact; expect pending=40,41; produce; compact; expect pending=41,42",
    compaction_stops_at_an_open_transaction: "records=0; produce key=a; txn produce; produce 2 key=a; compact; expect pending=40-43; txn commit; compact; expect pending=41,43",
    an_aborted_record_supersedes_nothing: "records=0; max.poll.records=9; produce key=a; txn produce key=a; txn abort; compact; poll; expect pending=40 position=43; write; expect safe=43",
    compaction_looks_past_an_aborted_record: "records=0; produce key=a; txn produce key=a; txn abort; produce key=a; produce; compact; expect pending=43,44",
    compaction_does_not_excuse_a_deleted_record: "records=0; auto.offset.reset=earliest; produce 3 key=a; delete-before 41; compact; expect lost=40 pending=41,42",
}

#[test]
fn impossible_steps_stop_the_scenario_at_their_line() {
    use Impossible::*;
    let cases = [
        ("crash; poll", Stopped(Who::A)),
        ("B: poll", Stopped(Who::B)),
        ("start", AlreadyRunning(Who::A)),
        ("evict; start", AlreadyRunning(Who::A)),
        ("evict; evict", AlreadyEvicted(Who::A)),
        ("write", EmptyHand(Who::A)),
        ("poll; fail; dead-letter 40", NotInHand(Who::A, Offset(40))),
        ("poll; write 40-9007199254740991", NotInHand(Who::A, Offset(41))),
        ("poll; write 40,40", NotInHand(Who::A, Offset(40))),
        ("B: start; seek 41", NotOwner(Who::A)),
        ("tick", AutoCommitOff),
        ("enable.auto.offset.store=false; store", NoManualStore),
        ("client=librdkafka; store 41", NoManualStore),
        ("txn abort", NoOpenTransaction),
        ("delete-before 51", DeletePastEnd { log_end: Offset(50) }),
        ("produce 9990; produce", LogFull),
        ("txn produce 9990; txn commit", LogFull),
        ("log-start=9007199254740980; produce; produce", OffsetsExhausted),
    ];
    for (lines, reason) in cases {
        let error = Playback::visit(&parsed(lines), &mut |_| {}).unwrap_err();
        assert_eq!(
            (error.line, error.problem),
            (lines.split(';').count(), Problem::Impossible(reason)),
            "{lines}"
        );
    }
}

#[test]
fn each_refusal_has_its_reason() {
    let cases = [
        ("poll; evict; commit", Refusal::EvictedCommit { with_offset: false }),
        ("poll; evict; commit 41", Refusal::EvictedCommit { with_offset: true }),
        ("committed=none; auto.offset.reset=none; poll", Refusal::NoOffset),
        ("committed=39; auto.offset.reset=none; poll", Refusal::OutOfRange(Offset(39))),
        ("reset-offsets latest", Refusal::ResetWhileActive),
        ("expire-commit", Refusal::ExpiryWhileActive),
    ];
    for (lines, refusal) in cases {
        assert_eq!(play(lines).events, [Event::Refused(refusal)], "{lines}");
    }
}

#[test]
fn each_record_has_one_fate() {
    let cases = [
        ("poll; write", Fate::Once),
        ("poll; write; seek 40; poll; write", Fate::Duplicated),
        ("sink=upsert; poll; write; seek 40; poll; write", Fate::Absorbed),
        ("produce event=e40; seek 50; poll; write", Fate::Covered),
        ("records=0; txn produce; poll; write; txn abort", Fate::Phantom),
        ("poll; dead-letter", Fate::DeadLettered),
        ("poll", Fate::Pending),
        ("committed=none; auto.offset.reset=none", Fate::Blocked),
        ("committed=none; auto.offset.reset=none; seek 40", Fate::Pending),
        ("poll; commit", Fate::AtRisk),
        ("poll; commit; crash", Fate::Skipped),
        ("delete-before 41", Fate::Deleted),
        ("records=0; produce 3 key=a; compact", Fate::Superseded),
        ("records=0; txn produce; txn abort", Fate::Aborted),
        ("log-start=39; records=0; txn produce; txn commit", Fate::Marker),
    ];
    for (lines, fate) in cases {
        let world = play(lines).world;
        assert_eq!(Audit::of(&world).fate(&world, Offset(40)), fate, "{lines}");
    }
}

#[test]
fn a_restart_rereads_the_written_records_from_where_it_begins() {
    let cases: [(&str, &[u64]); 4] = [
        ("committed=42; max.poll.records=3; poll; write 42,44", &[42, 44]),
        ("committed=42; max.poll.records=3; poll; write 42,44; commit 43", &[44]),
        ("sink=offset-in-sink; poll; write", &[]),
        ("records=0; max.poll.records=2; produce 3 key=a; poll; write 40-41; compact", &[41]),
    ];
    for (lines, expected) in cases {
        let world = play(lines).world;
        let rereads: Vec<_> = Audit::of(&world)
            .restart_reads(&world)
            .intersection(&world.sink().written)
            .iter()
            .map(|offset| offset.0)
            .collect();
        assert_eq!(rereads, expected, "{lines}");
    }
}

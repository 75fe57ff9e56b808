//! What the board says, word for word: a wrong sentence teaches as surely as a wrong number.

use offset_lab::board::BoardState;
use offset_lab::text::Lang;
use offset_lab::view::Tone::{self, Bad, Good, Plain, Warn};
use offset_lab::view::board::{BoardOptions, BoardView};
use offset_lab::view::narration::Narration;

use crate::text;

fn narration(lines: &str) -> Narration {
    let board = BoardState::new(&text(lines), usize::MAX);
    assert_eq!(board.timeline.error(), None);
    BoardView::new(Lang::En, &board, &BoardOptions::default()).narration
}

#[test]
fn each_step_says_what_changed_and_what_a_crash_would_cost() {
    let cases: &[(&str, Tone, &str)] = &[
        (
            "committed=42",
            Plain,
            "The consumer starts at 42, the committed offset. A crash now costs nothing.",
        ),
        (
            "committed=42; seek 45",
            Warn,
            "The position is now 45; a seek commits nothing. Records 42–44 are behind the position, so polling on will not bring them. A crash now costs nothing.",
        ),
        (
            "enable.auto.commit=true; max.poll.records=3; poll; write; B: start",
            Warn,
            "Consumer B starts at 43, the committed offset. Consumer A joined the rebalance from inside a poll, where its auto commit sent 43. A loop that finishes each batch before it polls would have written 41, 42 first. A crash of both now loses 41, 42.",
        ),
        (
            "enable.auto.commit=true; B: start; B: poll; B: write; crash",
            Plain,
            "Consumer A crashed, and its memory is gone. Consumer B joined the rebalance from inside a poll, where its auto commit sent 41. Consumer B starts at 41, the committed offset. A crash now costs nothing.",
        ),
        ("poll", Plain, "Polled 40 into memory, so the position is 41. A crash now costs nothing."),
        (
            "poll; commit",
            Warn,
            "Committed 41, but 40 is not in the database. A crash now loses 40. The safe commit is 40.",
        ),
        (
            "poll; commit; crash",
            Bad,
            "The consumer crashed, and its memory is gone. 40 was still in hand. Record 40 is lost: still in the log, but nothing will read it. A start would begin at 41.",
        ),
        ("poll; write", Warn, "Wrote 40 to the database; Kafka is not told. A crash now duplicates 40."),
        (
            "poll; write; commit",
            Plain,
            "Committed 41, so a restart would begin there. A crash now costs nothing.",
        ),
        (
            "poll; write; crash",
            Warn,
            "The consumer crashed, and its memory is gone. A start would begin at 40. Record 40 already has a row and will be handled again.",
        ),
        (
            "poll; write; evict",
            Warn,
            "The consumer did not poll in time and is out of the group, though it still runs. A crash now duplicates 40.",
        ),
        (
            "poll; write; crash; start",
            Warn,
            "The consumer starts at 40, the committed offset. Record 40 already has a row and will be handled again. A crash now makes nothing worse.",
        ),
        (
            "sink=upsert; poll; write; seek 40; poll; write",
            Good,
            "Wrote 40, and the upsert kept one row for the event. A crash now repeats 40, which the upsert absorbs.",
        ),
        (
            "sink=offset-in-sink; poll; write",
            Plain,
            "Wrote 40 to the database; Kafka is not told. The same database transaction saved offset 41. A crash now costs nothing.",
        ),
        (
            "sink=offset-in-sink; committed=41; poll; commit",
            Plain,
            "Committed 42. A restart ignores that and uses the database's offset, 41. A crash now costs nothing.",
        ),
        (
            "max.poll.records=3; poll; write 42; commit 42",
            Warn,
            "Committed 42, but 40, 41 are not in the database. A crash now loses 40, 41 and duplicates 42. The safe commit is 40.",
        ),
        (
            "poll; fail; commit",
            Bad,
            "Committed 41, so a restart would begin there. Record 40 is lost: still in the log, but nothing will read it. A crash now makes nothing worse.",
        ),
        (
            "poll; fail; commit; commit 40",
            Good,
            "Committed 40, which moves the group back; the position stays. Record 40 can be written after all. A crash now costs nothing.",
        ),
        (
            "enable.auto.commit=true; poll; write; tick; poll",
            Plain,
            "Polled 41 into memory, so the position is 42. Before reading, auto commit sent the old position, 41. A crash now costs nothing.",
        ),
        (
            "client=librdkafka; enable.auto.commit=true; poll; tick",
            Warn,
            "librdkafka's background timer committed the stored offset, 41. A crash now loses 40. The safe commit is 40.",
        ),
        (
            "delete-before 42",
            Bad,
            "Retention deleted 40, 41; it does not wait for consumers. Records 40, 41 are lost for good: deleted before they were written. Records 42–49 are lost: still in the log, but nothing will read them. Position 40 is outside the log, so the next poll resets to latest: 50. A crash now makes nothing worse.",
        ),
        (
            "committed=none; auto.offset.reset=none",
            Warn,
            "The consumer has no position: there is no committed offset, and auto.offset.reset=none. A fresh start would be blocked until a seek or a reset.",
        ),
        (
            "records=0; isolation.level=read_committed; txn produce; poll",
            Plain,
            "The poll returned nothing: at 40, read_committed waits for the open transaction. A crash now costs nothing.",
        ),
        (
            "records=0; txn produce; poll; write; txn abort",
            Bad,
            "The transaction aborted, and its marker took offset 41. Record 40 is in the database, although the transaction was aborted. A crash now duplicates 40.",
        ),
        (
            "poll; dead-letter",
            Plain,
            "Parked 40 in the dead-letter topic, which counts as finished. A crash now delivers the parked 40 again.",
        ),
        (
            "records=1; committed=41; produce event=e40",
            Warn,
            "A producer appended 41. Record 41 is the same event as 40. Record 41 is still to be handled, though the same event already has a row. A crash now makes nothing worse.",
        ),
        (
            "poll; write; seek 40; poll; write; commit",
            Plain,
            "Committed 41, so a restart would begin there. A crash now makes nothing worse.",
        ),
        (
            "poll; write; commit; B: start",
            Plain,
            "Consumer B starts at 41, the committed offset. A crash of both now costs nothing.",
        ),
    ];
    for (lines, tone, sentences) in cases {
        let told = narration(lines);
        assert_eq!(
            (format!("{} {}", told.headline, told.detail).as_str(), told.tone),
            (*sentences, *tone),
            "{lines}"
        );
    }
}

#[test]
fn it_shows_the_real_call_and_the_real_error() {
    let cases = [
        ("poll; commit", "commitSync() → 41", None),
        ("poll; commit safe", "commitSync(Map.of(tp, new OffsetAndMetadata(40)))", None),
        ("poll; evict; commit", "commitSync()", Some("CommitFailedException")),
        ("client=librdkafka; poll; evict; commit", "commit(asynchronous=False)", Some("_ASSIGNMENT_LOST")),
        ("committed=39; auto.offset.reset=none; poll", "poll(timeout)", Some("OffsetOutOfRangeException")),
        (
            "committed=none; auto.offset.reset=none; poll",
            "poll(timeout)",
            Some("NoOffsetForPartitionException"),
        ),
        ("expire-commit", "offsets.retention.minutes", None),
    ];
    for (lines, call, error) in cases {
        let told = narration(lines);
        assert_eq!((told.call.as_deref(), told.kafka_error), (Some(call), error), "{lines}");
    }
}

//! What a step reports beyond the readings. The narration is made from it.

use offset_lab::model::{Event, Offset};

use crate::play;

#[test]
fn a_poll_counts_the_offsets_that_it_passed_without_delivering() {
    let cases = [
        ("max.poll.records=3; poll", 0),
        ("records=0; max.poll.records=9; txn produce 2; txn commit; poll", 1),
        ("records=0; isolation.level=read_committed; txn produce 2; txn abort; produce; poll", 3),
        ("records=0; produce 4 key=a; compact; poll", 2),
    ];
    for (lines, expected) in cases {
        let events = play(lines).events;
        let [Event::Delivered { stepped_over, .. }] = events[..] else { panic!("{lines}: {events:?}") };
        assert_eq!(stepped_over, expected, "{lines}");
    }
}

#[test]
fn the_operators_reset_says_whether_it_was_clamped() {
    let cases =
        [("39", 40, true), ("40", 40, false), ("50", 50, false), ("51", 50, true), ("latest", 50, false)];
    for (target, offset, clamped) in cases {
        let events = play(&format!("consumer=stopped; reset-offsets {target}")).events;
        assert_eq!(events, [Event::OffsetsReset { offset: Offset(offset), clamped }], "{target}");
    }
}

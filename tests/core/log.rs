//! What the log says about each of its entries. The lanes and the payments are drawn from it.

use offset_lab::model::{EntryKind, Offset};

use crate::play;

#[test]
fn a_record_has_the_key_and_event_id_that_it_was_given_or_else_its_own() {
    let world = play("records=1; produce 2 key=a; produce key=A event=order-7; produce event=e40").world;
    let log = world.log();
    let keys: Vec<_> = log.history().iter().map(|offset| log.key(offset)).collect();
    let event_ids: Vec<_> = log.history().iter().map(|offset| log.event_id(offset)).collect();
    assert_eq!(keys, [None, Some("a"), Some("a"), Some("A"), None]);
    assert_eq!(event_ids, ["e40", "e41", "e42", "order-7", "e40"]);
}

#[test]
fn the_end_of_a_transaction_settles_its_own_records_and_no_others() {
    use EntryKind::*;
    let cases: [(&str, &[EntryKind]); 4] = [
        ("txn produce", &[Open, Record, Open]),
        ("txn commit", &[Record, Record, CommitMarker]),
        ("txn abort", &[Aborted, Record, AbortMarker]),
        ("txn commit; txn produce; txn abort", &[Record, Record, CommitMarker, Aborted, AbortMarker]),
    ];
    for (ending, expected) in cases {
        let world = play(&format!("records=0; txn produce; produce; {ending}")).world;
        let kinds: Vec<_> =
            world.log().history().iter().filter_map(|offset| world.log().kind(offset)).collect();
        assert_eq!(kinds, expected, "{ending}");
    }
}

#[test]
fn the_log_remembers_what_each_compaction_removed() {
    let first = "records=0; produce 2 key=a; txn produce; txn abort; compact";
    let removed = |lines: &str| play(lines).world.log().compacted().iter().collect::<Vec<_>>();
    assert_eq!(removed(first), [40, 42].map(Offset));
    assert_eq!(removed(&format!("{first}; produce 2 key=a; compact")), [40, 41, 42].map(Offset));
}

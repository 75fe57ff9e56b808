//! The real call behind each step, and the real error behind each refusal. Neither is translated.

use crate::model::{Action, Client, CommitTarget, Event, Refusal, ResetTarget, SinkKind, Step, World};
use crate::text::Arg;
use crate::writes::Writes;

pub const GROUP: &str = "billing";
pub const TOPIC: &str = "payments";

/// Java's API, or the Python wrapper's for librdkafka. `world` and `events` are those after the step.
pub fn call(step: &Step, world: &World, events: &[Event]) -> String {
    let pick = |java, python| if world.client() == Client::Java { java } else { python };
    let mut number = events.iter().find_map(|event| match event {
        Event::Committed { offset, .. } | Event::Stored(offset) | Event::Sought(offset) => {
            Some(offset.text())
        }
        _ => None,
    });
    let call = match step {
        Step::Consumer(_, action) => match action {
            Action::Start(_) => pick("subscribe(List.of(\"payments\"))", "subscribe([\"payments\"])"),
            Action::Poll => pick("poll(timeout)", "consume(batch, timeout)"),
            Action::Write(_) => write(Writes::Rows, world.sink().kind),
            Action::Fail(_) => pick("catch (Exception e)", "except Exception:"),
            Action::DeadLetter(_) => {
                pick("deadLetters.send(record).get()", "dead_letters.produce(…); flush()")
            }
            Action::Commit(CommitTarget::Current) if number.is_some() => {
                pick("commitSync() → #", "commit(asynchronous=False) → #")
            }
            Action::Commit(CommitTarget::Current) => pick("commitSync()", "commit(asynchronous=False)"),
            Action::Commit(target) => {
                if let CommitTarget::At(offset) = target {
                    number = Some(offset.text());
                }
                pick(
                    "commitSync(Map.of(tp, new OffsetAndMetadata(#)))",
                    "commit(offsets=[TopicPartition(topic, 0, #)])",
                )
            }
            Action::Store(_) => "store_offsets(offsets=[TopicPartition(topic, 0, #)])",
            Action::Tick => "auto.commit.interval.ms",
            Action::Seek(_) => pick("seek(tp, #)", "seek(TopicPartition(topic, 0, #))"),
            Action::Evict => "max.poll.interval.ms",
            Action::Crash => "kill -9",
            Action::Close => "close()",
        },
        Step::Produce(_) => "producer.send(record)",
        Step::TxnProduce(_) => "beginTransaction(); send(record)",
        Step::TxnCommit => "commitTransaction()",
        Step::TxnAbort => "abortTransaction()",
        Step::DeleteBefore(_) => "retention.ms",
        Step::Compact => "cleanup.policy=compact",
        Step::ResetOffsets(ResetTarget::Earliest) => "--reset-offsets --to-earliest --execute",
        Step::ResetOffsets(ResetTarget::Latest) => "--reset-offsets --to-latest --execute",
        Step::ResetOffsets(ResetTarget::At(offset)) => {
            number = Some(offset.text());
            "--reset-offsets --to-offset # --execute"
        }
        Step::ExpireCommit => "offsets.retention.minutes",
    };
    match call.split_once('#') {
        Some((before, after)) => [before, number.as_deref().unwrap_or("…"), after].concat(),
        None => call.to_owned(),
    }
}

pub fn write(writes: Writes, sink: SinkKind) -> &'static str {
    match (writes, sink) {
        (Writes::Emails, _) => "mailer.send(receipt)",
        (Writes::Additions, SinkKind::Upsert) => "INSERT INTO seen … ON CONFLICT DO NOTHING",
        (Writes::Additions, _) => "… DO UPDATE SET balance = balance + amount",
        (Writes::Rows, SinkKind::Insert) => "INSERT INTO payments …",
        (Writes::Rows, SinkKind::Upsert) => "INSERT … ON CONFLICT (event_id) DO UPDATE",
        (Writes::Rows, SinkKind::OffsetInSink) => "BEGIN; INSERT …; UPDATE offsets …; COMMIT",
    }
}

/// Kafka's own name or words for a refusal. It has none for a commit that does not expire.
pub fn error_name(refusal: Refusal, client: Client) -> Option<&'static str> {
    Some(match (refusal, client) {
        (Refusal::EvictedCommit { .. }, Client::Java) => "CommitFailedException",
        (Refusal::EvictedCommit { with_offset: true }, Client::Librdkafka) => "UNKNOWN_MEMBER_ID",
        (Refusal::EvictedCommit { with_offset: false }, Client::Librdkafka) => "_ASSIGNMENT_LOST",
        (Refusal::NoOffset, Client::Java) => "NoOffsetForPartitionException",
        (Refusal::OutOfRange(_), Client::Java) => "OffsetOutOfRangeException",
        (Refusal::NoOffset | Refusal::OutOfRange(_), Client::Librdkafka) => "_AUTO_OFFSET_RESET",
        (Refusal::ResetWhileActive, _) => {
            "Assignments can only be reset if the group 'billing' is inactive, but the current state is Stable."
        }
        (Refusal::ExpiryWhileActive, _) => return None,
    })
}

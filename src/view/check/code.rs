//! The checked loop as code: Java, or Python for librdkafka. It must say what `check::Machine` does.

use crate::check::{Choice, CommitPoint, Deed, OnError, Spec};
use crate::model::{Client, SinkKind};

/// What a line is for, which is how a move finds its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Structure,
    Timer,
    Start,
    Poll,
    Write,
    /// The line in `catch` that disposes of the record.
    GiveUp,
    Seek,
    Commit,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub role: Role,
    pub depth: u8,
    pub text: String,
}

/// The role of the line that a deed runs. A crash and an eviction come from outside the code.
pub fn role(spec: &Spec, deed: Deed) -> Option<Role> {
    Some(match deed {
        Deed::Start => Role::Start,
        Deed::Poll => Role::Poll,
        Deed::Throw(_) if matches!(spec.on_error, OnError::CarryOn | OnError::DeadLetter) => Role::GiveUp,
        Deed::Write(_) | Deed::Throw(_) => Role::Write,
        Deed::Commit(_) => Role::Commit,
        Deed::Seek(_) => Role::Seek,
        Deed::Close => Role::Close,
        Deed::Tick => Role::Timer,
        Deed::Evict | Deed::Crash => return None,
    })
}

pub fn listing(spec: &Spec) -> Vec<Line> {
    let mut code = Listing { java: spec.client == Client::Java, depth: 0, lines: Vec::new() };
    code.set_up(spec);
    code.open("try {", "try:");
    code.open("while (true) {", "while True:");
    code.poll_and_handle(spec);
    code.close();
    code.reopen("} finally {", "finally:");
    code.line(Role::Close, "consumer.close();", "consumer.close()");
    code.close();
    code.lines
}

struct Listing {
    java: bool,
    depth: u8,
    lines: Vec<Line>,
}

impl Listing {
    fn set_up(&mut self, spec: &Spec) {
        let auto = if spec.auto_commits() { "true" } else { "false" };
        self.filled(Role::Timer, "// enable.auto.commit=$", "# enable.auto.commit=$", auto);
        self.filled(Role::Structure, "// max.poll.records=$", "", spec.get(Choice::Batch));
        if spec.commit == CommitPoint::StoreAfterWrite {
            self.line(Role::Structure, "", "# enable.auto.offset.store=false");
        }
        if spec.has_pool() {
            let workers = spec.get(Choice::Workers);
            self.filled(Role::Structure, "var pool = new Workers($);", "pool = Workers($)", workers);
        }
        if spec.sink == SinkKind::OffsetInSink {
            self.line(
                Role::Start,
                "consumer.subscribe(topics, seekToSavedOffset);",
                "consumer.subscribe(topics, on_assign=seek_to_saved_offset)",
            );
        } else {
            self.line(Role::Start, "consumer.subscribe(topics);", "consumer.subscribe(topics)");
        }
    }

    fn poll_and_handle(&mut self, spec: &Spec) {
        self.filled(
            Role::Poll,
            "var records = consumer.poll(timeout);",
            "msgs = consumer.consume($, timeout)",
            spec.get(Choice::Batch),
        );
        if spec.commit == CommitPoint::BeforeWrite {
            self.commit_batch();
        }
        let write = match spec.sink {
            SinkKind::Insert => "insert",
            SinkKind::Upsert => "upsert",
            SinkKind::OffsetInSink if self.java => "insertWithOffset",
            SinkKind::OffsetInSink => "insert_with_offset",
        };
        if spec.has_pool() {
            self.filled(Role::Write, "pool.submit(records, db::$);", "pool.submit(msgs, db.$)", write);
            if spec.waits_for_batch() {
                self.open("for (var record : pool.awaitAll()) {", "for msg in pool.await_all():");
            } else {
                self.open("for (var record : pool.finished()) {", "for msg in pool.finished():");
            }
        } else {
            self.open("for (var record : records) {", "for msg in msgs:");
        }
        self.handle(spec, write);
        self.commit_record(spec);
        self.close();
        if spec.commit == CommitPoint::AfterBatch {
            self.commit_batch();
        }
    }

    fn handle(&mut self, spec: &Spec, write: &str) {
        let catches = spec.on_error != OnError::Close;
        if catches {
            self.open("try {", "try:");
        }
        if spec.has_pool() {
            self.line(Role::Structure, "pool.throwIfFailed(record);", "pool.raise_if_failed(msg)");
        } else {
            self.filled(Role::Write, "db.$(record);", "db.$(msg)", write);
        }
        if !catches {
            return;
        }
        self.reopen("} catch (Exception e) {", "except Exception:");
        match spec.on_error {
            OnError::DeadLetter => {
                self.line(
                    Role::GiveUp,
                    "deadLetters.sendAndWait(record);",
                    "dead_letters.send_and_wait(msg)",
                );
            }
            OnError::SeekBack => {
                self.line(
                    Role::Seek,
                    "consumer.seek(partition, record.offset());",
                    "consumer.seek(TopicPartition(topic, 0, msg.offset()))",
                );
                let leave = if spec.waits_for_batch() { "break" } else { "continue" };
                self.filled(Role::Structure, "$;", "$", leave);
            }
            OnError::CarryOn | OnError::Close => self.line(Role::GiveUp, "continue;", "continue"),
        }
        self.close();
    }

    fn commit_batch(&mut self) {
        self.line(
            Role::Commit,
            "if (!records.isEmpty()) consumer.commitSync();",
            "if msgs: consumer.commit(asynchronous=False)",
        );
    }

    fn commit_record(&mut self, spec: &Spec) {
        let [java, python] = match spec.commit {
            CommitPoint::AfterEach => ["record.offset() + 1", "msg.offset() + 1"],
            CommitPoint::HighestFinished => {
                ["progress.highestFinished() + 1", "progress.highest_finished() + 1"]
            }
            CommitPoint::Safe => ["progress.lowestUnfinished()", "progress.lowest_unfinished()"],
            CommitPoint::StoreAfterWrite => {
                return self.line(Role::Commit, "", "consumer.store_offsets(msg)");
            }
            CommitPoint::BeforeWrite | CommitPoint::AfterBatch | CommitPoint::Auto => return,
        };
        self.filled(Role::Structure, "long next = $;", "offset = $", if self.java { java } else { python });
        self.line(
            Role::Commit,
            "consumer.commitSync(Map.of(partition, new OffsetAndMetadata(next)));",
            "consumer.commit(offsets=[TopicPartition(topic, 0, offset)], asynchronous=False)",
        );
    }

    /// Adds the client's spelling of a line, if it has one, with `value` in place of its `$`.
    fn filled(&mut self, role: Role, java: &str, python: &str, value: &str) {
        let text = if self.java { java } else { python };
        let text = match text.split_once('$') {
            Some((before, after)) => before.to_owned() + value + after,
            None if text.is_empty() => return,
            None => text.to_owned(),
        };
        self.lines.push(Line { role, depth: self.depth, text });
    }

    fn line(&mut self, role: Role, java: &str, python: &str) {
        self.filled(role, java, python, "");
    }

    fn open(&mut self, java: &str, python: &str) {
        self.line(Role::Structure, java, python);
        self.depth += 1;
    }

    fn reopen(&mut self, java: &str, python: &str) {
        self.depth -= 1;
        self.open(java, python);
    }

    fn close(&mut self) {
        self.depth -= 1;
        self.line(Role::Structure, "}", "");
    }
}

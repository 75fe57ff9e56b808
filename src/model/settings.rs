use super::{Offset, OffsetSet, Span};
use crate::keyword::keywords;

keywords! {
    pub enum Client { Java = "java", Librdkafka = "librdkafka" }
}

keywords! {
    pub enum SinkKind {
        /// Every write adds a row.
        Insert = "insert",
        /// One row per event id.
        Upsert = "upsert",
        /// An insert that saves offset + 1 in the same database transaction.
        OffsetInSink = "offset-in-sink",
    }
}

keywords! {
    pub enum ResetPolicy { Latest = "latest", Earliest = "earliest", None = "none" }
}

keywords! {
    pub enum Isolation { ReadUncommitted = "read_uncommitted", ReadCommitted = "read_committed" }
}

/// The settings that each consumer process has for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConsumerConfig {
    pub max_poll_records: u32,
    pub auto_commit: bool,
    pub auto_store: bool,
    pub reset: ResetPolicy,
    /// `None` is the client's own default.
    pub isolation: Option<Isolation>,
}

/// One assignment to a field of [`ConsumerConfig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConsumerOption {
    MaxPollRecords(u32),
    AutoCommit(bool),
    AutoStore(bool),
    Reset(ResetPolicy),
    Isolation(Isolation),
}

impl ConsumerConfig {
    pub fn set(&mut self, option: ConsumerOption) {
        match option {
            ConsumerOption::MaxPollRecords(count) => self.max_poll_records = count,
            ConsumerOption::AutoCommit(on) => self.auto_commit = on,
            ConsumerOption::AutoStore(on) => self.auto_store = on,
            ConsumerOption::Reset(policy) => self.reset = policy,
            ConsumerOption::Isolation(level) => self.isolation = Some(level),
        }
    }

    pub fn isolation(&self, client: Client) -> Isolation {
        self.isolation.unwrap_or(match client {
            Client::Java => Isolation::ReadUncommitted,
            Client::Librdkafka => Isolation::ReadCommitted,
        })
    }
}

/// The situation before the first step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub log_start: Offset,
    pub records: u32,
    pub committed: Option<Offset>,
    /// `None` stands for the records below `committed`.
    pub written: Option<OffsetSet>,
    pub running: bool,
    pub client: Client,
    pub sink: SinkKind,
    pub consumer: ConsumerConfig,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            log_start: Offset(40),
            records: 10,
            committed: Some(Offset(40)),
            written: None,
            running: true,
            client: Client::Java,
            sink: SinkKind::Insert,
            consumer: ConsumerConfig {
                max_poll_records: 1,
                auto_commit: false,
                auto_store: true,
                reset: ResetPolicy::Latest,
                isolation: None,
            },
        }
    }
}

impl Settings {
    /// The records that the log starts with.
    pub fn log_span(&self) -> Span {
        Span::new(self.log_start, self.log_start.plus(self.records.into()))
    }

    /// The records that the sink starts with.
    pub fn already_written(&self) -> OffsetSet {
        let below_commit = || Span::before(self.committed.unwrap_or_default()).into();
        self.written.clone().unwrap_or_else(below_commit).within(self.log_span())
    }
}

use smallvec::SmallVec;

use super::{ConsumerOption, Offset, Span, Who};

/// One thing that happens to the partition, the group or a consumer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Consumer(Who, Action),
    Produce(Produce),
    TxnProduce(Produce),
    TxnCommit,
    TxnAbort,
    DeleteBefore(Offset),
    Compact,
    ResetOffsets(ResetTarget),
    ExpireCommit,
}

/// What one consumer process does, or has done to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Start(Vec<ConsumerOption>),
    Poll,
    Write(Selection),
    Fail(Selection),
    DeadLetter(Selection),
    Commit(CommitTarget),
    /// `None` stores the safe offset.
    Store(Option<Offset>),
    Tick,
    Seek(Offset),
    Evict,
    Crash,
    Close,
}

/// Records in hand, in the order they are handled. Empty selects the lowest one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selection(pub SmallVec<[Span; 2]>);

impl Selection {
    pub fn one(offset: Offset) -> Selection {
        Selection::span(Span::one(offset))
    }

    pub fn span(span: Span) -> Selection {
        Selection(SmallVec::from_buf_and_len([span; 2], 1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CommitTarget {
    /// The no-argument commit: Java's position, or librdkafka's stored offset.
    Current,
    Safe,
    At(Offset),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ResetTarget {
    Earliest,
    Latest,
    At(Offset),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Produce {
    pub count: u32,
    pub key: Option<String>,
    pub event: Option<String>,
}

impl Default for Produce {
    fn default() -> Self {
        Produce { count: 1, key: None, event: None }
    }
}

use super::{Offset, OffsetSet, ResetPolicy, Span, Who};

/// Something that a step did, in the order it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Joined(Who),
    /// `dropped` is the hand that went with the process.
    Left {
        who: Who,
        exit: Exit,
        dropped: OffsetSet,
    },
    Assigned {
        who: Who,
        position: Option<Offset>,
        origin: Origin,
    },
    /// A poll found the position outside the log.
    PositionReset {
        from: Offset,
        to: Offset,
        policy: ResetPolicy,
    },
    /// `stepped_over` counts the markers, gaps and aborted records that the position passed.
    Delivered {
        records: OffsetSet,
        position: Offset,
        stepped_over: u64,
    },
    /// A member that is not the owner polled.
    PolledIdle,
    Wrote(Offset, WriteEffect),
    Failed(Offset),
    DeadLettered(Offset),
    Committed {
        offset: Offset,
        previous: Option<Offset>,
        trigger: CommitTrigger,
    },
    NotCommitted(NoCommit),
    Stored(Offset),
    /// Java's auto-commit interval has elapsed; the next poll commits.
    TickDue,
    Sought(Offset),
    Produced(Span),
    Marker {
        offset: Offset,
        aborted: bool,
    },
    LogStartRaised(Span),
    Compacted(OffsetSet),
    OffsetsReset {
        offset: Offset,
        clamped: bool,
    },
    CommitExpired,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Crash,
    Close,
    Eviction,
}

/// Where a consumer that gains the partition gets its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Sink,
    Commit,
    Policy(ResetPolicy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteEffect {
    FirstRow,
    Duplicate,
    Absorbed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommitTrigger {
    Application,
    /// librdkafka's background timer.
    Timer,
    /// Java's due auto commit, inside a poll.
    Poll,
    Rebalance,
    Close,
}

/// Why a commit, a tick or a store had no offset to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCommit {
    NoPosition,
    NothingStored,
    NotAboveKnownCommit(Offset),
}

/// Kafka said no. That is part of the story, and the scenario goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    EvictedCommit { with_offset: bool },
    NoOffset,
    OutOfRange(Offset),
    ResetWhileActive,
    ExpiryWhileActive,
}

/// The step cannot happen at all. That is a mistake in the scenario, and nothing changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    Stopped(Who),
    AlreadyRunning(Who),
    AlreadyEvicted(Who),
    NotOwner(Who),
    EmptyHand(Who),
    NotInHand(Who, Offset),
    AutoCommitOff,
    NoManualStore,
    NoOpenTransaction,
    DeletePastEnd { log_end: Offset },
    LogFull,
    OffsetsExhausted,
}

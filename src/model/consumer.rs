use super::{ConsumerConfig, Offset, OffsetSet};
use crate::keyword::keywords;

keywords! {
    /// The two consumer processes of the group.
    pub enum Who { A = "A", B = "B" }
}

impl Who {
    #[must_use]
    pub fn other(self) -> Who {
        match self {
            Who::A => Who::B,
            Who::B => Who::A,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Stopped,
    Member,
    /// Out of the group but still running, and still able to write.
    Evicted,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Consumer {
    pub status: Status,
    pub config: ConsumerConfig,
    /// Records received and not yet finished.
    pub hand: OffsetSet,
    pub(super) stale_claim: StaleClaim,
}

/// What an evicted consumer still believes that it has, until it next polls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub(super) enum StaleClaim {
    Nothing,
    Partition,
    PartitionAndPosition,
}

/// What the owner remembers about the partition. Every rebalance discards all of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Assignment {
    pub owner: Who,
    pub position: Option<Offset>,
    /// Delivered under this assignment and not finished; failed records stay here.
    pub unfinished: OffsetSet,
    /// Java: the auto-commit interval has elapsed.
    pub tick_due: bool,
    /// librdkafka: what a commit without an argument sends.
    pub stored: Option<Offset>,
    /// librdkafka: the commit that it read on gaining the partition, or its own last.
    pub known_commit: Option<Offset>,
}

impl Assignment {
    /// The highest offset that can be committed without passing unfinished work.
    pub fn safe(&self) -> Option<Offset> {
        let position = self.position?;
        Some(self.unfinished.first().map_or(position, |lowest| lowest.min(position)))
    }
}

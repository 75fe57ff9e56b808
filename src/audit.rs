//! Each record's fate, worked out from the log, the sink and the offsets. It trusts nothing that a
//! consumer believes about its own progress.

use crate::model::{ConsumerConfig, EntryKind, Offset, OffsetSet, ResetPolicy, Span, World};

/// The owed records, split three ways. A record is owed until its event is in the sink or it is
/// dead-lettered; aborted and compacted records are not owed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    /// Still in the log, and a fresh start would read it.
    pub pending: OffsetSet,
    /// Only a running process can still write it.
    pub at_risk: OffsetSet,
    pub lost: OffsetSet,
    /// Where a fresh start would begin to read.
    pub restart: Beginning,
}

/// Where reading begins once a missing or out-of-range offset has met the reset policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beginning {
    pub offset: Offset,
    /// The policy, where it had a say.
    pub policy: Option<ResetPolicy>,
}

impl Beginning {
    /// Under `auto.offset.reset=none` the consumer stops here until someone seeks or resets.
    pub fn is_blocked(self) -> bool {
        self.policy == Some(ResetPolicy::None)
    }
}

/// What has become of one offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Once,
    Duplicated,
    Absorbed,
    /// Not written itself, but another record brought its event to the sink.
    Covered,
    /// Written, though its transaction was aborted.
    Phantom,
    DeadLettered,
    Pending,
    /// Pending, but under `auto.offset.reset=none` only a seek or a reset gets there.
    Blocked,
    AtRisk,
    /// Lost, but still in the log: a replay recovers it.
    Skipped,
    /// Lost for good.
    Deleted,
    /// Compacted away before it was written.
    Superseded,
    Aborted,
    Marker,
}

impl Audit {
    pub fn of(world: &World) -> Audit {
        Audit::within(world, Span::onward(Offset(0)))
    }

    /// One record's fate, at a cost that does not grow with the holes in the rest of the log.
    pub fn fate_alone(world: &World, offset: Offset) -> Fate {
        Audit::within(world, Span::one(offset)).fate(world, offset)
    }

    fn within(world: &World, scope: Span) -> Audit {
        let owed = |span| {
            let mut owed = world.log().live().within(scope.overlap(span));
            owed.subtract(&world.sink().covered);
            owed.subtract(&world.sink().dead_lettered);
            owed
        };
        let restart = restart(world);

        let mut within_reach = world.in_hand();
        if let Some(next_poll) = next_poll(world) {
            within_reach.insert_span(Span::onward(next_poll.offset));
        }
        let mut lost = owed(Span::before(restart.offset));
        let at_risk = lost.intersection(&within_reach);
        lost.subtract(&at_risk);
        Audit { pending: owed(Span::onward(restart.offset)), lost, at_risk, restart }
    }

    /// The records that a fresh start would read.
    pub fn restart_reads(&self, world: &World) -> OffsetSet {
        let isolation = world.fresh_config().isolation(world.client());
        world.log().deliverable(isolation).within(Span::onward(self.restart.offset))
    }

    pub fn fate(&self, world: &World, offset: Offset) -> Fate {
        let (log, sink) = (world.log(), world.sink());
        let written = sink.written.contains(offset);
        match log.kind(offset) {
            None | Some(EntryKind::CommitMarker | EntryKind::AbortMarker) => Fate::Marker,
            Some(EntryKind::Aborted) if written => Fate::Phantom,
            _ if sink.duplicated.contains(offset) => Fate::Duplicated,
            _ if sink.absorbed.contains(offset) => Fate::Absorbed,
            _ if written => Fate::Once,
            _ if sink.dead_lettered.contains(offset) => Fate::DeadLettered,
            Some(EntryKind::Aborted) => Fate::Aborted,
            _ if sink.covered.contains(offset) => Fate::Covered,
            _ if self.at_risk.contains(offset) => Fate::AtRisk,
            _ if self.lost.contains(offset) && offset < log.start() => Fate::Deleted,
            _ if self.lost.contains(offset) => Fate::Skipped,
            _ if !self.pending.contains(offset) => Fate::Superseded,
            _ if next_poll(world).unwrap_or(self.restart).is_blocked() => Fate::Blocked,
            _ => Fate::Pending,
        }
    }
}

/// Records that are in the sink although their transaction was aborted.
pub fn phantoms(world: &World) -> OffsetSet {
    world.log().aborted().intersection(&world.sink().written)
}

/// Where the owner's next poll begins.
pub fn next_poll(world: &World) -> Option<Beginning> {
    let config = &world.consumer(world.owner()?).config;
    Some(beginning(world, world.next_position(), config))
}

/// Where a fresh start would begin to read.
pub fn restart(world: &World) -> Beginning {
    beginning(world, world.sink().saved_offset.or(world.committed()), world.fresh_config())
}

fn beginning(world: &World, offset: Option<Offset>, config: &ConsumerConfig) -> Beginning {
    match offset {
        Some(offset) if world.log().accepts(offset) => Beginning { offset, policy: None },
        // Under `none` the consumer stops and skips nothing, which is as good as the log start.
        _ => Beginning {
            offset: world.reset_position(config).unwrap_or(world.log().start()),
            policy: Some(config.reset),
        },
    }
}

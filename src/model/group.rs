//! Membership and eager rebalances.

use std::mem;

use super::consumer::StaleClaim;
use super::{
    Assignment, CommitTrigger, ConsumerConfig, Event, Exit, Offset, OffsetSet, Origin, Refusal, ResetTarget,
    Status, Who, World,
};

impl World {
    /// The member that joins last becomes the owner.
    pub(super) fn join(&mut self, who: Who, events: &mut Vec<Event>) {
        self.commit_on_revoke(CommitTrigger::Rebalance, events);
        self.consumer_mut(who).status = Status::Member;
        self.consumer_mut(who).stale_claim = StaleClaim::Nothing;
        events.push(Event::Joined(who));
        self.assign(who, events);
    }

    pub(super) fn leave(&mut self, who: Who, exit: Exit, events: &mut Vec<Event>) {
        let was_member = self.consumer(who).status == Status::Member;
        self.consumer_mut(who).stale_claim = match (exit, self.assignment_of(who)) {
            (Exit::Eviction, Some(Assignment { position: Some(_), .. })) => StaleClaim::PartitionAndPosition,
            (Exit::Eviction, Some(_)) => StaleClaim::Partition,
            _ => StaleClaim::Nothing,
        };
        if self.owner() == Some(who) {
            if exit == Exit::Close {
                self.commit_on_revoke(CommitTrigger::Close, events);
            }
            self.assignment = None;
        }
        let consumer = self.consumer_mut(who);
        let (status, dropped) = match exit {
            Exit::Eviction => (Status::Evicted, OffsetSet::default()),
            Exit::Crash | Exit::Close => (Status::Stopped, mem::take(&mut consumer.hand)),
        };
        consumer.status = status;
        events.push(Event::Left { who, exit, dropped });

        if was_member && self.consumer(who.other()).status == Status::Member {
            self.commit_on_revoke(CommitTrigger::Rebalance, events);
            self.assign(who.other(), events);
        }
    }

    fn assign(&mut self, owner: Who, events: &mut Vec<Event>) {
        let (position, origin) = self.resume_point(&self.consumer(owner).config);
        self.assignment = Some(Assignment {
            owner,
            position,
            unfinished: OffsetSet::default(),
            tick_due: false,
            stored: None,
            known_commit: self.committed,
        });
        events.push(Event::Assigned { who: owner, position, origin });
    }

    /// The position that a consumer would get on gaining the partition, not yet checked against the log.
    pub fn resume_point(&self, config: &ConsumerConfig) -> (Option<Offset>, Origin) {
        match (self.sink.saved_offset, self.committed) {
            (Some(saved), _) => (Some(saved), Origin::Sink),
            (None, Some(committed)) => (Some(committed), Origin::Commit),
            (None, None) => (self.reset_position(config), Origin::Policy(config.reset)),
        }
    }

    /// Where this consumer's `auto.offset.reset` leads.
    pub fn reset_position(&self, config: &ConsumerConfig) -> Option<Offset> {
        self.log.reset_position(config.reset, config.isolation(self.client))
    }

    pub(super) fn reset_offsets(&mut self, target: ResetTarget) -> Event {
        if self.assignment.is_some() {
            return Event::Refused(Refusal::ResetWhileActive);
        }
        let wanted = match target {
            ResetTarget::Earliest => self.log.start(),
            ResetTarget::Latest => self.log.end(),
            ResetTarget::At(offset) => offset,
        };
        let offset = wanted.max(self.log.start()).min(self.log.end());
        self.committed = Some(offset);
        Event::OffsetsReset { offset, clamped: offset != wanted }
    }

    pub(super) fn expire_commit(&mut self) -> Event {
        if self.assignment.is_some() {
            return Event::Refused(Refusal::ExpiryWhileActive);
        }
        self.committed = None;
        Event::CommitExpired
    }
}

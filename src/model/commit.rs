//! Offset commits: the application's own, and each client's auto commit.

use super::consumer::StaleClaim;
use super::{Client, CommitTarget, CommitTrigger, Event, NoCommit, Offset, Refusal, Status, Who, World};

impl World {
    /// The broker checks that the sender is a member, and never the value.
    pub(super) fn commit(&mut self, who: Who, target: CommitTarget) -> Event {
        // A client that has nothing to send never finds out that it was evicted.
        let needed = match (target, self.client) {
            (CommitTarget::At(_), _) => StaleClaim::Nothing,
            (CommitTarget::Current, Client::Librdkafka) => StaleClaim::Partition,
            _ => StaleClaim::PartitionAndPosition,
        };
        if self.consumer(who).status == Status::Evicted && self.consumer(who).stale_claim >= needed {
            return Event::Refused(Refusal::EvictedCommit { with_offset: target != CommitTarget::Current });
        }
        self.send_commit(who, self.commit_offset(who, target), CommitTrigger::Application)
    }

    /// The offset that this commit would send.
    pub fn commit_offset(&self, who: Who, target: CommitTarget) -> Result<Offset, NoCommit> {
        let assignment = self.assignment_of(who).ok_or(NoCommit::NoPosition);
        match (target, self.client) {
            (CommitTarget::At(offset), _) => Ok(offset),
            (CommitTarget::Safe, _) => assignment?.safe().ok_or(NoCommit::NoPosition),
            (CommitTarget::Current, Client::Java) => assignment?.position.ok_or(NoCommit::NoPosition),
            (CommitTarget::Current, Client::Librdkafka) => match assignment?.stored {
                None => Err(NoCommit::NothingStored),
                Some(stored) if Some(stored) <= assignment?.known_commit => {
                    Err(NoCommit::NotAboveKnownCommit(stored))
                }
                Some(stored) => Ok(stored),
            },
        }
    }

    /// Java only notes that the interval has passed; librdkafka's timer commits at once.
    pub(super) fn tick(&mut self, who: Who) -> Event {
        match (self.client, self.assignment_mut(who)) {
            (Client::Java, Some(assignment)) => {
                assignment.tick_due = true;
                Event::TickDue
            }
            _ => self.send_commit(who, self.commit_offset(who, CommitTarget::Current), CommitTrigger::Timer),
        }
    }

    pub(super) fn commit_due_tick(&mut self, who: Who, events: &mut Vec<Event>) {
        if let Some(assignment) = self.assignment_mut(who)
            && std::mem::take(&mut assignment.tick_due)
            && let Some(position) = assignment.position
        {
            events.push(self.send_commit(who, Ok(position), CommitTrigger::Poll));
        }
    }

    /// An owner with auto commit on commits as it gives the partition up, even backwards.
    pub(super) fn commit_on_revoke(&mut self, trigger: CommitTrigger, events: &mut Vec<Event>) {
        let Some(assignment) = &self.assignment else { return };
        let offset = match self.client {
            Client::Java => assignment.position,
            Client::Librdkafka => assignment.stored,
        };
        if let Some(offset) = offset
            && self.consumer(assignment.owner).config.auto_commit
        {
            events.push(self.send_commit(assignment.owner, Ok(offset), trigger));
        }
    }

    pub(super) fn store(&mut self, who: Who, offset: Option<Offset>) -> Event {
        if let Some(assignment) = self.assignment_mut(who)
            && let Some(offset) = offset.or(assignment.safe())
        {
            assignment.stored = Some(offset);
            return Event::Stored(offset);
        }
        Event::NotCommitted(NoCommit::NoPosition)
    }

    fn send_commit(&mut self, who: Who, offset: Result<Offset, NoCommit>, trigger: CommitTrigger) -> Event {
        let offset = match offset {
            Ok(offset) => offset,
            Err(reason) => return Event::NotCommitted(reason),
        };
        if let Some(assignment) = self.assignment_mut(who) {
            assignment.known_commit = Some(offset);
        }
        Event::Committed { offset, previous: self.committed.replace(offset), trigger }
    }
}

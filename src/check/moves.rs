//! What can happen next: the loop's own next line, a worker, the timer or a fault.

use super::records::Records;
use super::{CommitPoint, Machine, OnError, State};
use crate::model::{Status, Who};

/// One move is one step of a scenario, so the fewest moves make the shortest scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub who: Who,
    pub deed: Deed,
}

/// The numbers are records, counted from the start of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Start,
    Poll,
    Write(u8),
    /// The handler throws.
    Throw(u8),
    /// The commit or store call that is made for this record, or for its batch.
    Commit(u8),
    Seek(u8),
    Close,
    Tick,
    Evict,
    Crash,
}

impl Machine {
    /// Appends every move that `state` allows, each process's ordinary work before its faults.
    pub fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        for &who in self.deployed(state) {
            // The other member takes part in a rebalance from inside its own poll, so the rebalance waits.
            let other = who.other();
            let rebalance_waits =
                state.world.consumer(other).status == Status::Member && !self.can_poll(state, other);
            let mut offer = |deed| {
                let next = Move { who, deed };
                if !(rebalance_waits && rebalances(state, next)) {
                    moves.push(next);
                }
            };
            if state.world.consumer(who).status == Status::Stopped {
                offer(Deed::Start);
            } else {
                self.in_progress(state, who).for_each(|record| offer(Deed::Write(record)));
                self.polling_thread(state, who, &mut offer);
                self.surroundings(state, who, &mut offer);
            }
        }
    }

    /// B is started only to take over from an evicted A.
    fn deployed(&self, state: &State) -> &'static [Who] {
        if state.faults_left.evictions < self.spec.faults.evictions { &[Who::A, Who::B] } else { &[Who::A] }
    }

    /// The records that a handler is working on: the lowest that have been handed over, one for each worker.
    fn in_progress(&self, state: &State, who: Who) -> impl Iterator<Item = u8> {
        let process = state.process(who);
        let commit_comes_first = match self.spec.commit {
            CommitPoint::AfterBatch => false,
            _ => !process.uncommitted.is_empty(),
        };
        let only_thread_is_busy =
            !self.spec.has_pool() && (commit_comes_first || process.exiting || !process.failed.is_empty());
        let handed_over = match self.spec.commit {
            _ if only_thread_is_busy => Records::default(),
            CommitPoint::BeforeWrite => state.hand(who).without(process.uncommitted),
            _ => state.hand(who),
        };
        handed_over.iter().take(self.spec.workers.into())
    }

    fn polling_thread(&self, state: &State, who: Who, offer: &mut impl FnMut(Deed)) {
        let (spec, process) = (&self.spec, state.process(who));
        if process.exiting {
            return offer(Deed::Close);
        }
        let batch_running = spec.commit == CommitPoint::AfterBatch && !state.hand(who).is_empty();
        let has_partition = state.world.owner() == Some(who);

        let commits_now = match spec.commit {
            CommitPoint::AfterBatch => !batch_running && process.failed.is_empty(),
            _ => true,
        };
        // Only a call that names the record's own offset differs from record to record.
        let calls = if self.commits_own_offset() { usize::MAX } else { usize::from(commits_now) };
        for record in process.uncommitted.iter().take(calls) {
            // Storing or seeking for a partition that has been revoked throws.
            let throws = spec.commit == CommitPoint::StoreAfterWrite && !has_partition;
            offer(if throws { Deed::Close } else { Deed::Commit(record) });
        }

        let sees_errors = !(self.must_commit_first(state, who) || spec.has_pool() && batch_running);
        let errors = if spec.waits_for_batch() { 1 } else { usize::MAX };
        for record in process.failed.iter().take(if sees_errors { errors } else { 0 }) {
            let seeks = spec.on_error == OnError::SeekBack && has_partition;
            offer(if seeks { Deed::Seek(record) } else { Deed::Close });
        }

        if self.can_poll(state, who) {
            offer(Deed::Poll);
        }
    }

    fn surroundings(&self, state: &State, who: Who, offer: &mut impl FnMut(Deed)) {
        let has_partition = state.world.owner() == Some(who);
        if self.spec.auto_commits() && has_partition {
            offer(Deed::Tick);
        }
        if state.faults_left.errors > 0 {
            self.in_progress(state, who).for_each(|record| offer(Deed::Throw(record)));
        }
        if state.faults_left.evictions > 0 && has_partition {
            offer(Deed::Evict);
        }
        if state.faults_left.crashes > 0 {
            offer(Deed::Crash);
        }
    }

    pub(super) fn commits_own_offset(&self) -> bool {
        matches!(self.spec.commit, CommitPoint::AfterEach | CommitPoint::StoreAfterWrite)
    }

    fn must_commit_first(&self, state: &State, who: Who) -> bool {
        self.spec.commit == CommitPoint::BeforeWrite && !state.process(who).uncommitted.is_empty()
    }

    /// A loop that does not wait for its pool may poll again before it notices a finished job.
    fn can_poll(&self, state: &State, who: Who) -> bool {
        if self.spec.waits_for_batch() {
            is_idle(state, who)
        } else {
            !state.process(who).exiting && !self.must_commit_first(state, who)
        }
    }

    /// Whether every consumer is in the group with nothing to do, and the log has been read to its end.
    pub fn is_drained(&self, state: &State) -> bool {
        let at_rest = |who: &Who| state.world.consumer(*who).status == Status::Member && is_idle(state, *who);
        state.world.position() == Some(state.world.log().end()) && self.deployed(state).iter().all(at_rest)
    }
}

fn is_idle(state: &State, who: Who) -> bool {
    let process = state.process(who);
    process.uncommitted.is_empty()
        && process.failed.is_empty()
        && !process.exiting
        && state.hand(who).is_empty()
}

fn rebalances(state: &State, next: Move) -> bool {
    let status = state.world.consumer(next.who).status;
    match next.deed {
        Deed::Start => true,
        Deed::Poll => status == Status::Evicted,
        Deed::Close | Deed::Evict | Deed::Crash => status == Status::Member,
        _ => false,
    }
}

//! One moment of a run, and the part of it that decides what can happen next.

use super::Faults;
use super::records::Records;
use super::spec::MAX_RECORDS;
use crate::model::{Assignment, Offset, Who, World};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub world: World,
    pub processes: [Process; 2],
    pub faults_left: Faults,
}

/// The loop's own variables. They die with the process.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Process {
    /// Records for which the loop has yet to make its commit or store call.
    pub(super) uncommitted: Records,
    /// Records whose error the loop has yet to answer with a seek or an exit.
    pub(super) failed: Records,
    /// The highest finished record + 1, where the loop commits that.
    pub(super) past_highest: u8,
    /// An exception is on its way to `finally`.
    pub(super) exiting: bool,
}

/// A state without its history: how many rows there are, and which of them are double, changes nothing
/// that follows. It is exact, not a hash, so two different states are never taken for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64, u64, u64);

/// Packs small fields into a word.
struct Word(u64);

impl Word {
    fn bits(self, width: usize, value: impl Into<u64>) -> Word {
        let value = value.into();
        debug_assert!(value >> width == 0 && self.0.leading_zeros() as usize >= width);
        Word(self.0 << width | value)
    }

    fn records(self, records: Records) -> Word {
        self.bits(MAX_RECORDS, records.0)
    }

    fn offset(self, offset: Option<Offset>, log_start: Offset) -> Word {
        self.bits(4, offset.map_or(0, |offset| 1 + offset.0 - log_start.0))
    }
}

impl State {
    pub(super) fn process(&self, who: Who) -> &Process {
        &self.processes[who as usize]
    }

    pub(super) fn hand(&self, who: Who) -> Records {
        Records::of(&self.world.consumer(who).hand, self.world.log().start())
    }

    pub fn key(&self) -> Key {
        let (world, sink, start) = (&self.world, self.world.sink(), self.world.log().start());
        let Faults { crashes, errors, evictions } = self.faults_left;
        let a = self.process_word(Who::A).bits(2, crashes).bits(2, errors).bits(1, evictions);
        let b = self.process_word(Who::B).offset(world.committed(), start);
        let mut shared = Word(0);
        // The consumers' statuses already say whether there is an assignment.
        if let Some(Assignment { owner, position, unfinished, tick_due, stored, known_commit }) =
            world.assignment()
        {
            shared = shared
                .bits(1, *owner as u8)
                .offset(*position, start)
                .records(Records::of(unfinished, start))
                .bits(1, *tick_due)
                .offset(*stored, start)
                .offset(*known_commit, start);
        }
        shared = shared
            .records(Records::of(&sink.covered, start))
            .records(Records::of(&sink.dead_lettered, start))
            .offset(sink.saved_offset, start)
            .bits(1, !sink.duplicated.is_empty());
        Key(a.0, b.0, shared.0)
    }

    fn process_word(&self, who: Who) -> Word {
        let Process { uncommitted, failed, past_highest, exiting } = *self.process(who);
        Word(self.world.consumer(who).status as u64)
            .records(self.hand(who))
            .records(uncommitted)
            .records(failed)
            .bits(4, past_highest)
            .bits(1, exiting)
    }
}

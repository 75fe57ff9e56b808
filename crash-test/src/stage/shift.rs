//! A real log starts at 0, so a scenario that starts far above it is played lower down.

use anyhow::Result;
use offset_lab::model::{Offset, OffsetSet};

use super::Interruption;
use crate::peer::Reply;

const MAX_FILLERS: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Shift(u64);

impl Shift {
    pub fn for_log_start(log_start: Offset) -> Shift {
        Shift(log_start.0.saturating_sub(MAX_FILLERS))
    }

    pub fn to_kafka(self, offset: Offset) -> Result<u64> {
        let too_low = Interruption::Undrivable("an offset lies more than 1000 below the log's first");
        Ok(offset.0.checked_sub(self.0).ok_or(too_low)?)
    }

    pub fn to_scenario(self, offset: &str) -> Result<Offset> {
        Ok(Offset(offset.parse::<u64>()? + self.0))
    }

    pub fn offset(self, reply: &Reply, key: &str) -> Result<Option<Offset>> {
        reply.get(key).map(|offset| self.to_scenario(offset)).transpose()
    }

    /// The list must ascend, so that turning it into a set hides neither a repeat nor a reordering.
    pub fn offsets(self, reply: &Reply, key: &str) -> Result<OffsetSet> {
        let mut set = OffsetSet::default();
        for offset in reply.list(key) {
            let offset = self.to_scenario(offset)?;
            anyhow::ensure!(set.last() < Some(offset), "{key} has {offset} after {set}");
            set.insert(offset);
        }
        Ok(set)
    }
}

use crate::model::{Offset, OffsetSet};

/// A set of the checked log's few records, one bit each. A record is named by its index in the log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Records(pub u16);

impl Records {
    pub fn of(offsets: &OffsetSet, log_start: Offset) -> Records {
        let bit = |offset: Offset| 1 << offset.minus(log_start);
        Records(offsets.spans().iter().map(|span| bit(span.end) - bit(span.start)).sum())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn insert(&mut self, record: u8) {
        self.0 |= 1 << record;
    }

    pub fn remove(&mut self, record: u8) {
        self.0 &= !(1 << record);
    }

    pub fn clear(&mut self) {
        self.0 = 0;
    }

    #[must_use]
    pub fn without(self, other: Records) -> Records {
        Records(self.0 & !other.0)
    }

    /// Lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self.remove(lowest);
            Some(lowest)
        })
    }
}

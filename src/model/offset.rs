use std::fmt;

use serde::Serialize;

/// A place in the partition: a record's own number, or the gap just before that record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Offset(pub u64);

impl Offset {
    /// The largest integer that JavaScript and JSON readers hold exactly.
    pub const MAX: Offset = Offset((1 << 53) - 1);

    pub fn next(self) -> Offset {
        self.plus(1)
    }

    pub fn plus(self, count: u64) -> Offset {
        Offset(self.0 + count)
    }

    /// How far this offset is past `other`; negative when it is before it.
    pub fn minus(self, other: Offset) -> i64 {
        self.0 as i64 - other.0 as i64
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The offsets from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: Offset,
    pub end: Offset,
}

impl Span {
    pub fn new(start: Offset, end: Offset) -> Span {
        Span { start, end }
    }

    pub fn one(offset: Offset) -> Span {
        Span::new(offset, offset.next())
    }

    pub fn before(end: Offset) -> Span {
        Span::new(Offset(0), end)
    }

    pub fn onward(start: Offset) -> Span {
        Span::new(start, Offset::MAX.next())
    }

    pub fn len(self) -> u64 {
        self.end.0.saturating_sub(self.start.0)
    }

    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    pub fn contains(self, offset: Offset) -> bool {
        self.start <= offset && offset < self.end
    }

    #[must_use]
    pub fn overlap(self, other: Span) -> Span {
        Span::new(self.start.max(other.start), self.end.min(other.end))
    }

    /// The highest offset of a span that is not empty.
    pub fn last(self) -> Offset {
        Offset(self.end.0 - 1)
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Offset> {
        (self.start.0..self.end.0).map(Offset)
    }
}

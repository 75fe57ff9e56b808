use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use super::{Offset, Span};

/// A set of offsets held as sorted spans that never touch, so that its cost follows the number of
/// holes and not the number of records.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct OffsetSet(SmallVec<[Span; 2]>);

/// A derived clone would copy span by span, and the checker clones a world for every move.
impl Clone for OffsetSet {
    fn clone(&self) -> Self {
        OffsetSet(match self.0[..] {
            [] => SmallVec::new(),
            [only] => SmallVec::from_buf_and_len([only; 2], 1),
            [first, second] => SmallVec::from_buf([first, second]),
            _ => SmallVec::from_slice(&self.0),
        })
    }
}

impl OffsetSet {
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> u64 {
        self.0.iter().map(|span| span.len()).sum()
    }

    pub fn first(&self) -> Option<Offset> {
        self.0.first().map(|span| span.start)
    }

    pub fn last(&self) -> Option<Offset> {
        self.0.last().map(|span| span.last())
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Offset> + '_ {
        self.0.iter().flat_map(|span| span.iter())
    }

    pub fn contains(&self, offset: Offset) -> bool {
        match self.0[..] {
            [] => false,
            [only] => only.contains(offset),
            _ => self.first_missing(Span::one(offset)).is_none(),
        }
    }

    /// The lowest offset of `span` that is not in the set.
    pub fn first_missing(&self, span: Span) -> Option<Offset> {
        match self.spans_from(span.start).first() {
            Some(held) if held.start <= span.start => (held.end < span.end).then_some(held.end),
            _ => Some(span.start),
        }
    }

    /// The spans that hold an offset at or after `offset`.
    pub fn spans_from(&self, offset: Offset) -> &[Span] {
        &self.0[self.0.partition_point(|held| held.end <= offset)..]
    }

    pub fn insert(&mut self, offset: Offset) {
        self.insert_span(Span::one(offset));
    }

    pub fn remove(&mut self, offset: Offset) {
        self.remove_span(Span::one(offset));
    }

    pub fn insert_span(&mut self, span: Span) {
        if span.is_empty() {
            return;
        }
        let from = self.0.partition_point(|held| held.end < span.start);
        let to = self.0.partition_point(|held| held.start <= span.end);
        if from == to {
            return self.0.insert(from, span);
        }
        self.0[from] = Span::new(span.start.min(self.0[from].start), span.end.max(self.0[to - 1].end));
        if to > from + 1 {
            self.0.drain(from + 1..to);
        }
    }

    pub fn remove_span(&mut self, span: Span) {
        let from = self.0.partition_point(|held| held.end <= span.start);
        let to = self.0.partition_point(|held| held.start < span.end);
        if span.is_empty() || from == to {
            return;
        }
        let head = Span::new(self.0[from].start, span.start);
        let tail = Span::new(span.end, self.0[to - 1].end);
        if to > from + 1 {
            self.0.drain(from + 1..to);
        }
        match (head.is_empty(), tail.is_empty()) {
            (true, true) => _ = self.0.remove(from),
            (true, false) => self.0[from] = tail,
            (false, true) => self.0[from] = head,
            (false, false) => {
                self.0[from] = head;
                self.0.insert(from + 1, tail);
            }
        }
    }

    pub fn add(&mut self, other: &OffsetSet) {
        for span in other.spans() {
            self.insert_span(*span);
        }
    }

    pub fn subtract(&mut self, other: &OffsetSet) {
        if !other.is_empty() {
            *self = self.without(other);
        }
    }

    #[must_use]
    pub fn without(&self, other: &OffsetSet) -> OffsetSet {
        let mut rest = OffsetSet(SmallVec::with_capacity(self.0.len()));
        for span in self.spans() {
            let mut start = span.start;
            for hole in other.spans_from(start).iter().take_while(|hole| hole.start < span.end) {
                rest.push(Span::new(start, hole.start));
                start = hole.end;
            }
            rest.push(Span::new(start, span.end));
        }
        rest
    }

    #[must_use]
    pub fn intersection(&self, other: &OffsetSet) -> OffsetSet {
        let mut both = OffsetSet::default();
        for span in other.spans() {
            for held in self.spans_from(span.start).iter().take_while(|held| held.start < span.end) {
                both.push(held.overlap(*span));
            }
        }
        both
    }

    #[must_use]
    pub fn within(&self, span: Span) -> OffsetSet {
        let from = if span.is_empty() { &[] } else { self.spans_from(span.start) };
        let mut inside =
            SmallVec::<[Span; 2]>::from_slice(&from[..from.partition_point(|held| held.start < span.end)]);
        if let Some(first) = inside.first_mut() {
            first.start = first.start.max(span.start);
        }
        if let Some(last) = inside.last_mut() {
            last.end = last.end.min(span.end);
        }
        OffsetSet(inside)
    }

    /// Appends a span that the caller knows to lie past all the others.
    fn push(&mut self, span: Span) {
        if !span.is_empty() {
            self.0.push(span);
        }
    }
}

impl From<Span> for OffsetSet {
    fn from(span: Span) -> Self {
        let mut set = OffsetSet::default();
        set.push(span);
        set
    }
}

impl From<&[Span]> for OffsetSet {
    fn from(spans: &[Span]) -> Self {
        let mut set = OffsetSet::default();
        for span in spans {
            set.insert_span(*span);
        }
        set
    }
}

impl Serialize for OffsetSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

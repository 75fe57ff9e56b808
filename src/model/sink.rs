use super::{Log, Offset, OffsetSet, SinkKind, Span, WriteEffect};

/// The database, and the dead-letter topic beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sink {
    pub kind: SinkKind,
    pub rows: u64,
    /// The offset kept next to the rows, under [`SinkKind::OffsetInSink`].
    pub saved_offset: Option<Offset>,
    /// Records that were themselves written.
    pub written: OffsetSet,
    /// Records whose event has a row, whichever of its copies was written.
    pub covered: OffsetSet,
    pub duplicated: OffsetSet,
    pub absorbed: OffsetSet,
    pub dead_lettered: OffsetSet,
}

impl Sink {
    pub(super) fn new(kind: SinkKind, written: OffsetSet) -> Sink {
        Sink {
            kind,
            rows: written.len(),
            saved_offset: written.last().filter(|_| kind == SinkKind::OffsetInSink).map(Offset::next),
            covered: written.clone(),
            written,
            duplicated: OffsetSet::default(),
            absorbed: OffsetSet::default(),
            dead_lettered: OffsetSet::default(),
        }
    }

    pub(super) fn write(&mut self, offset: Offset, log: &Log) -> WriteEffect {
        self.written.insert(offset);
        if self.kind == SinkKind::OffsetInSink {
            self.saved_offset = Some(offset.next());
        }
        if !self.covered.contains(offset) {
            match log.copies(offset) {
                Some(copies) => self.covered.add(copies),
                None => self.covered.insert(offset),
            }
            self.rows += 1;
            WriteEffect::FirstRow
        } else if self.kind == SinkKind::Upsert {
            self.absorbed.insert(offset);
            WriteEffect::Absorbed
        } else {
            self.duplicated.insert(offset);
            self.rows += 1;
            WriteEffect::Duplicate
        }
    }

    /// A resend of an event that already has a row is covered from the moment it is produced.
    pub(super) fn cover_resends(&mut self, produced: Span, log: &Log) {
        for offset in produced.iter() {
            let original = log.copies(offset).and_then(OffsetSet::first);
            if original.is_some_and(|original| self.covered.contains(original)) {
                self.covered.insert(offset);
            }
        }
    }
}

use super::names::{NameId, Names};
use super::{Impossible, Isolation, Offset, OffsetSet, Produce, ResetPolicy, Span};

/// Records and markers ever appended, deleted ones included.
pub const MAX_LOG_ENTRIES: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Record,
    /// A record of the transaction that is still open.
    Open,
    Aborted,
    CommitMarker,
    AbortMarker,
}

/// `None` for a key or an event means the record's own, which no other record shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    kind: EntryKind,
    key: Option<NameId>,
    event: Option<NameId>,
}

/// The partition. It remembers what retention and compaction removed, so that the audit can name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    first: Offset,
    start: Offset,
    entries: Vec<Entry>,
    keys: Names,
    events: Names,
    /// Records that are neither aborted nor compacted away; retention does not touch this set.
    live: OffsetSet,
    aborted: OffsetSet,
    compacted: OffsetSet,
    open_transaction: Option<Offset>,
    cleaned_until: Offset,
}

impl Log {
    pub(super) fn new(records: Span) -> Log {
        Log {
            first: records.start,
            start: records.start,
            entries: vec![Entry { kind: EntryKind::Record, key: None, event: None }; records.len() as usize],
            keys: Names::default(),
            events: Names::default(),
            live: records.into(),
            aborted: OffsetSet::default(),
            compacted: OffsetSet::default(),
            open_transaction: None,
            cleaned_until: records.start,
        }
    }

    pub fn start(&self) -> Offset {
        self.start
    }

    pub fn end(&self) -> Offset {
        self.first.plus(self.entries.len() as u64)
    }

    /// Every offset that the scenario's log has had.
    pub fn history(&self) -> Span {
        Span::new(self.first, self.end())
    }

    /// Whether a fetch at this position is in range. The log end is: it waits for the next record.
    pub fn accepts(&self, position: Offset) -> bool {
        self.start <= position && position <= self.end()
    }

    /// Records that are neither aborted nor compacted away, including those that retention deleted.
    pub fn live(&self) -> &OffsetSet {
        &self.live
    }

    /// The records that a poll under `isolation` can deliver, now or once their transaction commits.
    pub fn deliverable(&self, isolation: Isolation) -> OffsetSet {
        let mut records = self.live.clone();
        if isolation == Isolation::ReadUncommitted {
            records.add(&self.aborted.without(&self.compacted));
        }
        records
    }

    pub fn aborted(&self) -> &OffsetSet {
        &self.aborted
    }

    pub fn compacted(&self) -> &OffsetSet {
        &self.compacted
    }

    /// The first offset of the open transaction.
    pub fn open_transaction(&self) -> Option<Offset> {
        self.open_transaction
    }

    pub fn kind(&self, offset: Offset) -> Option<EntryKind> {
        self.entry(offset).map(|entry| entry.kind)
    }

    /// The key that the scenario gave this record.
    pub fn key(&self, offset: Offset) -> Option<&str> {
        Some(self.keys.name(self.entry(offset)?.key?))
    }

    pub fn event_id(&self, offset: Offset) -> String {
        match self.entry(offset).and_then(|entry| entry.event) {
            Some(id) => self.events.name(id).to_owned(),
            None => own_event_id(offset),
        }
    }

    /// All the records that carry this record's event, where the scenario named that event.
    pub fn copies(&self, offset: Offset) -> Option<&OffsetSet> {
        Some(self.events.carriers(self.entry(offset)?.event?))
    }

    pub fn readable_end(&self, isolation: Isolation) -> Offset {
        match (isolation, self.open_transaction) {
            (Isolation::ReadCommitted, Some(first)) => first.max(self.start),
            _ => self.end(),
        }
    }

    /// Where `auto.offset.reset` sends a consumer that has no valid position.
    pub fn reset_position(&self, policy: ResetPolicy, isolation: Isolation) -> Option<Offset> {
        match policy {
            ResetPolicy::Earliest => Some(self.start),
            ResetPolicy::Latest => Some(self.readable_end(isolation)),
            ResetPolicy::None => None,
        }
    }

    /// Reads up to `cap` records from a valid position, and gives the position after them.
    pub(super) fn read(&self, position: Offset, cap: u32, isolation: Isolation) -> (OffsetSet, Offset) {
        let end = self.readable_end(isolation);
        let mut records = OffsetSet::default();
        let mut room = cap;
        for offset in Span::new(position, end).iter().filter(|offset| self.delivers(*offset, isolation)) {
            records.insert(offset);
            room -= 1;
            if room == 0 {
                return (records, offset.next());
            }
        }
        (records, position.max(end))
    }

    fn delivers(&self, offset: Offset, isolation: Isolation) -> bool {
        let visible = match self.kind(offset) {
            Some(EntryKind::Record | EntryKind::Open) => true,
            Some(EntryKind::Aborted) => isolation == Isolation::ReadUncommitted,
            _ => false,
        };
        visible && !self.compacted.contains(offset)
    }

    pub(super) fn room_for(&self, count: u32) -> Result<(), Impossible> {
        if self.entries.len() as u64 + u64::from(count) > MAX_LOG_ENTRIES.into() {
            Err(Impossible::LogFull)
        } else if self.end().plus(count.into()) > Offset::MAX {
            Err(Impossible::OffsetsExhausted)
        } else {
            Ok(())
        }
    }

    pub(super) fn append(&mut self, batch: &Produce, transactional: bool) -> Span {
        let added = Span::new(self.end(), self.end().plus(batch.count.into()));
        let key = batch.key.as_deref().map(|key| self.keys.intern(key));
        let given_event = batch.event.as_deref().map(|event| self.intern_event(event));
        let kind = if transactional { EntryKind::Open } else { EntryKind::Record };
        for offset in added.iter() {
            let event = given_event.or_else(|| self.claimed_event(offset));
            if let Some(id) = key {
                self.keys.attach(id, offset);
            }
            if let Some(id) = event {
                self.events.attach(id, offset);
            }
            self.entries.push(Entry { kind, key, event });
        }
        if transactional {
            self.open_transaction.get_or_insert(added.start);
        }
        self.live.insert_span(added);
        added
    }

    /// Naming `e42` is a resend of record 42, if that record has its own event.
    fn intern_event(&mut self, name: &str) -> NameId {
        let id = self.events.intern(name);
        let original = name.strip_prefix('e').and_then(|number| number.parse().ok()).map(Offset);
        if let Some(original) = original.filter(|original| own_event_id(*original) == name)
            && let Some(index) = self.index(original)
            && let entry @ Entry { event: None, .. } = &mut self.entries[index]
            && !matches!(entry.kind, EntryKind::CommitMarker | EntryKind::AbortMarker)
        {
            entry.event = Some(id);
            self.events.attach(id, original);
        }
        id
    }

    /// The event that an earlier record already took this offset's own id for.
    fn claimed_event(&self, offset: Offset) -> Option<NameId> {
        if self.events.is_empty() { None } else { self.events.find(&own_event_id(offset)) }
    }

    /// Settles the open transaction's records and appends its marker.
    pub(super) fn end_transaction(&mut self, abort: bool) -> Offset {
        let marker = self.end();
        for offset in Span::new(self.open_transaction.take().unwrap_or(marker), marker).iter() {
            let entry = &mut self.entries[offset.minus(self.first) as usize];
            match entry.kind {
                EntryKind::Open if abort => {
                    entry.kind = EntryKind::Aborted;
                    self.live.remove(offset);
                    self.aborted.insert(offset);
                }
                EntryKind::Open => entry.kind = EntryKind::Record,
                _ => {}
            }
        }
        let kind = if abort { EntryKind::AbortMarker } else { EntryKind::CommitMarker };
        self.entries.push(Entry { kind, key: None, event: None });
        marker
    }

    pub(super) fn delete_before(&mut self, offset: Offset) -> Span {
        let deleted = Span::new(self.start, self.start.max(offset));
        self.start = deleted.end;
        deleted
    }

    /// Like Kafka's cleaner, it looks at each offset once and leaves the active segment alone.
    pub(super) fn compact(&mut self) -> OffsetSet {
        let active_segment = Offset(self.end().0.saturating_sub(1));
        let limit = self.open_transaction.unwrap_or(active_segment);
        let mut removed = OffsetSet::default();
        for offset in Span::new(self.cleaned_until.max(self.start), limit).iter() {
            if self.aborted.contains(offset) {
                removed.insert(offset);
            } else if let Some(older) = self.previous_of_key(offset) {
                removed.insert(older);
                self.live.remove(older);
            }
        }
        self.cleaned_until = self.cleaned_until.max(limit);
        self.compacted.add(&removed);
        removed
    }

    fn previous_of_key(&self, offset: Offset) -> Option<Offset> {
        let spans = self.keys.carriers(self.entry(offset)?.key?).spans();
        let earlier = spans[..spans.partition_point(|span| span.start < offset)].iter().rev();
        earlier
            .flat_map(|span| Span::new(span.start, span.end.min(offset)).iter().rev())
            .take_while(|older| *older >= self.start)
            .find(|older| !self.aborted.contains(*older))
    }

    fn index(&self, offset: Offset) -> Option<usize> {
        self.history().contains(offset).then(|| offset.minus(self.first) as usize)
    }

    fn entry(&self, offset: Offset) -> Option<&Entry> {
        self.index(offset).map(|index| &self.entries[index])
    }
}

fn own_event_id(offset: Offset) -> String {
    format!("e{offset}")
}

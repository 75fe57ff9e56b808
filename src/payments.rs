//! Records as payments, so that a lost or doubled one shows as money.

use crate::audit::Audit;
use crate::model::{Event, Log, Offset, World, WriteEffect};

/// How many rows each record's writes have added.
#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    first: Offset,
    rows: Vec<u32>,
}

/// The database's sum, against what it should be by now. Records that may still arrive count for neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub actual: u64,
    pub missing: u64,
    pub extra: u64,
}

impl Totals {
    pub fn right(self) -> u64 {
        self.actual + self.missing - self.extra
    }
}

/// It follows from the event id, so that a resend is the same payment.
pub fn amount(log: &Log, offset: Offset) -> u64 {
    let number = match log.copies(offset) {
        None => offset.0,
        Some(_) => {
            let id = log.event_id(offset);
            let built_in = id.strip_prefix('e').and_then(|number| number.parse().ok());
            built_in.unwrap_or_else(|| id.bytes().map(u64::from).sum())
        }
    };
    (number % 9 * 7 % 9 + 1) * 10
}

impl Ledger {
    /// Counts the rows that a scenario starts with.
    pub fn new(world: &World) -> Ledger {
        let mut ledger = Ledger { first: world.log().history().start, rows: Vec::new() };
        world.sink().written.iter().for_each(|offset| ledger.add_row(offset));
        ledger
    }

    pub fn record(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Wrote(offset, WriteEffect::FirstRow | WriteEffect::Duplicate) = event {
                self.add_row(*offset);
            }
        }
    }

    fn add_row(&mut self, offset: Offset) {
        let index = offset.minus(self.first) as usize;
        self.rows.resize(self.rows.len().max(index + 1), 0);
        self.rows[index] += 1;
    }

    pub fn rows(&self, offset: Offset) -> u64 {
        let index = usize::try_from(offset.minus(self.first)).ok();
        index.and_then(|index| self.rows.get(index)).map_or(0, |rows| u64::from(*rows))
    }

    pub fn totals(&self, world: &World, audit: &Audit) -> Totals {
        let log = world.log();
        let mut totals = Totals::default();
        for offset in log.history().iter() {
            let is_due =
                |copy, rows| (rows > 0 || audit.lost.contains(copy)) && !log.aborted().contains(copy);
            let (rows, due) = match log.copies(offset) {
                None => (self.rows(offset), is_due(offset, self.rows(offset))),
                Some(copies) if copies.first() == Some(offset) => {
                    let rows = copies.iter().map(|copy| self.rows(copy)).sum();
                    (rows, copies.iter().any(|copy| is_due(copy, rows)))
                }
                Some(_) => continue,
            };
            let due = u64::from(due);
            let amount = amount(log, offset);
            totals.actual += rows * amount;
            totals.missing += due.saturating_sub(rows) * amount;
            totals.extra += rows.saturating_sub(due) * amount;
        }
        totals
    }
}

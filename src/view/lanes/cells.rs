//! What each lane shows in one column.

use super::Scene;
use super::outcome::Worst;
use crate::board::BoardIntent;
use crate::model::{Action, EntryKind, Offset, OffsetSet, Selection, Span, Step, Who};
use crate::payments;
use crate::text::Arg;
use crate::view::shorten;
use crate::writes::Writes;

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub column: usize,
    pub look: Look,
    pub title: String,
    pub lines: Vec<String>,
    /// The last step brought it here.
    pub fresh: bool,
    pub selected: bool,
    pub press: Option<Press>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub intent: BoardIntent,
    pub label: String,
    /// Only some cells are tab stops, so that the buttons are never far away.
    pub tab_stop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Record,
    /// A transaction marker, or a record of an open or aborted transaction.
    Muted,
    /// Nothing is here: not yet, not any more, or not written.
    Absent,
    InHand,
    /// It left the hand unwritten.
    Dropped,
    Row,
    /// Rows that should not be there.
    Surplus,
}

pub(super) fn row(columns: &[Span], cell: &dyn Fn(usize, Span) -> Option<Cell>) -> Vec<Cell> {
    let placed = |(column, span): (usize, &Span)| Some(Cell { column, ..cell(column, *span)? });
    columns.iter().enumerate().filter_map(placed).collect()
}

/// The digits that tell an offset from its neighbours.
pub(super) fn short(offset: Offset) -> String {
    let digits = offset.text();
    if digits.len() > 6 { ["…", &digits[digits.len() - 4..]].concat() } else { digits }
}

fn cell(look: Look, offsets: Span, line: &str) -> Cell {
    let mut lines = vec![line.to_owned()];
    let mut title = short(offsets.start);
    if offsets.len() > 1 {
        let last = ["–", &short(offsets.last())].concat();
        if title.len() > 2 { lines.insert(0, last) } else { title += &last }
    }
    Cell { column: 0, look, title, lines, fresh: false, selected: false, press: None }
}

fn extent(offsets: &OffsetSet) -> Option<Span> {
    Some(Span::new(offsets.first()?, offsets.last()?.next()))
}

impl Scene {
    pub(super) fn log_cell(&self, span: Span, worst: Option<Worst>) -> Option<Cell> {
        let (t, log, offset) = (self.t, self.world.log(), span.start);
        let mut cell = match log.kind(offset) {
            None if offset >= log.end() => return Some(cell(Look::Absent, span, t.cell_not_yet())),
            None => return Some(cell(Look::Absent, span, t.cell_deleted())),
            _ if span.last() < log.start() => cell(Look::Absent, span, t.cell_deleted()),
            _ if span.len() > 1 => cell(Look::Muted, span, &t.cell_folded(&span.len())),
            _ if log.compacted().contains(offset) => cell(Look::Absent, span, t.cell_compacted()),
            Some(EntryKind::CommitMarker) => with_line(cell(Look::Muted, span, "COMMIT"), "marker"),
            Some(EntryKind::AbortMarker) => with_line(cell(Look::Muted, span, "ABORT"), "marker"),
            Some(kind) => {
                let event = shorten(&log.event_id(offset), 8);
                let event = if log.copies(offset).is_none() { ["e", &short(offset)].concat() } else { event };
                match (kind, log.key(offset)) {
                    (EntryKind::Open, _) => with_line(cell(Look::Muted, span, &event), t.cell_open()),
                    (EntryKind::Aborted, _) => with_line(cell(Look::Muted, span, &event), t.cell_aborted()),
                    (_, Some(key)) => {
                        with_line(cell(Look::Record, span, &event), &["key ", &shorten(key, 5)].concat())
                    }
                    _ => {
                        with_line(cell(Look::Record, span, &event), &t.money(&payments::amount(log, offset)))
                    }
                }
            }
        };
        cell.selected = self.selected == Some(offset);
        let entry = self.selected.or(self.touched.first()).or(self.world.position());
        let entry = entry.filter(|entry| log.history().contains(*entry)).unwrap_or(log.history().start);
        cell.press = self.story_press(worst, span.contains(entry));
        Some(cell)
    }

    pub(super) fn hand_cell(&self, who: Who, span: Span) -> Option<Cell> {
        let (t, hand) = (self.t, &self.world.consumer(who).hand);
        let held = hand.within(span);
        let Some(offsets) = extent(&held) else {
            let dropped = self
                .dropped
                .as_ref()
                .filter(|(owner, _)| *owner == who)
                .map(|(_, hand)| (hand, t.cell_dropped()));
            let failed =
                self.world.assignment_of(who).map(|assignment| (&assignment.unfinished, t.cell_failed()));
            let (records, word) = dropped.filter(|(hand, _)| !hand.is_empty()).or(failed)?;
            let gone = records.within(span);
            let word = if gone.len() > 1 { gone.len().text() + "× " + word } else { word.into() };
            return Some(cell(Look::Dropped, extent(&gone)?, &word));
        };
        let mut cell = cell(
            Look::InHand,
            offsets,
            &if held.len() == 1 { t.cell_in_hand().into() } else { t.cell_many_in_hand(&held.len()) },
        );
        cell.fresh = self.touched.contains(offsets.start);
        let offset = offsets.start;
        if held.len() > 1 {
            cell.press = self.story_press(self.worst(offsets), false);
        } else if self.is_interactive()
            && self.options.offer.lets_write(who, offset, hand.first() == Some(offset))
        {
            let intent = BoardIntent::Act(Step::Consumer(who, Action::Write(Selection::one(offset))));
            cell.press = Some(Press { intent, label: t.cell_write(&offset), tab_stop: true });
        }
        Some(cell)
    }

    pub(super) fn sink_cell(&self, span: Span) -> Option<Cell> {
        let (t, sink) = (self.t, self.world.sink());
        let written = sink.written.within(span);
        let rows: u64 = written.iter().map(|offset| self.ledger.rows(offset)).sum();
        let Some(offsets) = extent(&written).filter(|_| rows > 0) else {
            let parked = extent(&sink.dead_lettered.within(span));
            let is_hole = !self.world.log().live().within(span).without(&sink.covered).is_empty()
                && sink.written.last() > Some(span.start);
            return match parked {
                Some(parked) => Some(cell(Look::Absent, parked, t.cell_dead_letter())),
                None => is_hole.then(|| cell(Look::Absent, span, t.cell_no_row())),
            };
        };
        let doubled = !sink.duplicated.within(span).is_empty();
        let count = match rows {
            _ if self.options.writes == Writes::Emails => t.cell_emails(&rows),
            _ if self.options.writes == Writes::Additions => t.cell_additions(&rows),
            // In a fold, a bare count would read as a duplicate.
            2.. if !doubled && rows == offsets.len() => t.cell_row_each().into(),
            _ => t.cell_rows(&rows),
        };
        let mut cell = cell(if doubled { Look::Surplus } else { Look::Row }, offsets, &count);
        cell.fresh = self.touched.contains(offsets.start) && !self.world.in_hand().contains(offsets.start);
        Some(cell)
    }

    /// Opens the story of a record, or of the worst-off record in a fold.
    fn story_press(&self, worst: Option<Worst>, tab_stop: bool) -> Option<Press> {
        let veil = &self.options.veil;
        let Worst { first: offset, .. } = worst.filter(|_| {
            self.is_interactive()
                && self.options.writes == Writes::Rows
                && !veil.verdict
                && !veil.hides_offsets()
        })?;
        let outcome = self.outcome(Span::one(offset), worst);
        let label =
            self.t.cell_story(&offset, &[outcome.word.as_str(), " ", outcome.qualifier].concat().trim());
        Some(Press { intent: BoardIntent::Select(Some(offset)), label, tab_stop })
    }
}

fn with_line(mut cell: Cell, line: &str) -> Cell {
    cell.lines.push(line.to_owned());
    cell
}

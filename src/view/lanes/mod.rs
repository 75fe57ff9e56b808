//! The three lanes as plain data: which offsets get a column, and what stands in each.

mod cells;
mod columns;
pub mod outcome;

use std::rc::Rc;

pub use cells::{Cell, Look, Press};

use super::board::{BoardOptions, Parts};
use super::{Tone, consumer_name};
use crate::audit::Audit;
use crate::board::BoardState;
use crate::keyword::Keyword;
use crate::model::{Client, Event, Offset, OffsetSet, SinkKind, Span, Status, Who, World};
use crate::payments::Ledger;
use crate::readings::Reading;
use crate::text::{Arg, Lang};
use crate::writes::Writes;

/// One moment, ready to be laid out for any width.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    t: Lang,
    world: World,
    audit: Audit,
    ledger: Rc<Ledger>,
    options: BoardOptions,
    selected: Option<Offset>,
    two_consumers: bool,
    /// The records that the last step brought or handled.
    touched: OffsetSet,
    /// The hand that the last step destroyed.
    dropped: Option<(Who, OffsetSet)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lanes {
    pub description: &'static str,
    pub columns: Vec<Span>,
    pub kafka: Lane,
    /// The consumers' memory, then the database.
    pub bands: Vec<Lane>,
    pub outcome_title: &'static str,
    /// One for each column; `None` while the verdict is hidden.
    pub outcomes: Option<Vec<outcome::Outcome>>,
    /// The lag, between two boundaries.
    pub lag: Option<(usize, usize, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    pub kind: LaneKind,
    pub title: String,
    pub captions: Vec<(Tone, String)>,
    pub cells: Vec<Cell>,
    pub markers: Vec<Marker>,
    /// Keeps a line free for a marker, so that the lane does not change height when it comes.
    pub has_marker_row: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneKind {
    Kafka,
    Memory,
    Stopped,
    Database,
}

/// An offset that sits between records: on the left edge of column `boundary`.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    pub kind: MarkerKind,
    pub boundary: usize,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkerKind {
    Committed,
    Position,
    Safe,
    LogEnd,
    LogStart,
    Stored,
    Saved,
}

impl Scene {
    pub fn new(
        t: Lang,
        board: &BoardState,
        audit: Audit,
        options: BoardOptions,
        selected: Option<Offset>,
    ) -> Scene {
        let timeline = &board.timeline;
        let events = &timeline.now().events;
        let moves_records = !matches!(events[..], [Event::Committed { .. } | Event::Stored(_)]);
        Scene {
            t,
            world: timeline.world().clone(),
            audit,
            ledger: timeline.ledger().clone(),
            options,
            selected,
            two_consumers: board.actor == Who::B || timeline.scenario().has_two_consumers(),
            touched: if moves_records {
                timeline.subject(timeline.at()).clone()
            } else {
                OffsetSet::default()
            },
            dropped: events.iter().find_map(|event| match event {
                Event::Left { who, dropped, .. } => Some((*who, dropped.clone())),
                _ => None,
            }),
        }
    }

    pub fn lanes(&self, most_columns: usize) -> Lanes {
        let (t, world, veil) = (self.t, &self.world, &self.options.veil);
        let offsets = self.marker_offsets();
        let cuts = columns::cuts(self, &offsets, most_columns);
        let columns: Vec<Span> = cuts.windows(2).map(|pair| Span::new(pair[0], pair[1])).collect();
        let worst: Vec<_> = columns.iter().map(|span| self.worst(*span)).collect();
        let outcomes = columns.iter().zip(&worst).map(|(span, worst)| self.outcome(*span, *worst));
        let boundary = |offset: Offset| cuts.partition_point(|cut| *cut < offset);
        let markers = |kinds: &[MarkerKind]| -> Vec<Marker> {
            let wanted = offsets.iter().filter(|(kind, _)| kinds.contains(kind));
            wanted
                .map(|&(kind, at)| Marker {
                    kind,
                    boundary: boundary(at),
                    label: self.marker_label(kind, at),
                })
                .collect()
        };

        let kafka = Lane {
            kind: LaneKind::Kafka,
            title: "Kafka".into(),
            captions: vec![(Tone::Plain, t.lane_partition(&self.options.partition))],
            cells: cells::row(&columns, &|column, span| self.log_cell(span, worst[column])),
            markers: {
                use MarkerKind::{Committed, LogEnd, LogStart, Position, Safe};
                markers(&[Committed, Position, Safe, LogEnd, LogStart])
            },
            has_marker_row: false,
        };
        let mut bands = Vec::new();
        for who in &Who::ALL[..1 + usize::from(self.two_consumers)] {
            let stopped = world.consumer(*who).status == Status::Stopped;
            bands.push(Lane {
                kind: if stopped { LaneKind::Stopped } else { LaneKind::Memory },
                title: if self.two_consumers { consumer_name(t, *who, true) } else { "Consumer".into() },
                captions: self.consumer_captions(*who),
                cells: cells::row(&columns, &|_, span| self.hand_cell(*who, span)),
                markers: markers(if world.owner() == Some(*who) { &[MarkerKind::Stored] } else { &[] }),
                has_marker_row: world.client() == Client::Librdkafka,
            });
        }
        let (title, captions) = match self.options.writes {
            Writes::Rows => ("Database", self.totals()),
            Writes::Additions => (t.lane_balance(), self.totals()),
            Writes::Emails => ("Email", Vec::new()),
        };
        bands.push(Lane {
            kind: LaneKind::Database,
            title: title.into(),
            captions,
            cells: cells::row(&columns, &|_, span| self.sink_cell(span)),
            markers: markers(&[MarkerKind::Saved]),
            has_marker_row: world.sink().kind == SinkKind::OffsetInSink,
        });

        let log_end = world.log().end();
        let shows_lag = ![Reading::Lag, Reading::Committed, Reading::LogEnd].iter().any(|r| veil.hides(*r));
        let lag = world.committed().filter(|committed| shows_lag && *committed != log_end);
        Lanes {
            description: t.lanes_description(),
            kafka,
            bands,
            outcome_title: t.lane_outcome(),
            outcomes: (!veil.verdict).then(|| outcomes.collect()),
            lag: lag.map(|from| (boundary(from), boundary(log_end), t.marker_lag(&log_end.minus(from)))),
            columns,
        }
    }

    fn is_interactive(&self) -> bool {
        self.options.parts != Parts::Picture
    }

    fn marker_offsets(&self) -> Vec<(MarkerKind, Offset)> {
        let (world, log) = (&self.world, self.world.log());
        let assignment = world.assignment();
        // The safe offset earns a marker once there is a hole behind the position.
        let safe = assignment.and_then(|a| a.safe()).filter(|safe| {
            let passed = world.committed() > Some(*safe) || world.sink().written.last() > Some(*safe);
            passed && Some(*safe) != world.position()
        });
        let log_start = Some(log.start()).filter(|start| {
            *start > log.history().start || Some(*start) > world.committed().or(Some(*start))
        });
        let candidates = [
            (MarkerKind::Committed, Reading::Committed, world.committed()),
            (MarkerKind::Position, Reading::Position, world.position()),
            (MarkerKind::Safe, Reading::Safe, safe),
            (MarkerKind::LogEnd, Reading::LogEnd, Some(log.end())),
            (MarkerKind::LogStart, Reading::LogStart, log_start),
            (MarkerKind::Stored, Reading::Position, assignment.and_then(|a| a.stored)),
            (MarkerKind::Saved, Reading::Rows, world.sink().saved_offset),
        ];
        let shown = candidates.into_iter().filter(|(_, reading, _)| !self.options.veil.hides(*reading));
        shown.filter_map(|(kind, _, offset)| Some((kind, offset?))).collect()
    }

    fn marker_label(&self, kind: MarkerKind, offset: Offset) -> String {
        let t = self.t;
        let name = match kind {
            MarkerKind::Committed => "committed",
            MarkerKind::Position => "position",
            MarkerKind::LogEnd => "log end",
            MarkerKind::LogStart => "log start",
            MarkerKind::Stored => "stored",
            MarkerKind::Safe => t.marker_safe(),
            MarkerKind::Saved => t.marker_saved(),
        };
        [name, " ", &cells::short(offset)].concat()
    }

    fn consumer_captions(&self, who: Who) -> Vec<(Tone, String)> {
        let t = self.t;
        let assignment = self.world.assignment_of(who);
        let status = match self.world.consumer(who).status {
            Status::Stopped => (Tone::Bad, t.lane_stopped()),
            Status::Evicted => (Tone::Warn, t.lane_evicted()),
            Status::Member if !self.two_consumers => (Tone::Plain, t.lane_memory()),
            Status::Member if assignment.is_some() => (Tone::Plain, t.lane_owner()),
            Status::Member => (Tone::Plain, t.lane_idle()),
        };
        let due =
            assignment.filter(|assignment| assignment.tick_due).map(|_| (Tone::Warn, t.lane_tick_due()));
        [status].into_iter().chain(due).map(|(tone, caption)| (tone, caption.text())).collect()
    }

    fn totals(&self) -> Vec<(Tone, String)> {
        let t = self.t;
        let totals = self.ledger.totals(&self.world, &self.audit);
        let mut captions = vec![(Tone::Plain, t.lane_total(&t.money(&totals.actual)))];
        if !self.options.veil.verdict {
            captions.push(match (totals.missing, totals.extra) {
                (0, 0) => (Tone::Good, t.lane_total_right().into()),
                (missing, extra) if missing == extra => (Tone::Bad, t.lane_total_by_luck().into()),
                _ => (Tone::Bad, t.lane_total_wrong(&t.money(&totals.right()))),
            });
        }
        captions
    }
}

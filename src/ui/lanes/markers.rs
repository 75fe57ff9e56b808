//! The offsets that sit between records, and the lag between two of them.

use super::Drawing;
use super::paint::{self, Anchor};
use crate::ui::html::{El, el};
use crate::view::lanes::{Lane, Marker, MarkerKind};

const FLAG_HEIGHT: i32 = 22;

/// The stretches of one row of labels that are taken.
struct LabelRow {
    width: i32,
    taken: Vec<(i32, i32)>,
}

impl LabelRow {
    fn is_free(&self, left: i32, width: i32) -> bool {
        let clear = self.taken.iter().all(|(from, to)| left + width <= *from || left >= *to);
        clear && left >= 0 && left + width <= self.width
    }

    fn has_room_beside(&self, x: i32, width: i32) -> bool {
        self.is_free(x, width) || self.is_free(x - width, width)
    }

    /// The left edge of a label beside `x`: on the side it likes, else the other, else the nearest gap.
    fn find(&self, x: i32, width: i32, likes_left: bool) -> Option<i32> {
        let mut candidates = if likes_left { vec![x - width, x] } else { vec![x, x - width] };
        candidates.extend(self.taken.iter().flat_map(|(from, to)| [from - width, *to]));
        let distance = |left: &i32| (left - x).max(x - left - width).abs();
        candidates.into_iter().filter(|left| self.is_free(*left, width)).min_by_key(distance)
    }
}

/// The top and the bottom of a marker's line.
type Pole = (i32, i32);

impl Drawing<'_> {
    /// What the broker holds is labelled above the log, and what the consumer holds below it.
    pub(super) fn log_markers(&self, flags_top: i32, top: i32, bottom: i32) -> El {
        let mut rows = [0, 1].map(|_| LabelRow { width: self.grid.width, taken: Vec::new() });
        let (middle, below) = ((top + bottom) / 2, bottom + 10);
        let mut drawn = Vec::new();
        for marker in &self.lanes.kafka.markers {
            let shared = |kind| {
                self.lanes.kafka.markers.iter().any(|m| m.kind == kind && m.boundary == marker.boundary)
            };
            let (x, width) = (self.grid.x(marker.boundary), paint::text_width(&marker.label, 13) + 6);
            let room = |row: &LabelRow| (row.has_room_beside(x, width), row.find(x, width, true).is_some());
            let (above, pole) = match marker.kind {
                MarkerKind::Committed => {
                    (true, (flags_top + 8, if shared(MarkerKind::Position) { middle } else { bottom }))
                }
                MarkerKind::Position => {
                    (false, (if shared(MarkerKind::Committed) { middle } else { top }, below + 14))
                }
                MarkerKind::Safe => (false, (top, below + 18)),
                _ if room(&rows[1]) >= room(&rows[0]) => (true, (flags_top + 4, bottom + 4)),
                _ => (false, (top - 4, below + 18)),
            };
            let row = &mut rows[usize::from(above)];
            // A pole that cannot reach its own label would run through another.
            let pole = if row.has_room_beside(x, width) { pole } else { (top - 4, bottom + 4) };
            drawn.insert(0, self.marker(marker, row, pole, if above { flags_top } else { below }));
        }
        el("g").list(drawn)
    }

    pub(super) fn band_markers(&self, lane: &Lane, top: i32, height: i32) -> El {
        let mut row = LabelRow { width: self.grid.width, taken: Vec::new() };
        let draw = |marker| self.marker(marker, &mut row, (top, height - 5), height - FLAG_HEIGHT - 1);
        el("g").list(lane.markers.iter().map(draw).collect())
    }

    fn marker(&self, marker: &Marker, row: &mut LabelRow, (top, bottom): Pole, label_top: i32) -> El {
        let (name, colour, is_flag, likes_left) = match marker.kind {
            MarkerKind::Committed => ("committed", "committed", true, true),
            MarkerKind::Position => ("position", "position", true, false),
            MarkerKind::Safe => ("safe", "good", false, true),
            MarkerKind::LogEnd => ("log-end", "ink", false, true),
            MarkerKind::LogStart => ("log-start", "ink", false, false),
            MarkerKind::Stored => ("stored", "position", false, false),
            MarkerKind::Saved => ("saved", "good", false, false),
        };
        let (pen, x) = (self.pen, self.grid.x(marker.boundary));
        let width = paint::text_width(&marker.label, 13) + if is_flag { 16 } else { 6 };
        // The two flags come first in their rows, so only a plain label can find no place.
        let place = row.find(x, width, likes_left);
        row.taken.extend(place.map(|left| (left, left + width)));
        let left = place.unwrap_or(x) - x;
        // A flag overlaps its pole by a pixel, so that the two read as one shape.
        let flag = is_flag.then(|| pen.rect([left - 1, label_top, width + 2, FLAG_HEIGHT], colour));
        let label = pen.text(
            left + width / 2,
            label_top + 15,
            12,
            if is_flag { "surface" } else { colour },
            Anchor::Middle,
        );
        paint::moved(el("g"), x, 0)
            .key(name)
            .fixed("class", "slides")
            .fixed("data-marker", name)
            .child(pen.upright(top, bottom, colour).when(
                marker.kind == MarkerKind::Safe,
                "stroke-dasharray",
                "3 3",
            ))
            .maybe(flag)
            .maybe(place.map(|_| label.when(is_flag, "font-weight", "700").text(&marker.label)))
    }

    pub(super) fn lag(&self, cells_top: i32) -> Option<El> {
        let (from, to, label) = self.lanes.lag.as_ref()?;
        let (left, right) = (self.grid.x(*from.min(to)), self.grid.x(*from.max(to)));
        let (pen, y, middle) = (self.pen, cells_top - 11, (left + right) / 2);
        let width = paint::text_width(label, 12) + 10;
        let bracket = pen.stroke(
            el("line").number("x1", left).number("x2", right).number("y1", y).number("y2", y),
            "edge",
        );
        Some(
            el("g")
                .fixed("data-marker", "lag")
                .child(bracket)
                .child(pen.rect([middle - width / 2, y - 8, width, 16], "surface"))
                .child(pen.text(middle, y + 4, 12, "muted", Anchor::Middle).text(label)),
        )
    }
}

//! The lanes as one SVG. It uses attributes only, so the same markup serves the page, a page under a
//! strict CSP, and a picture in a slide.

mod cells;
mod markers;
pub(super) mod paint;

pub use paint::Palette;
use paint::{Anchor, Pen};
use yew::Callback;

use super::html::{El, el};
use crate::board::BoardIntent;
use crate::text::Arg;
use crate::view::lanes::{Lane, LaneKind, Lanes, Scene};
use crate::view::{Fit, Tone};

/// Where things go across the picture.
struct Grid {
    width: i32,
    /// Whether lane titles stand to the left of the cells, and not above them.
    side_titles: bool,
    left: i32,
    pitch: i32,
}

impl Grid {
    fn new(fit: Fit, columns: usize) -> Grid {
        let (width, side_titles) = (width(fit), matches!(fit, Fit::Medium | Fit::Wide));
        let (left, right) = if side_titles { (116, 6) } else { (4, 4) };
        Grid { width, side_titles, left, pitch: ((width - left - right) / columns.max(1) as i32).min(74) }
    }

    fn x(&self, boundary: usize) -> i32 {
        self.left + self.pitch * boundary as i32
    }
}

pub fn width(fit: Fit) -> i32 {
    match fit {
        Fit::Narrow => 320,
        Fit::Column => 500,
        Fit::Medium => 660,
        Fit::Wide => 866,
    }
}

pub fn draw(scene: &Scene, fit: Fit, palette: Palette, send: &Callback<BoardIntent>) -> El {
    let (lanes, height) = group(scene, fit, palette, send);
    paint::canvas(width(fit), height).fixed("class", "lanes").child(lanes)
}

/// The lanes as an SVG group, and its height.
pub fn group(scene: &Scene, fit: Fit, palette: Palette, send: &Callback<BoardIntent>) -> (El, i32) {
    let lanes = scene.lanes(match fit {
        Fit::Narrow => 6,
        Fit::Column => 9,
        Fit::Medium => 10,
        Fit::Wide => 13,
    });
    let drawing =
        Drawing { grid: Grid::new(fit, lanes.columns.len()), pen: Pen(palette), lanes: &lanes, send };
    let mut svg = el("g").fixed("role", "group").fixed("aria-label", lanes.description);
    let (kafka, mut y) = drawing.kafka();
    svg.push(kafka);
    let mut bands = el("g");
    for lane in &lanes.bands {
        let (band, height) = drawing.band(lane);
        bands.push(paint::moved(band, 0, y));
        y += height + 8;
    }
    (svg.child(bands).child(paint::moved(drawing.outcomes(), 0, y)), y + 30)
}

struct Drawing<'a> {
    grid: Grid,
    pen: Pen,
    lanes: &'a Lanes,
    send: &'a Callback<BoardIntent>,
}

impl Drawing<'_> {
    fn kafka(&self) -> (El, i32) {
        const CELL_HEIGHT: i32 = 60;
        let lane = &self.lanes.kafka;
        let flags_top = if self.grid.side_titles { 0 } else { 22 };
        let cells_top = flags_top + 44;
        let titles = self.titles(lane, if self.grid.side_titles { cells_top + 30 } else { 13 });
        let group = el("g")
            .fixed("data-lane", "kafka")
            .child(titles)
            .maybe(self.lag(cells_top))
            .child(self.cells(lane, cells_top, CELL_HEIGHT))
            .child(self.log_markers(flags_top, cells_top, cells_top + CELL_HEIGHT));
        (group, cells_top + CELL_HEIGHT + 42)
    }

    fn band(&self, lane: &Lane) -> (El, i32) {
        const CELL_HEIGHT: i32 = 48;
        let cells_top = if self.grid.side_titles { 9 } else { 26 };
        let height = cells_top + CELL_HEIGHT + if lane.has_marker_row { 24 } else { 9 };
        let (name, ground) = match lane.kind {
            LaneKind::Database => ("database", "good-soft"),
            LaneKind::Stopped => ("memory", "sunken"),
            _ => ("memory", "position-soft"),
        };
        let group = el("g")
            .fixed("data-lane", name)
            .child(self.pen.rect([0, 0, self.grid.width, height], ground))
            .child(self.titles(lane, if self.grid.side_titles { 33 } else { 18 }))
            .child(self.cells(lane, cells_top, CELL_HEIGHT))
            .child(self.band_markers(lane, cells_top, height));
        (group, height)
    }

    /// Beside the cells, a stack centred on `y`; above them, one line with its baseline at `y`.
    fn titles(&self, lane: &Lane, y: i32) -> El {
        let pen = self.pen;
        let side = self.grid.side_titles;
        let top = if side { y + 4 - 8 * lane.captions.len() as i32 } else { y };
        let mut text = pen
            .text(10, top, 14, "ink", Anchor::Start)
            .child(el("tspan").fixed("font-weight", "700").text(&lane.title));
        for (tone, caption) in &lane.captions {
            let line = pen.fill(el("tspan"), paint::ink(*tone)).fixed("font-size", "12").when(
                *tone == Tone::Bad,
                "font-weight",
                "700",
            );
            text.push(
                if side { line.fixed("x", "10").fixed("dy", "17") } else { line.fixed("dx", "8") }
                    .text(caption),
            );
        }
        text
    }

    fn outcomes(&self) -> El {
        let (pen, grid) = (self.pen, &self.grid);
        let title = pen
            .text(10, 13, 14, "ink", Anchor::Start)
            .fixed("font-weight", "700")
            .text(self.lanes.outcome_title);
        let mut strip = el("g").fixed("data-lane", "outcome").maybe(grid.side_titles.then_some(title));
        for column in 0..self.lanes.columns.len() {
            let x = grid.x(column) + grid.pitch / 2;
            let Some(outcome) = self.lanes.outcomes.as_ref().map(|outcomes| &outcomes[column]) else {
                strip.push(pen.text(x, 13, 12, "muted", Anchor::Middle).text("?"));
                continue;
            };
            let word = [outcome.sign, " ", &outcome.word].concat();
            let ink = paint::ink(outcome.tone);
            let word = pen.squeezed(x, 13, 12, ink, word.trim(), grid.pitch - 3).when(
                outcome.tone != Tone::Plain,
                "font-weight",
                "700",
            );
            let qualifier = (!outcome.qualifier.is_empty())
                .then(|| pen.squeezed(x, 27, 11, ink, outcome.qualifier, grid.pitch - 3));
            strip.push(
                el("g")
                    .attr("data-offset", &self.lanes.columns[column].start.text())
                    .child(word)
                    .maybe(qualifier),
            );
        }
        strip
    }
}

//! The boxes in a lane.

use yew::virtual_dom::ListenerKind;

use super::{Drawing, paint};
use crate::text::Arg;
use crate::ui::html::{El, el};
use crate::view::lanes::{Cell, Lane, Look};

const GAP: i32 = 4;

impl Drawing<'_> {
    /// Each cell is keyed by its offset, so that it slides when the columns change.
    pub(super) fn cells(&self, lane: &Lane, top: i32, height: i32) -> El {
        let mut row = el("g");
        for cell in &lane.cells {
            let offset = self.lanes.columns[cell.column].start.text();
            let mut slot = paint::moved(el("g").fixed("class", "slides"), self.grid.x(cell.column), top);
            if let Some(press) = &cell.press {
                slot = slot
                    .fixed("role", "button")
                    .fixed("tabindex", if press.tab_stop { "0" } else { "-1" })
                    .attr("aria-label", &press.label)
                    .on_click(self.send, press.intent.clone())
                    .sends(ListenerKind::onkeydown, self.send, press.intent.clone());
            }
            row.push(slot.key(&offset).attr("data-offset", &offset).child(self.cell(cell, height)));
        }
        row
    }

    fn cell(&self, cell: &Cell, height: i32) -> El {
        let (pen, width) = (self.pen, self.grid.pitch - 2 * GAP);
        let (fill, edge, title_ink, ink, dashed) = match cell.look {
            Look::Record => ("surface", "edge", "ink", "muted", false),
            Look::Muted => ("sunken", "line", "ink", "muted", false),
            Look::Absent => ("surface", "edge", "muted", "muted", true),
            Look::InHand => ("warn-fill", "warn", "ink", "warn", true),
            Look::Dropped => ("surface", "bad", "muted", "bad", true),
            Look::Row => ("good-fill", "good", "ink", "good", false),
            Look::Surplus => ("bad-fill", "bad", "ink", "bad", false),
        };
        let card = |shift: i32| {
            let rect = pen.rect([GAP + shift, -shift, width, height], fill).fixed("class", "box");
            pen.stroke(rect, if cell.selected { "ink" } else { edge })
                .when(cell.selected || cell.look == Look::InHand, "stroke-width", "2")
                .when(dashed, "stroke-dasharray", "4 3")
                .when(matches!(cell.look, Look::Absent | Look::Dropped), "fill-opacity", "0")
        };
        let (middle, lines) = (self.grid.pitch / 2, cell.lines.len() as i32);
        let (top, leading) = (height / 2 + 6 - 7 * lines, if height < 24 * lines + 6 { 12 } else { 13 });
        let title = pen
            .squeezed(middle, top, 17, title_ink, &cell.title, width - 6)
            .fixed("font-family", paint::MONO);
        let mut group = el("g")
            .when(cell.fresh, "class", "arrives")
            .when(cell.look == Look::Dropped, "class", "fades")
            .maybe((cell.look == Look::Surplus).then(|| card(4)))
            .child(card(0))
            .child(title.fixed("font-weight", "600").when(
                cell.look == Look::Dropped,
                "text-decoration",
                "line-through",
            ));
        for (line, text) in (1..).zip(&cell.lines) {
            group.push(pen.squeezed(middle, top + leading - 11 + leading * line, 11, ink, text, width - 4));
        }
        group
    }
}

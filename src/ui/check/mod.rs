//! The page "Check a consumer".

mod answers;
mod choices;
mod listing;
mod presets;
mod searcher;

use yew::Callback;

use super::board;
use super::html::{El, div, el, styled};
use crate::board::BoardIntent;
use crate::host::page::focus;
use crate::inspection::{Inspection, InspectionIntent};
use crate::scenario::link::Link;
use crate::text::Lang;
use crate::view::board::{BoardOptions, Parts};
use crate::view::check::cursor::Cursor;
use crate::view::controls::Offer;

/// `run_link` opens the run that is on the board as an ordinary scenario.
pub fn page(t: Lang, inspection: &Inspection, run_link: &Link, send: &Callback<InspectionIntent>) -> El {
    let Inspection { spec, board, .. } = inspection;
    let cursor = Cursor::new(t, *spec, &board.timeline);
    let code = listing::draw(t, spec, &cursor);
    let options = BoardOptions {
        offer: Offer::Exactly(cursor.next_steps),
        parts: Parts::Scripted,
        ..BoardOptions::default()
    };
    let hint = styled("p", "fine hint")
        .text(t.check_step_yourself())
        .text(" ")
        .child(el("a").attr("href", &run_link.fragment()).text(t.check_open_run()));
    // The buttons change with every step, and only the first is sure to stay: it is the loop's next line.
    let to_board = send.reform(|intent| {
        if matches!(intent, BoardIntent::Act(_)) {
            focus(".check .step");
        }
        InspectionIntent::Board(intent)
    });
    // These controls go away or are far down the page, and what they change is at its top.
    let send_and_return = send.reform(|intent| {
        focus(".check-head select");
        intent
    });
    let columns = div("page")
        .child(answers::verdicts(t, inspection, send, &send_and_return))
        .child(div("stage").node(board::draw(t, board, &options, to_board)).child(hint))
        .child(div("tools").child(code).list(answers::fixes(t, inspection, &send_and_return)))
        .child(presets::table(t, inspection, &send_and_return));
    div("check")
        .child(choices::head(t, inspection, send))
        .maybe(inspection.choices_open.then(|| choices::fields(t, spec, send)))
        .child(columns)
}

//! The sandbox page.

use yew::Callback;

use super::board;
use super::html::{El, button, div, el, span, styled};
use super::{editor, settings};
use crate::fidelity::{KAFKA_VERSIONS, LIBRDKAFKA_VERSION};
use crate::sandbox::{Sandbox, SandboxIntent};
use crate::scenario::Controls;
use crate::text::Lang;
use crate::view::board::BoardOptions;

pub fn page(t: Lang, sandbox: &Sandbox, controls: Option<&Controls>, send: &Callback<SandboxIntent>) -> El {
    let board = &sandbox.board;
    let to_board = send.reform(SandboxIntent::Board);
    let options = BoardOptions { offer: controls.into(), ..BoardOptions::default() };
    let intro = div("intro").child(el("h1").text(t.nav_sandbox())).child(if sandbox.has_tour() {
        tour(t, sandbox.goals)
    } else {
        styled("p", "fine").text(t.sandbox_lead())
    });
    let script_head = div("row")
        .child(el("h2").child(el("label").fixed("for", "scenario").text(t.sandbox_scenario())))
        .child(button("quiet small", t.sandbox_clear(), send, SandboxIntent::ClearSteps));
    let other_settings = styled("details", "settings")
        .when(sandbox.settings_open, "open", "")
        .child(el("summary").text(t.sandbox_settings()).on_click(send, SandboxIntent::ToggleSettings))
        .maybe(sandbox.settings_open.then(|| settings::others(t, board, &to_board)));
    let tools = div("tools")
        .child(settings::sink(t, board, &to_board))
        .child(el("div").child(script_head).child(editor::editor(t, &board.timeline, &to_board)))
        .child(other_settings)
        .child(styled("p", "fine").text(t.sandbox_defaults()))
        .child(
            styled("p", "fine").text(&t.sandbox_fidelity(&KAFKA_VERSIONS.join(", "), &LIBRDKAFKA_VERSION)),
        );
    div("page sandbox")
        .child(intro)
        .child(div("stage").node(board::draw(t, board, &options, to_board)))
        .child(tools)
}

/// Only the goal that comes next shows its directions.
fn tour(t: Lang, reached: [bool; 3]) -> El {
    let goals = [
        (t.tour_lose(), t.tour_lose_how()),
        (t.tour_duplicate(), t.tour_duplicate_how()),
        (t.tour_fix(), t.tour_fix_how()),
    ];
    let next = reached.iter().position(|reached| !reached);
    let mut list = styled("ol", "tour");
    for (index, (goal, how)) in goals.into_iter().enumerate() {
        let item = el("li")
            .when(reached[index], "class", "done")
            .when(next == Some(index), "aria-current", "step")
            .child(el("strong").text(goal))
            .maybe(reached[index].then(|| span("unseen", t.tour_done())))
            .maybe((next == Some(index)).then(|| span("how", how)));
        list.push(item);
    }
    list
}

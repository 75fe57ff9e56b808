//! The scenario as text, with a gutter that marks the step on show and the line at fault.

use yew::Callback;

use super::html::{El, div, el, styled};
use crate::board::BoardIntent;
use crate::scenario;
use crate::text::{Arg, Lang};
use crate::timeline::Timeline;
use crate::view::problem;

const LEAST_ROWS: usize = 7;

pub fn editor(t: Lang, timeline: &Timeline, send: &Callback<BoardIntent>) -> El {
    let rows = scenario::lines(timeline.text()).count().max(LEAST_ROWS);
    let faulty = timeline.error().map(|error| error.line).or(timeline.mismatches().first().map(|m| m.line));
    let current = timeline.at().checked_sub(1).map(|index| timeline.scenario().steps[index].line);

    let mut gutter = styled("pre", "gutter").state("aria-hidden", true);
    let mut plain = String::new();
    for line in 1..=rows {
        if Some(line) == faulty || Some(line) == current {
            let class = if Some(line) == faulty { "faulty" } else { "current" };
            gutter = gutter.text(&std::mem::take(&mut plain)).child(styled("mark", class).text(&line.text()));
        } else {
            plain += &line.text();
            plain.push('\n');
        }
    }
    let area = el("textarea")
        .fixed("id", "scenario")
        .attr("rows", &rows.text())
        .fixed("wrap", "off")
        .fixed("spellcheck", "false")
        .fixed("autocapitalize", "off")
        .fixed("aria-describedby", "scenario-problems")
        .state("aria-invalid", timeline.error().is_some())
        .value(timeline.text())
        .on_input(send.reform(BoardIntent::Edit));
    el("div")
        .child(div("editor").child(gutter.text(&plain)).child(area))
        .child(problems(t, timeline).fixed("id", "scenario-problems"))
}

/// The line that cannot be played, and the first `expect` lines that do not hold.
pub fn problems(t: Lang, timeline: &Timeline) -> El {
    let mut list = div("problems").fixed("role", "status");
    if let Some(error) = timeline.error() {
        list.push(el("p").text(&problem::error(t, error)));
    }
    for mismatch in timeline.mismatches().iter().take(3) {
        list.push(el("p").text(&t.error_at_line(&mismatch.line, &problem::mismatch(t, mismatch))));
    }
    list
}

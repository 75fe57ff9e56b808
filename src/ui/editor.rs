//! The scenario as text, with a gutter that marks the step on show and the line at fault.

use std::ops::Range;

use yew::Callback;

use super::html::{El, div, el, styled};
use crate::board::BoardIntent;
use crate::scenario;
use crate::text::{Arg, Lang};
use crate::timeline::Timeline;
use crate::view::problem;

const LEAST_ROWS: usize = 7;
/// A moved mark makes the browser lay out one block of numbers again, and not all of them.
const LINES_A_BLOCK: usize = 32;

pub fn editor(t: Lang, timeline: &Timeline, send: &Callback<BoardIntent>) -> El {
    let rows = scenario::lines(timeline.text()).count().max(LEAST_ROWS);
    let faulty = timeline.error().map(|error| error.line).or(timeline.mismatches().first().map(|m| m.line));
    let current = timeline.scenario().step_to(timeline.at()).map(|entry| entry.line);

    let mut gutter = styled("div", "gutter").state("aria-hidden", true);
    for first in (1..=rows).step_by(LINES_A_BLOCK) {
        gutter.push(line_numbers(first..(first + LINES_A_BLOCK).min(rows + 1), current, faulty));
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
        .child(div("editor").child(gutter).child(area))
        .child(problems(t, timeline).fixed("id", "scenario-problems"))
}

fn line_numbers(lines: Range<usize>, current: Option<usize>, faulty: Option<usize>) -> El {
    let (mut block, mut plain) = (el("div"), String::new());
    for line in lines {
        if Some(line) == faulty || Some(line) == current {
            let class = if Some(line) == faulty { "faulty" } else { "current" };
            block = block.text(&std::mem::take(&mut plain)).child(styled("mark", class).text(&line.text()));
        } else {
            plain += &line.text();
            plain.push('\n');
        }
    }
    block.text(&plain)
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

//! The scenario as text, with a gutter that marks the step on show and the line at fault.
//!
//! A browser rebuilds every line of a text area whose value is set. So while buttons write a long
//! text, the area holds only the lines in view, and it gets the rest as the reader comes to it.

use std::ops::Range;
use std::rc::Rc;

use web_sys::Element;
use yew::virtual_dom::{ListenerKind, VChild};
use yew::{Callback, Component, Context, Html, NodeRef, Properties};

use super::html::{El, div, el, styled};
use super::panels;
use crate::board::BoardIntent;
use crate::scenario;
use crate::text::{Arg, Lang};
use crate::timeline::Timeline;

const LEAST_ROWS: usize = 7;
/// `.editor` in `app.css` has the same two figures.
const ROWS_IN_VIEW: usize = 10;
const ROW_PIXELS: usize = 20;
/// Up to here, rebuilding the whole text area costs little.
const MOST_ROWS_REBUILT: usize = 30;
/// A moved mark makes the browser lay out one block of numbers again, and not all of them.
const LINES_A_BLOCK: usize = 32;

pub fn editor(t: Lang, timeline: &Timeline, send: &Callback<BoardIntent>) -> El {
    let props = EditorProps {
        text: timeline.text().into(),
        rows: scenario::lines(timeline.text()).count().max(LEAST_ROWS),
        current: timeline.scenario().step_to(timeline.at()).map(|entry| entry.line),
        faulty: timeline.error().map(|error| error.line).or(timeline.mismatches().first().map(|m| m.line)),
        invalid: timeline.error().is_some(),
        edit: send.reform(BoardIntent::Edit),
    };
    el("div")
        .node(VChild::<Editor>::new(props, None).into())
        .child(panels::problems(t, timeline).fixed("id", "scenario-problems"))
}

#[derive(Properties, PartialEq)]
struct EditorProps {
    text: Rc<str>,
    rows: usize,
    current: Option<usize>,
    faulty: Option<usize>,
    invalid: bool,
    edit: Callback<String>,
}

impl EditorProps {
    /// How many lines lie above the view, which shows the current step and two lines after it.
    fn rows_above(&self) -> usize {
        (self.current.unwrap_or(0) + 2).min(self.rows).saturating_sub(ROWS_IN_VIEW)
    }
}

struct Editor {
    frame: NodeRef,
    holds_excerpt: bool,
    wants_scroll: bool,
}

#[derive(Clone)]
enum EditorIntent {
    Approach,
    Type(String),
}

impl Component for Editor {
    type Message = EditorIntent;
    type Properties = EditorProps;

    fn create(_: &Context<Self>) -> Self {
        Editor { frame: NodeRef::default(), holds_excerpt: false, wants_scroll: true }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &EditorProps) -> bool {
        let props = ctx.props();
        let is = |state| self.frame.cast::<Element>().is_some_and(|frame| frame.matches(state) == Ok(true));
        if props.text != old.text {
            self.holds_excerpt = props.rows > MOST_ROWS_REBUILT && !is(":hover,:focus-within");
        }
        self.wants_scroll |= props.current != old.current && !is(":focus-within");
        true
    }

    fn update(&mut self, ctx: &Context<Self>, intent: EditorIntent) -> bool {
        let props = ctx.props();
        match intent {
            EditorIntent::Approach => {
                self.wants_scroll |= self.holds_excerpt;
                return std::mem::take(&mut self.holds_excerpt);
            }
            // Text can be dropped in with neither a pointer event nor the focus.
            EditorIntent::Type(typed) if self.holds_excerpt => {
                let mut lines: Vec<&str> = scenario::lines(&props.text).collect();
                lines.drain(props.rows_above()..props.rows_above() + ROWS_IN_VIEW);
                lines.insert(props.rows_above(), &typed);
                props.edit.emit(lines.join("\n"));
            }
            EditorIntent::Type(typed) => props.edit.emit(typed),
        }
        false
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        // Scrolling forces a layout, so it is left alone where everything is in view.
        let scrolls = ctx.props().rows > ROWS_IN_VIEW && !self.holds_excerpt;
        if std::mem::take(&mut self.wants_scroll)
            && let Some(frame) = self.frame.cast::<Element>().filter(|_| scrolls)
        {
            frame.set_scroll_top((ctx.props().rows_above() * ROW_PIXELS) as i32);
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, send) = (ctx.props(), ctx.link().callback(|intent| intent));
        let (above, rows) =
            if self.holds_excerpt { (props.rows_above(), ROWS_IN_VIEW) } else { (0, props.rows) };
        let text = match self.holds_excerpt {
            true => &scenario::lines(&props.text).skip(above).take(rows).collect::<Vec<_>>().join("\n"),
            false => &*props.text,
        };
        let mut gutter = styled("div", "gutter").state("aria-hidden", true);
        for first in (above + 1..=above + rows).step_by(LINES_A_BLOCK) {
            let lines = first..(first + LINES_A_BLOCK).min(above + rows + 1);
            gutter.push(line_numbers(lines, props.current, props.faulty));
        }
        let area = el("textarea")
            .fixed("id", "scenario")
            .attr("rows", &rows.text())
            .fixed("wrap", "off")
            .fixed("spellcheck", "false")
            .fixed("autocapitalize", "off")
            .fixed("aria-describedby", "scenario-problems")
            .state("aria-invalid", props.invalid)
            .value(text)
            .on_input(send.reform(EditorIntent::Type));
        div("editor")
            .node_ref(&self.frame)
            .sends(ListenerKind::onpointerover, &send, EditorIntent::Approach)
            .sends(ListenerKind::onfocusin, &send, EditorIntent::Approach)
            .child(gutter)
            .child(area)
            .into()
    }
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

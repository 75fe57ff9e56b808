//! The step buttons, and the panel behind More.

use yew::Callback;

use super::html::{El, button, div, el, segments, span, styled};
use super::icons::{self, icon};
use crate::board::BoardIntent;
use crate::keyword::Keyword;
use crate::model::Who;
use crate::pages::HAS_SANDBOX;
use crate::text::{Arg, Lang};
use crate::view::board::BoardView;
use crate::view::controls::Control;

pub fn buttons(view: &BoardView, send: &Callback<BoardIntent>) -> El {
    let (t, controls) = (view.t, &view.controls);
    let actor = controls.actor.map(|actor| {
        let choose = send.reform(|index: usize| BoardIntent::Actor(Who::ALL[index]));
        segments(Who::NAMES, actor as usize, &choose).fixed("role", "group").named(t.controls_actor())
    });
    let more = button("quiet", t.controls_more(), send, BoardIntent::ToggleMore)
        .state("aria-expanded", !controls.more.is_empty())
        .child(icon(icons::DOWN));
    let on_call = button("quiet aside", t.on_call(), send, BoardIntent::ToggleOnCall)
        .state("aria-pressed", view.on_call.is_some());
    // Without keys Yew matches a list from its end, and a shorter one would lose its first button.
    let numbered = |(index, each): (usize, _)| control(t, each, send).key(&index.text());
    let row = div("buttons")
        .fixed("role", "group")
        .fixed("aria-label", t.controls_steps())
        .list(controls.buttons.iter().enumerate().map(numbered).collect())
        .maybe(actor)
        .maybe(controls.has_more.then_some(more))
        .maybe(controls.has_more.then_some(on_call));
    let objection =
        styled("p", "objection").fixed("role", "status").text(view.objection.as_deref().unwrap_or_default());
    div("controls").child(row).child(objection)
}

pub fn more(view: &BoardView, send: &Callback<BoardIntent>) -> Option<El> {
    let mut panel = div("more");
    for (title, controls) in &view.controls.more {
        let buttons = div("buttons").list(controls.iter().map(|each| control(view.t, each, send)).collect());
        panel.push(
            div("group")
                .fixed("role", "group")
                .fixed("aria-label", title)
                .child(span("label", title))
                .child(buttons),
        );
    }
    (!view.controls.more.is_empty()).then_some(panel)
}

fn control(t: Lang, control: &Control, send: &Callback<BoardIntent>) -> El {
    let class = if control.dangerous { "step danger" } else { "step" };
    let button = button(class, &control.label, send, control.intent.clone())
        .attr("data-step", &control.words)
        .disabled(control.disabled.as_deref());
    let Some(field) = control.field.as_ref().filter(|_| HAS_SANDBOX) else { return button };
    let words = field.words;
    let mut input = el("input")
        .attr("aria-label", &t.controls_argument(&control.label))
        .value(&field.value)
        .on_input(send.reform(move |typed| BoardIntent::Draft(words, typed)))
        .on_enter(send, control.intent.clone());
    input = if field.numeric {
        input.fixed("type", "number").fixed("min", "0")
    } else {
        input
            .fixed("placeholder", t.controls_optional())
            .fixed("autocapitalize", "off")
            .fixed("spellcheck", "false")
    };
    let mut examples = None;
    if !field.examples.is_empty() {
        let id = ["examples-", words.split(' ').next().unwrap_or(words)].concat();
        input = input.attr("list", &id);
        let options = field.examples.iter().map(|example| el("option").fixed("value", example));
        examples = Some(el("datalist").attr("id", &id).list(options.collect()));
    }
    styled("span", "with-field").child(button).child(input).maybe(examples)
}

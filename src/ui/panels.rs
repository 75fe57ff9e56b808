//! What the board says in words: the narration, a question, a record's story, the on-call row and the
//! problems in its text.

use yew::Callback;

use super::html::{El, button, div, el, span, styled};
use super::icons::{self, icon_button};
use crate::board::BoardIntent;
use crate::pages::HAS_SANDBOX;
use crate::text::{Arg, Lang};
use crate::timeline::Timeline;
use crate::view::board::BoardView;
use crate::view::on_call::{COLUMNS, COMMAND, OnCall};
use crate::view::problem;
use crate::view::quiz::QuizView;
use crate::view::story::Story;

/// One live region, so that a screen reader hears each step once and whole.
pub fn narration(view: &BoardView) -> El {
    let narration = &view.narration;
    let mut remarks: Vec<El> = view.notes.iter().map(|note| styled("p", "note").text(note)).collect();
    if let Some(QuizView::Answered(verdicts)) = &view.quiz {
        remarks.extend(
            verdicts
                .iter()
                .map(|(tone, text)| styled("p", "verdict").fixed("data-tone", tone.class()).text(text)),
        );
    }
    let sentence = el("p")
        .child(el("strong").text(&narration.headline))
        .text(" ")
        .maybe(
            narration
                .kafka_error
                .map(|error| el("span").text("(").child(styled("code", "kafka-error").text(error)).text(")")),
        )
        .text(" ")
        .text(&narration.detail);
    let told = div("narration")
        .fixed("data-tone", narration.tone.class())
        .child(sentence)
        .maybe(narration.call.as_ref().map(|call| styled("code", "call").text(call)));
    div("told").fixed("role", "status").fixed("tabindex", "-1").list(remarks).child(told)
}

pub fn question(view: &BoardView, send: &Callback<BoardIntent>) -> Option<El> {
    let Some(QuizView::Asking { prompt, questions }) = view.quiz.as_ref().filter(|_| HAS_SANDBOX) else {
        return None;
    };
    let mut fields = div("buttons");
    for (index, question) in questions.iter().enumerate() {
        let input = el("input")
            .value(&question.typed)
            .fixed("placeholder", question.hint)
            .fixed("autocapitalize", "off")
            .on_input(send.reform(move |typed| BoardIntent::Guess(index, typed)))
            .on_enter(send, BoardIntent::Reveal);
        fields.push(el("label").text(question.label).child(input));
    }
    fields.push(button("step", view.t.quiz_reveal(), send, BoardIntent::Reveal));
    Some(div("panel question").child(el("p").fixed("role", "alert").text(prompt)).child(fields))
}

pub fn story(t: Lang, story: &Story, send: &Callback<BoardIntent>) -> El {
    let neighbour = |icon, name, offset: Option<_>| {
        let intent = BoardIntent::Select(offset);
        offset.map(|_| icon_button(icon, name, send, intent))
    };
    let head = div("head")
        .child(
            el("p")
                .fixed("role", "status")
                .child(el("strong").text(&story.title))
                .child(span("fate", &story.fate).fixed("data-tone", story.tone.class())),
        )
        .maybe(neighbour(icons::BACK, t.story_previous(), story.previous))
        .maybe(neighbour(icons::FORWARD, t.story_next(), story.next))
        .child(icon_button(icons::CLOSE, t.story_close(), send, BoardIntent::Select(None)));
    let mut entries = el("ol");
    for entry in &story.entries {
        let jump =
            button("chip", &(entry.at.text() + " · " + &entry.step), send, BoardIntent::Jump(entry.at));
        entries.push(
            el("li")
                .child(jump)
                .text(&entry.text)
                .maybe(entry.culprit.then(|| span("culprit", t.story_culprit()))),
        );
    }
    div("panel story").child(head).maybe((!story.entries.is_empty()).then_some(entries))
}

pub fn on_call(t: Lang, on_call: &OnCall) -> El {
    let table = on_call.row.as_ref().map(|row| {
        let head = el("tr").list(COLUMNS.iter().map(|name| el("th").text(name)).collect());
        let row = el("tr").list(row.iter().map(|cell| el("td").text(cell)).collect());
        el("table").child(el("tbody").child(head).child(row))
    });
    let terminal = div("terminal scrolls")
        .fixed("tabindex", "0")
        .fixed("role", "group")
        .fixed("aria-label", t.on_call())
        .child(el("p").text("$ ").text(COMMAND))
        .maybe(on_call.warning.map(|warning| el("p").text(warning)))
        .maybe(table);
    let remark = on_call.blind_spot.as_deref().or(on_call.row.is_none().then_some(t.on_call_no_row()));
    div("on-call").child(terminal).maybe(remark.map(|remark| styled("p", "blind-spot").text(remark)))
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

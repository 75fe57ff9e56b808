//! The root component of an `<offset-lab>` element.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::virtual_dom::ListenerKind;
use yew::{Callback, Component, Context, Html, Properties};

use super::html::{El, div, el};
use super::{board, lesson_course, panels};
use crate::board::BoardState;
use crate::host::page;
use crate::keyword::Keyword;
use crate::lesson::INDEX;
use crate::text::Lang;
use crate::view::board::{BoardOptions, Parts};
use crate::view::{problem, shorten};
use crate::widget::{Complaint, Content, Widget, WidgetIntent};

/// The element owns the state, so that its `readings` are right before the next render.
#[derive(Default, Properties)]
pub struct WidgetProps {
    /// `None` while the root waits for another element.
    pub widget: Option<Rc<Widget>>,
    pub send: Callback<WidgetIntent>,
}

impl PartialEq for WidgetProps {
    fn eq(&self, other: &Self) -> bool {
        self.widget.as_ref().map(Rc::as_ptr) == other.widget.as_ref().map(Rc::as_ptr)
    }
}

pub struct WidgetRoot;

impl Component for WidgetRoot {
    type Message = ();
    type Properties = WidgetProps;

    fn create(_: &Context<Self>) -> Self {
        WidgetRoot
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let WidgetProps { widget: Some(widget), send } = ctx.props() else { return Html::default() };
        let t = widget.display.lang.unwrap_or_default();
        let turn = send.clone();
        let on_key = move |event: &web_sys::Event| {
            if let Some(direction) = page::direction(event.unchecked_ref()) {
                event.prevent_default();
                turn.emit(WidgetIntent::Turn(direction));
            }
        };
        let complaints = widget.complaints.iter().map(|each| el("p").text(&complaint(t, each)));
        let content = match &widget.content {
            Content::Scenario(board) => Some(scenario(t, widget, board, send)),
            Content::Lesson(course) => {
                Some(lesson_course::page(t, course, None, &send.reform(WidgetIntent::Course)))
            }
            Content::Nothing => None,
        };
        div("lab widget")
            .fixed("lang", t.name())
            .fixed("data-theme", widget.theme_name())
            .fixed("part", "frame")
            .fixed("tabindex", "-1")
            .on(ListenerKind::onkeydown, Rc::new(on_key))
            .child(div("problems").list(complaints.collect()))
            .maybe(content)
            .into()
    }
}

fn scenario(t: Lang, widget: &Widget, board: &BoardState, send: &Callback<WidgetIntent>) -> El {
    let options = BoardOptions {
        offer: widget.display.controls.as_ref().into(),
        parts: Parts::Scripted,
        ..BoardOptions::default()
    };
    el("div").child(panels::problems(t, &board.timeline)).node(board::draw(
        t,
        board,
        &options,
        send.reform(WidgetIntent::Board),
    ))
}

fn complaint(t: Lang, complaint: &Complaint) -> String {
    match complaint {
        Complaint::Attribute(key, why) => t.widget_bad_attribute(&key.name(), &problem::cause(t, why)),
        Complaint::Link(damage) => problem::damage(t, damage),
        Complaint::UnknownLesson(slug) => {
            let known: Vec<_> = INDEX.iter().map(|entry| entry.slug).collect();
            t.widget_unknown_lesson(&shorten(slug, 40), &known.join(", "))
        }
        Complaint::Checker => t.widget_no_checker().into(),
    }
}

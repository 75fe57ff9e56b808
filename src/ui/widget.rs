//! The root component of an `<offset-lab>` element.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::virtual_dom::ListenerKind;
use yew::{Callback, Component, Context, Html, Properties};

use super::html::{El, div, el};
use super::{board, editor};
use crate::host::page;
use crate::keyword::Keyword;
use crate::text::Lang;
use crate::view::board::{BoardOptions, Parts};
use crate::view::problem;
use crate::widget::{Complaint, Widget, WidgetIntent};

/// The element owns the state, so that its `readings` are right before the next render.
#[derive(Properties)]
pub struct WidgetProps {
    pub widget: Rc<Widget>,
    pub send: Callback<WidgetIntent>,
}

impl PartialEq for WidgetProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.widget, &other.widget)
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
        let WidgetProps { widget, send } = ctx.props();
        let t = widget.display.lang.unwrap_or_default();
        let turn = send.clone();
        let on_key = move |event: &web_sys::Event| {
            if let Some(direction) = page::direction(event.unchecked_ref()) {
                event.prevent_default();
                turn.emit(WidgetIntent::Turn(direction));
            }
        };
        let complaints = widget.complaints.iter().map(|each| el("p").text(&complaint(t, each)));
        div("lab widget")
            .fixed("lang", t.name())
            .fixed("data-theme", widget.theme_name())
            .fixed("part", "frame")
            .fixed("tabindex", "-1")
            .on(ListenerKind::onkeydown, Rc::new(on_key))
            .child(div("problems").list(complaints.collect()))
            .maybe((!widget.complaints.contains(&Complaint::Checker)).then(|| scenario(t, widget, send)))
            .into()
    }
}

fn scenario(t: Lang, widget: &Widget, send: &Callback<WidgetIntent>) -> El {
    let options = BoardOptions {
        offer: widget.display.controls.as_ref().into(),
        parts: Parts::Scripted,
        ..BoardOptions::default()
    };
    el("div").child(editor::problems(t, &widget.board.timeline)).node(board::draw(
        t,
        &widget.board,
        &options,
        send.reform(WidgetIntent::Board),
    ))
}

fn complaint(t: Lang, complaint: &Complaint) -> String {
    match complaint {
        Complaint::Attribute(key, why) => t.widget_bad_attribute(&key.name(), &problem::cause(t, why)),
        Complaint::Link(damage) => problem::damage(t, damage),
        Complaint::Checker => t.widget_no_checker().into(),
    }
}

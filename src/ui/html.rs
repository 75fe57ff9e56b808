//! Builds Yew's virtual DOM by calls. `html!` inlines the construction of every element, and the
//! first view's size limit has no room for that.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, KeyboardEvent};
use yew::virtual_dom::{Key, Listener, ListenerKind, VList, VTag, VText};
use yew::{AttrValue, Callback, Html, NodeRef};

use super::attributes::AttributeList;
use crate::text::Arg;

/// An element under construction.
pub struct El(Box<Parts>);

struct Parts {
    tag: VTag,
    attributes: AttributeList,
    children: Vec<Html>,
    listeners: Vec<Option<Rc<dyn Listener>>>,
}

#[inline(never)]
pub fn el(tag: &'static str) -> El {
    El(Box::new(Parts {
        tag: VTag::new(tag),
        attributes: AttributeList::default(),
        children: Vec::new(),
        listeners: Vec::new(),
    }))
}

#[inline(never)]
pub fn styled(tag: &'static str, class: &'static str) -> El {
    el(tag).fixed("class", class)
}

pub fn div(class: &'static str) -> El {
    styled("div", class)
}

#[inline(never)]
pub fn span(class: &'static str, text: &str) -> El {
    styled("span", class).text(text)
}

/// A button that sends `intent` when pressed.
pub fn button<I: Clone + 'static>(class: &'static str, label: &str, send: &Callback<I>, intent: I) -> El {
    styled("button", class).fixed("type", "button").text(label).on_click(send, intent)
}

impl El {
    #[inline(never)]
    pub fn fixed(self, name: &'static str, value: &'static str) -> El {
        self.when(true, name, value)
    }

    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: &str) -> El {
        self.0.attributes.set(name, Some(AttrValue::Rc(value.into())));
        self
    }

    #[inline(never)]
    pub fn number(self, name: &'static str, value: i32) -> El {
        self.attr(name, &i64::from(value).text())
    }

    /// An ARIA state, which is spelled `true` or `false`.
    #[inline(never)]
    pub fn state(self, name: &'static str, on: bool) -> El {
        self.fixed(name, if on { "true" } else { "false" })
    }

    /// An attribute that is there only if `on`.
    #[inline(never)]
    pub fn when(mut self, on: bool, name: &'static str, value: &'static str) -> El {
        self.0.attributes.set(name, on.then_some(AttrValue::Static(value)));
        self
    }

    /// The name that assistive technology reads, and the tooltip, for a control that shows only a sign.
    #[inline(never)]
    pub fn named(self, name: &'static str) -> El {
        self.fixed("aria-label", name).fixed("title", name)
    }

    /// Disables a control and says why. It keeps its focus, which a real `disabled` would drop.
    #[inline(never)]
    pub fn disabled(self, reason: Option<&str>) -> El {
        match reason {
            Some(reason) => self.state("aria-disabled", true).attr("title", reason),
            None => self.when(false, "aria-disabled", "").when(false, "title", ""),
        }
    }

    /// Tells siblings apart across renders. Give it to all of them or to none.
    #[inline(never)]
    pub fn key(mut self, key: &str) -> El {
        self.0.tag.key = Some(Key::from(key));
        self
    }

    pub fn node_ref(mut self, node: &NodeRef) -> El {
        self.0.tag.node_ref = node.clone();
        self
    }

    /// The content of an `input` or a `textarea`.
    #[inline(never)]
    pub fn value(mut self, value: &str) -> El {
        self.0.tag.set_value(AttrValue::Rc(value.into()));
        self
    }

    /// Always text, never markup.
    #[inline(never)]
    pub fn text(self, text: &str) -> El {
        self.node(VText::new(AttrValue::Rc(text.into())).into())
    }

    #[inline(never)]
    pub fn child(self, child: El) -> El {
        self.node(child.into())
    }

    /// An absent child keeps its place, so that its siblings keep their DOM nodes and their focus.
    #[inline(never)]
    pub fn maybe(self, child: Option<El>) -> El {
        self.node(child.map(Html::from).unwrap_or_default())
    }

    /// A list that can grow and shrink without disturbing the children around it.
    #[inline(never)]
    pub fn list(self, children: Vec<El>) -> El {
        self.node(VList::with_children(children.into_iter().map(Html::from).collect(), None).into())
    }

    #[inline(never)]
    pub fn node(mut self, node: Html) -> El {
        self.0.children.push(node);
        self
    }

    /// Adds a child in a loop.
    #[inline(never)]
    pub fn push(&mut self, child: El) {
        self.0.children.push(child.into());
    }

    #[inline(never)]
    pub fn on(mut self, kind: ListenerKind, handler: Rc<dyn Fn(&Event)>) -> El {
        self.0.listeners.push(Some(Rc::new(Handler { kind, handler })));
        self
    }

    /// Sends `intent` on an event, in place of what the browser would do.
    #[inline(never)]
    pub fn sends<I: Clone + 'static>(self, kind: ListenerKind, send: &Callback<I>, intent: I) -> El {
        let send = send.clone();
        let handler = move |event: &Event| {
            if event.type_() == "keydown"
                && !matches!(event.unchecked_ref::<KeyboardEvent>().key().as_str(), "Enter" | " ")
            {
                return;
            }
            event.prevent_default();
            send.emit(intent.clone());
        };
        self.on(kind, Rc::new(handler))
    }

    pub fn on_click<I: Clone + 'static>(self, send: &Callback<I>, intent: I) -> El {
        self.sends(ListenerKind::onclick, send, intent)
    }

    /// Sends a field's content on each keystroke.
    pub fn on_input(self, send: Callback<String>) -> El {
        self.sends_value(ListenerKind::oninput, send)
    }

    /// Sends a field's content once it is settled.
    pub fn on_change(self, send: Callback<String>) -> El {
        self.sends_value(ListenerKind::onchange, send)
    }

    /// Sends `intent` when Enter is pressed in a field. A form would not do: sandboxed frames block them.
    pub fn on_enter<I: Clone + 'static>(self, send: &Callback<I>, intent: I) -> El {
        let send = send.clone();
        let handler = move |event: &Event| {
            let key: &KeyboardEvent = event.unchecked_ref();
            if key.key() == "Enter" && !key.is_composing() {
                event.prevent_default();
                send.emit(intent.clone());
            }
        };
        self.on(ListenerKind::onkeydown, Rc::new(handler))
    }

    #[inline(never)]
    fn sends_value(self, kind: ListenerKind, send: Callback<String>) -> El {
        let tag = self.0.tag.tag().to_owned();
        let handler = move |event: &Event| {
            let Some(field) = event.target() else { return };
            send.emit(match tag.as_str() {
                "select" => field.unchecked_ref::<HtmlSelectElement>().value(),
                "textarea" => field.unchecked_ref::<HtmlTextAreaElement>().value(),
                _ => field.unchecked_ref::<HtmlInputElement>().value(),
            });
        };
        self.on(kind, Rc::new(handler))
    }
}

impl From<El> for Html {
    #[inline(never)]
    fn from(element: El) -> Html {
        let Parts { mut tag, attributes, children, listeners } = *element.0;
        tag.attributes = attributes.into();
        if let Some(slot) = tag.children_mut().filter(|_| !children.is_empty()) {
            *slot = VList::with_children(children, None).into();
        }
        if !listeners.is_empty() {
            tag.set_listeners(listeners.into());
        }
        tag.into()
    }
}

struct Handler {
    kind: ListenerKind,
    handler: Rc<dyn Fn(&Event)>,
}

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        (self.handler)(&event);
    }

    fn passive(&self) -> bool {
        false
    }
}

/// A drop-down of `(value, label)` pairs.
pub fn select(options: &[(&str, &str)], chosen: &str, send: Callback<String>) -> El {
    let mut select = el("select").on_change(send);
    for (value, label) in options {
        // A browser ignores a changed `selected` on an option that was once picked, so make a new one.
        let key = [*value, if *value == chosen { "*" } else { "" }].concat();
        select.push(
            el("option").key(&key).attr("value", value).when(*value == chosen, "selected", "").text(label),
        );
    }
    select
}

/// A row of buttons, one of them pressed. `choose` gets the index of the one that is clicked.
#[inline(never)]
pub fn segments(names: &[&str], chosen: usize, choose: &Callback<usize>) -> El {
    let mut segments = div("segments");
    for (index, name) in names.iter().enumerate() {
        segments.push(button("segment", name, choose, index).state("aria-pressed", index == chosen));
    }
    segments
}

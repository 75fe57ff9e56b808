//! The document around the app: its language, its theme and its keys.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};
use yew::Callback;

use super::{browser, location};
use crate::app::{Direction, Intent};
use crate::keyword::Keyword;
use crate::scenario::{DisplayKey, DisplayOptions, Theme};
use crate::text::Lang;

/// What the reader chose on an earlier visit, else the browser's language.
pub fn preferences() -> DisplayOptions {
    let lang = browser::load(DisplayKey::Lang.name()).or_else(|| window().navigator().language());
    DisplayOptions {
        lang: lang.as_deref().and_then(Lang::from_tag),
        theme: browser::load(DisplayKey::Theme.name()).as_deref().and_then(Theme::from_name),
        ..DisplayOptions::default()
    }
}

pub fn remember_choice(intent: &Intent) {
    match intent {
        Intent::ChooseLang(lang) => browser::save(DisplayKey::Lang.name(), lang.name()),
        Intent::ChooseTheme(theme) => browser::save(DisplayKey::Theme.name(), theme.name()),
        _ => {}
    }
}

pub fn dress(display: &DisplayOptions) {
    let root = document_element();
    let wanted = [
        ("lang", display.lang.unwrap_or_default().name()),
        ("data-theme", display.theme.unwrap_or(Theme::Auto).name()),
    ];
    for (name, value) in wanted {
        // Setting an attribute of the root restyles the whole page, even to the same value.
        if root.get_attribute(name).as_deref() != Some(value) {
            let _ = root.set_attribute(name, value);
        }
    }
}

/// Moves the focus to the first element that matches, which also scrolls it into view.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Turns a changed address and the arrow keys into intents, until the listeners are dropped.
pub fn listen(send: Callback<Intent>) -> Vec<EventListener> {
    let open = send.clone();
    let on_key = move |event: &web_sys::Event| {
        if let Some(direction) = direction(event.unchecked_ref()) {
            event.prevent_default();
            send.emit(Intent::Turn(direction));
        }
    };
    vec![
        EventListener::new(&window(), "hashchange", move |_| open.emit(Intent::Open(location::fragment()))),
        EventListener::new_with_options(
            &document(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            on_key,
        ),
    ]
}

/// Clickers send Page Up and Page Down. Keys pressed in a field or a dialog belong to it, but a clicker
/// must not change a drop-down that happens to have kept the focus.
pub fn direction(event: &KeyboardEvent) -> Option<Direction> {
    const TAKE_ARROWS: &str = "select,input,textarea,dialog,.scrolls";
    const TAKE_PAGE_KEYS: &str = "input,textarea,dialog,.scrolls";
    let (direction, owners) = match event.key().as_str() {
        "ArrowLeft" => (Direction::Back, TAKE_ARROWS),
        "ArrowRight" => (Direction::Forward, TAKE_ARROWS),
        "PageUp" => (Direction::Back, TAKE_PAGE_KEYS),
        "PageDown" => (Direction::Forward, TAKE_PAGE_KEYS),
        _ => return None,
    };
    let target: Element = event.target()?.dyn_into().ok()?;
    let taken = target.closest(owners).ok()?.is_some();
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    (!taken && !modified).then_some(direction)
}

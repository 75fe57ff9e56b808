//! Fills the `<dialog>` that `static/js/app.js` has made.

use std::cell::RefCell;

use offset_lab::disclosure::Disclosure;
use offset_lab::keyword::Keyword;
use offset_lab::scenario::link::Link;
use offset_lab::share::DialogKind;
use offset_lab::ui::dialog::{Dialog, DialogProps};
use offset_lab::writes::Writes;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Function;
use yew::{AppHandle, Callback, Renderer};

thread_local! {
    /// Yew never frees an app's root or its listeners, so one app serves every opening.
    static DIALOG: RefCell<Option<AppHandle<Dialog>>> = RefCell::default();
}

/// `root` is the same element each time.
#[wasm_bindgen(js_name = fillDialog)]
pub fn fill_dialog(
    root: web_sys::Element,
    close: Function,
    kind: &str,
    page: &str,
    board: &str,
    disclosure: &str,
    writes: &str,
) {
    let props = DialogProps {
        kind: DialogKind::from_name(kind).unwrap_or(DialogKind::Share),
        page: Link::parse(page).0,
        board: Link::parse(board).0,
        disclosure: Disclosure::from_name(disclosure).unwrap_or(Disclosure::NoBoard),
        writes: Writes::from_name(writes).unwrap_or_default(),
        close: Callback::from(move |()| drop(close.call0(&JsValue::NULL))),
    };
    DIALOG.with_borrow_mut(|dialog| match dialog {
        Some(dialog) => dialog.update(props),
        None => *dialog = Some(Renderer::with_root_and_props(root, props).render()),
    });
}

//! Fills a `<dialog>` that `static/js/app.js` has made.

use offset_lab::keyword::Keyword;
use offset_lab::scenario::link::Link;
use offset_lab::share::DialogKind;
use offset_lab::ui::dialog::{Dialog, DialogProps};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Function;
use yew::{AppHandle, Callback, Renderer};

#[wasm_bindgen]
pub struct OpenDialog(AppHandle<Dialog>);

#[wasm_bindgen]
impl OpenDialog {
    #[wasm_bindgen(constructor)]
    pub fn start(root: web_sys::Element, kind: &str, page: &str, board: &str, close: Function) -> OpenDialog {
        let props = DialogProps {
            kind: DialogKind::from_name(kind).unwrap_or(DialogKind::Share),
            page: Link::parse(page).0,
            board: Link::parse(board).0,
            close: Callback::from(move |()| drop(close.call0(&JsValue::NULL))),
        };
        OpenDialog(Renderer::with_root_and_props(root, props).render())
    }

    pub fn stop(self) {
        self.0.destroy();
    }
}

//! Calls into `board-calls.js` and `page-calls.js` in `static/js/`, for what is a line of JavaScript and
//! a page of bindings.

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::Callback;

#[wasm_bindgen(js_namespace = browser)]
extern "C" {
    #[wasm_bindgen(js_name = loadCourse)]
    fn fetch_course(done: JsValue);

    #[wasm_bindgen(js_name = watchWidth)]
    fn watch_width(element: &Element, report: &Closure<dyn FnMut(i32)>) -> JsValue;

    /// How wide a board that is made now will probably be.
    #[wasm_bindgen(js_name = expectedWidth)]
    pub fn expected_width() -> i32;

    #[wasm_bindgen(js_name = stopWatching)]
    fn stop_watching(observer: &JsValue);

    /// From local storage. Where that is denied, what is saved lasts until the page closes.
    pub fn load(name: &str) -> Option<String>;

    pub fn save(name: &str, value: &str);

    /// The dialogs are an app of their own, which the first view fetches when one is asked for.
    #[wasm_bindgen(js_name = openDialog)]
    pub fn open_dialog(kind: &str, page_link: &str, board_link: &str, disclosure: &str, writes: &str);

    /// Scrolls down to the end of the first element that matches, where the page is one column.
    pub fn reveal(selector: &str);

    #[wasm_bindgen(js_name = copy)]
    fn write_clipboard(text: &str, done: JsValue);

    pub fn download(name: &str, text: &str);

    #[wasm_bindgen(js_name = downloadPicture)]
    pub fn download_picture(name: &str, picture: &Element);

    #[wasm_bindgen(js_name = writeFragment)]
    pub(super) fn write_fragment(fragment: &str, push: bool);
}

/// Hands `done` the course's text, or `None` if it could not be fetched.
pub fn load_course(done: Callback<Option<String>>) {
    fetch_course(Closure::once_into_js(move |text: Option<String>| done.emit(text)));
}

/// Tells `done` whether the browser let the text onto the clipboard.
pub fn copy(text: &str, done: Callback<bool>) {
    write_clipboard(text, Closure::once_into_js(move |copied: bool| done.emit(copied)));
}

/// Reports an element's width, once it is laid out and whenever it changes, until dropped.
pub struct WidthWatch {
    observer: JsValue,
    _report: Closure<dyn FnMut(i32)>,
}

impl WidthWatch {
    pub fn new(element: &Element, report: Callback<i32>) -> WidthWatch {
        let report = Closure::new(move |width| report.emit(width));
        WidthWatch { observer: watch_width(element, &report), _report: report }
    }
}

impl Drop for WidthWatch {
    fn drop(&mut self) {
        stop_watching(&self.observer);
    }
}

//! Calls into `static/js/browser.js`, for what is a line of JavaScript and a page of bindings.

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::Callback;

#[wasm_bindgen(js_namespace = browser)]
extern "C" {
    #[wasm_bindgen(js_name = loadCourse)]
    fn fetch_course(done: JsValue);

    #[wasm_bindgen(js_name = watchWidth)]
    fn watch_width(element: &Element, report: &Closure<dyn FnMut(i32)>) -> JsValue;

    #[wasm_bindgen(js_name = stopWatching)]
    fn stop_watching(observer: &JsValue);

    #[wasm_bindgen(js_name = writeFragment)]
    pub(super) fn write_fragment(fragment: &str, push: bool);
}

/// Hands `done` the course's text, or `None` if it could not be fetched.
pub fn load_course(done: Callback<Option<String>>) {
    fetch_course(Closure::once_into_js(move |text: Option<String>| done.emit(text)));
}

/// Reports an element's width, now and whenever it changes, until dropped.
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

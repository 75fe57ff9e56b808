//! The wasm module's exports. `static/js/` calls them.

#[cfg(target_arch = "wasm32")]
mod exports {
    use offset_lab::ui::app::{AppProps, AppRoot};
    use wasm_bindgen::prelude::*;

    /// Replaces what is in `root` by the live app.
    #[wasm_bindgen(js_name = startApp)]
    pub fn start_app(root: web_sys::Element) {
        yew::Renderer::<AppRoot>::with_root_and_props(root, AppProps::from_browser()).render();
    }
}

fn main() {}

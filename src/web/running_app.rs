//! Starts and stops the app, for each module that holds it.

use offset_lab::ui::app::{AppProps, AppRoot};
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Renderer};

#[wasm_bindgen]
pub struct RunningApp(AppHandle<AppRoot>);

#[wasm_bindgen]
impl RunningApp {
    /// Replaces what is in `root` by the live app. `earlier` is the link of work to carry over.
    #[wasm_bindgen(constructor)]
    pub fn start(root: web_sys::Element, earlier: Option<String>) -> RunningApp {
        RunningApp(Renderer::with_root_and_props(root, AppProps::from_browser(earlier)).render())
    }

    /// Gives the open page's link, for the module that takes over.
    pub fn stop(self) -> Option<String> {
        let link = self.0.get_component().map(|root| root.fragment());
        self.0.destroy();
        link
    }
}

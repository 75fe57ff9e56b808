//! Starts and stops the app, for both modules that hold it.

use offset_lab::ui::app::{AppProps, AppRoot};
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Renderer};

#[wasm_bindgen]
pub struct RunningApp(AppHandle<AppRoot>);

#[wasm_bindgen]
impl RunningApp {
    /// Replaces what is in `root` by the live app. `sandbox` is the link of work to carry over.
    #[wasm_bindgen(constructor)]
    pub fn start(root: web_sys::Element, sandbox: Option<String>) -> RunningApp {
        RunningApp(Renderer::with_root_and_props(root, AppProps::from_browser(sandbox)).render())
    }

    /// Gives the sandbox's link, for the module that takes over.
    pub fn stop(self) -> Option<String> {
        let sandbox = self.0.get_component().map(|root| root.sandbox_link());
        self.0.destroy();
        sandbox
    }
}

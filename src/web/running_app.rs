//! Starts and stops the app, for each module that holds it.

use offset_lab::ui::app::{AppProps, AppRoot};
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Renderer};

#[wasm_bindgen]
pub struct RunningApp(AppHandle<AppRoot>);

#[wasm_bindgen]
impl RunningApp {
    /// Replaces what is in `root` by the live app.
    #[wasm_bindgen(constructor)]
    pub fn start(root: web_sys::Element, draft: String, handover: String) -> RunningApp {
        RunningApp(Renderer::with_root_and_props(root, AppProps::from_browser(draft, handover)).render())
    }

    /// What the next app needs to carry on, in another module or after a reload.
    pub fn handover(&self) -> String {
        self.0.get_component().map(|root| root.handover()).unwrap_or_default()
    }

    pub fn stop(self) {
        self.0.destroy();
    }
}

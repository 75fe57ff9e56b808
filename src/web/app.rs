//! The wasm module with the whole app, and its dialogs.

#[cfg(target_arch = "wasm32")]
mod open_dialog;
#[cfg(target_arch = "wasm32")]
mod running_app;

fn main() {}

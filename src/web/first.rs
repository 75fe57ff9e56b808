//! The wasm module that the first view loads: the app, built with the `first-view` feature.

#[cfg(target_arch = "wasm32")]
mod running_app;

fn main() {}

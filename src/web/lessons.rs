//! The wasm module that opens the home page and lesson links: the app with `only-lessons`.

#[cfg(target_arch = "wasm32")]
mod running_app;

fn main() {}

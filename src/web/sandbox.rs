//! The wasm module that opens scenario links: the app with `only-sandbox`.

#[cfg(target_arch = "wasm32")]
mod running_app;

fn main() {}

//! The wasm module inside `offset-lab.js`.

#[cfg(target_arch = "wasm32")]
mod element;

fn main() {}

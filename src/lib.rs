//! Offset Lab: a model of Kafka consumer offsets, and the views that explain it.
//! `docs/architecture.md` says what each layer may know.

pub mod app;
pub mod audit;
pub mod board;
pub mod check;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod disclosure;
pub mod fidelity;
pub mod forecast;
pub mod host;
pub mod inspection;
pub mod keyword;
pub mod lesson;
pub mod model;
pub mod pages;
pub mod payments;
pub mod playback;
pub mod readings;
pub mod sandbox;
pub mod scenario;
pub mod share;
pub mod text;
pub mod timeline;
pub mod ui;
pub mod view;
pub mod widget;
pub mod writes;

/// Smaller and faster than the default allocator for wasm.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

//! Yew components and the functions they draw with. No offset arithmetic and no Kafka rule.

pub mod app;
mod attributes;
pub mod board;
mod check;
mod controls;
pub mod dialog;
mod editor;
mod header;
pub mod html;
mod icons;
pub mod lanes;
mod lesson;
pub mod lesson_course;
mod panels;
pub mod picture;
mod sandbox;
mod settings;
mod timeline;
pub mod widget;

/// Renders a component to markup, for the first view and for exported pictures.
#[cfg(not(target_arch = "wasm32"))]
pub fn render_to_string<C: yew::BaseComponent>(props: C::Properties) -> String {
    let render = yew::LocalServerRenderer::<C>::with_props(props).hydratable(false).render();
    futures_executor::block_on(render)
}

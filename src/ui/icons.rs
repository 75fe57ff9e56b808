//! Outline icons on a 16-pixel grid, each the `d` of one path.

use yew::Callback;

use super::html::{El, button, el, styled};

pub const BACK: &str = "M10 3 5 8l5 5";
pub const FORWARD: &str = "m6 3 5 5-5 5";
pub const DOWN: &str = "m4 6 4 4 4-4";
pub const PLAY: &str = "M5 3v10l8-5z";
pub const PAUSE: &str = "M5.5 3v10m5-10v10";
pub const CLOSE: &str = "m4 4 8 8m0-8-8 8";
pub const THEME: &str = "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12m0-9h5M8 8h6m-6 3h5";

#[inline(never)]
pub fn icon(path: &'static str) -> El {
    styled("svg", "icon")
        .fixed("viewBox", "0 0 16 16")
        .state("aria-hidden", true)
        .child(el("path").fixed("d", path))
}

/// A button that shows an icon and is named by `name`.
pub fn icon_button<I: Clone + 'static>(
    path: &'static str,
    name: &'static str,
    send: &Callback<I>,
    intent: I,
) -> El {
    button("quiet square", "", send, intent).named(name).child(icon(path))
}

//! The address bar.

use gloo::utils::window;

use super::browser::write_fragment;
use crate::scenario::link::{Link, Route};

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without its query and fragment.
pub fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Moving to another page, lesson or beat is a step for the browser's Back. Working on one board is not.
pub fn follow(from: &Link, to: &Link) {
    let same_place = matches!(
        (&from.route, &to.route),
        (Route::Scenario(_), Route::Scenario(_)) | (Route::Check { .. }, Route::Check { .. })
    );
    write_fragment(&to.fragment(), !same_place && from.route != to.route);
}

//! Local storage. Where it is denied, nothing outlasts the page and nothing breaks.

use super::browser;

pub fn load(name: &str) -> Option<String> {
    browser::load(name)
}

pub fn save(name: &str, value: &str) {
    browser::save(name, value);
}

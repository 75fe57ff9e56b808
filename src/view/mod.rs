//! State and a language in, plain display data out. Nothing here knows of Yew or the browser.

pub mod check;
pub mod problem;

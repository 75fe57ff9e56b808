//! The checker's questions and answers in words, for the page and the command line alike.

pub mod code;
pub mod cursor;
pub mod names;
pub mod verdict;

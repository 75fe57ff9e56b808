//! How much of a board may be shown. The page and the dialogs that share it go by the same answer.

use crate::keyword::keywords;

keywords! {
    pub enum Disclosure {
        Whole = "whole",
        /// What has happened, but not what it will cost.
        NoVerdict = "no-verdict",
        /// A question on it is still open.
        Veiled = "veiled",
        NoBoard = "no-board",
    }
}

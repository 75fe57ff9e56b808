//! What a lesson's board calls a write. The model is the same under every name.

use crate::keyword::keywords;

keywords! {
    #[derive(Default)]
    pub enum Writes {
        #[default]
        Rows = "rows",
        Emails = "emails",
        /// Each adds a payment to one balance. An upsert sink stands for a table of the ids already added.
        Additions = "additions",
    }
}

//! The texts that Undo and Redo bring back.

use crate::text::Arg;

const MOST_UNDOS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Version {
    pub text: String,
    pub at: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub(super) undo: Vec<Version>,
    pub(super) redo: Vec<Version>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn remember(&mut self, version: Version) {
        if self.undo.len() == MOST_UNDOS {
            self.undo.remove(0);
        }
        self.undo.push(version);
    }

    /// As text for the app that carries on in this tab: `undo AT LENGTH`, a line break and the text, for each.
    pub fn packed(&self) -> String {
        let mut packed = String::new();
        for (stack, versions) in [("undo ", &self.undo), ("redo ", &self.redo)] {
            for Version { text, at } in versions {
                packed.extend([stack, &at.text(), " ", &text.len().text(), "\n", text]);
            }
        }
        packed
    }

    pub fn unpack(mut packed: &str) -> Option<History> {
        let mut history = History::default();
        while let Some((head, rest)) = packed.split_once('\n') {
            let (stack, numbers) = head.split_once(' ')?;
            let (at, length) = numbers.split_once(' ')?;
            let (text, rest) = rest.split_at_checked(length.parse().ok()?)?;
            let versions = if stack == "undo" { &mut history.undo } else { &mut history.redo };
            versions.push(Version { text: text.to_owned(), at: at.parse().ok()? });
            packed = rest;
        }
        Some(history)
    }
}

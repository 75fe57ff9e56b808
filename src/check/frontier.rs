//! The states that wait to be expanded, oldest first.

use std::collections::VecDeque;

use super::State;

/// States lie side by side, so that the processor fetches them ahead of the search; in blocks, so that
/// growing is no long pause.
const STATES_A_BLOCK: usize = 128;

#[derive(Default)]
pub(super) struct Frontier {
    oldest: std::vec::IntoIter<State>,
    full: VecDeque<Vec<State>>,
    newest: Vec<State>,
}

impl Frontier {
    /// Gives the copy in its place, so that it need not be moved there once it has been changed.
    pub fn push_copy(&mut self, state: &State) -> &mut State {
        if self.newest.len() == STATES_A_BLOCK {
            self.full.push_back(std::mem::replace(&mut self.newest, Vec::with_capacity(STATES_A_BLOCK)));
        }
        self.newest.push_mut(state.clone())
    }

    /// Takes back the last push.
    pub fn drop_newest(&mut self) {
        self.newest.truncate(self.newest.len() - 1);
    }

    pub fn pop_oldest(&mut self) -> Option<State> {
        self.oldest.next().or_else(|| {
            self.oldest =
                self.full.pop_front().unwrap_or_else(|| std::mem::take(&mut self.newest)).into_iter();
            self.oldest.next()
        })
    }
}

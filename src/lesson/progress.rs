//! What a learner has finished. It is stored as names, so that it opens in every later release.

use super::{Entry, Player};

const HEADER: &str = "offset-lab-progress 1";

/// Finished lessons (`slug`) and beats (`slug/beat`). Names that this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<String>);

impl Progress {
    /// Anything that is not this format counts as no progress.
    pub fn parse(stored: &str) -> Progress {
        let mut lines = crate::scenario::lines(stored);
        let mut progress = Progress::default();
        if lines.next() == Some(HEADER) {
            lines.filter(|name| !name.is_empty()).for_each(|name| progress.add(name));
        }
        progress
    }

    pub fn stored(&self) -> String {
        self.0.iter().fold(HEADER.to_owned(), |text, name| text + "\n" + name)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_lesson(&self, entry: &Entry) -> bool {
        self.has(entry.slug)
    }

    pub fn has_beat(&self, entry: &Entry, beat: &str) -> bool {
        self.has(&beat_name(entry, beat))
    }

    /// Adds what the player has finished.
    pub fn record(&mut self, player: &Player) {
        for (index, beat) in player.lesson().beats.iter().enumerate() {
            if player.is_done(index) {
                self.add(&beat_name(player.entry(), &beat.name));
            }
        }
        if player.is_complete() {
            self.add(player.entry().slug);
        }
    }

    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|known| known == name)
    }

    fn add(&mut self, name: &str) {
        if !self.has(name) {
            self.0.push(name.to_owned());
        }
    }
}

fn beat_name(entry: &Entry, beat: &str) -> String {
    [entry.slug, "/", beat].concat()
}

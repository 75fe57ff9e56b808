//! Which single change to the loop removes a harm. Every such change is searched under the same bounds.

use super::{Choice, Harm, Outcome, Report, Search, Spec};

/// A loop that differs from the user's in one choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub choice: Choice,
    pub spec: Spec,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    pub change: Change,
    pub report: Report,
}

/// The searches of every single change, one after another.
pub struct Remedies {
    changes: Vec<Change>,
    budget: usize,
    search: Option<Search>,
    tried: Vec<Remedy>,
}

impl Remedies {
    pub fn new(spec: Spec, budget: usize) -> Remedies {
        let mut changes = Vec::new();
        for choice in Choice::OF_THE_LOOP {
            for value in choice.values().iter().filter(|value| **value != spec.get(choice)) {
                if let Ok(spec) = spec.with(&[(choice, value)]) {
                    changes.push(Change { choice, spec });
                }
            }
        }
        Remedies { changes, budget, search: None, tried: Vec::new() }
    }

    /// Expands at most `slice` states, and says whether every change has now been tried.
    pub fn advance(&mut self, slice: usize) -> bool {
        if let Some(&change) = self.changes.get(self.tried.len()) {
            let search = self.search.get_or_insert_with(|| Search::new(change.spec, self.budget));
            if let Some(report) = search.advance(slice) {
                self.tried.push(Remedy { change, report });
                self.search = None;
            }
        }
        self.tried.len() == self.changes.len()
    }

    /// The changes that were shown to remove the harm, those that leave no harm at all first.
    pub fn removing(&self, harm: Harm) -> Vec<&Remedy> {
        let is_free_of =
            |remedy: &Remedy, harm| matches!(remedy.report.outcome(harm), Outcome::NotWithinBounds);
        let mut remedies = Vec::new();
        for harmless in [true, false] {
            for remedy in &self.tried {
                if is_free_of(remedy, harm) && is_free_of(remedy, harm.other()) == harmless {
                    remedies.push(remedy);
                }
            }
        }
        remedies
    }

    /// How many changes ran out of budget before they had an answer about this harm.
    pub fn undecided(&self, harm: Harm) -> usize {
        self.tried.iter().filter(|remedy| matches!(remedy.report.outcome(harm), Outcome::Undecided)).count()
    }
}

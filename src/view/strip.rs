//! The timeline under the board: the steps nearest the cursor, as many as fit one line.

use super::Fit;
use crate::model::{Action, CommitTarget, Step};
use crate::text::{Arg, Lang};
use crate::timeline::Timeline;

/// More than the widest board has room for.
const REACH: usize = 12;
const LONGEST_LABEL: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub at: usize,
    pub end: usize,
    nearby: Vec<Chip>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub at: usize,
    pub label: String,
}

impl Strip {
    pub fn new(t: Lang, timeline: &Timeline, numbers: bool) -> Strip {
        let (at, end) = (timeline.at(), timeline.end());
        // A step that is still to come shows only what its author wrote.
        let chip = |step| Chip { at: step, label: label(t, timeline, step, numbers && step <= at) };
        Strip { at, end, nearby: (at.saturating_sub(REACH)..=end.min(at + REACH)).map(chip).collect() }
    }

    /// The chips to show. Steps left out at either end stand behind a chip that jumps to that end.
    pub fn chips(&self, fit: Fit) -> Vec<Chip> {
        let cost = |index: usize| self.nearby[index].label.chars().count() + 4;
        let cursor = self.at - self.nearby[0].at;
        let room = match fit {
            Fit::Narrow | Fit::Column => 32,
            Fit::Medium => 52,
            Fit::Wide => 72,
        };
        let (mut first, mut last, mut used) = (cursor, cursor, cost(cursor));
        for _ in 0..REACH {
            if last + 1 < self.nearby.len() && used + cost(last + 1) <= room {
                last += 1;
                used += cost(last);
            }
            if first > 0 && used + cost(first - 1) <= room {
                first -= 1;
                used += cost(first);
            }
        }
        let mut chips = self.nearby[first..=last].to_vec();
        let (before, after) = (self.nearby[first].at, self.end - self.nearby[last].at);
        if before > 0 {
            chips.insert(0, Chip { at: 0, label: ["« ", &before.text()].concat() });
        }
        if after > 0 {
            chips.push(Chip { at: self.end, label: after.text() + " »" });
        }
        chips
    }
}

fn label(t: Lang, timeline: &Timeline, at: usize, numbers: bool) -> String {
    let Some(step) = timeline.step(at) else { return t.timeline_begin().into() };
    let implicit = match step {
        Step::Consumer(_, Action::Write(records) | Action::Fail(records) | Action::DeadLetter(records)) => {
            records.0.is_empty()
        }
        Step::Consumer(_, Action::Commit(target)) => !matches!(target, CommitTarget::At(_)),
        Step::Consumer(_, Action::Poll | Action::Store(None)) => true,
        _ => false,
    };
    let mut label = step.to_string();
    if numbers && implicit && !timeline.subject(at).is_empty() {
        label = label + " " + &timeline.subject(at).text();
    }
    super::shorten(&label, LONGEST_LABEL)
}

//! The strip that says, in a word and a sign, what has become of each record.

use super::Scene;
use crate::audit::Fate;
use crate::keyword::Keyword;
use crate::model::{Offset, Span};
use crate::text::Arg;
use crate::view::Tone;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub tone: Tone,
    pub sign: &'static str,
    pub word: String,
    /// Said where the bare word would mislead.
    pub qualifier: &'static str,
}

pub fn tone(fate: Fate) -> Tone {
    match fate {
        Fate::Once | Fate::Absorbed | Fate::Covered => Tone::Good,
        Fate::AtRisk | Fate::Blocked | Fate::DeadLettered => Tone::Warn,
        Fate::Duplicated | Fate::Phantom | Fate::Skipped | Fate::Deleted => Tone::Bad,
        Fate::Pending | Fate::Superseded | Fate::Aborted | Fate::Marker => Tone::Plain,
    }
}

/// Which fate speaks for a fold: trouble first, then unfinished work.
fn urgency(fate: Fate) -> (bool, bool, Tone, bool) {
    (tone(fate) >= Tone::Warn, fate == Fate::Pending, tone(fate), fate != Fate::Marker)
}

/// The most urgent fate in a column.
#[derive(Clone, Copy)]
pub(super) struct Worst {
    pub fate: Fate,
    /// The first record that has it, and how many do.
    pub first: Offset,
    pub count: u64,
}

impl Scene {
    pub(super) fn worst(&self, span: Span) -> Option<Worst> {
        let mut worst: Option<Worst> = None;
        for offset in span.overlap(self.world.log().history()).iter() {
            let fate = self.audit.fate(&self.world, offset);
            match &mut worst {
                Some(known) if known.fate == fate => known.count += 1,
                Some(known) if urgency(known.fate) >= urgency(fate) => {}
                _ => worst = Some(Worst { fate, first: offset, count: 1 }),
            }
        }
        worst
    }

    pub(super) fn outcome(&self, span: Span, worst: Option<Worst>) -> Outcome {
        let t = self.t;
        let (fate, count) = worst.map_or((Fate::Marker, 0), |worst| (worst.fate, worst.count));
        let (sign, word, qualifier) = match fate {
            Fate::Once => ("✓", t.outcome_once(), ""),
            Fate::Absorbed => ("✓", t.outcome_once(), t.outcome_absorbed()),
            Fate::Covered => ("✓", t.outcome_once(), t.outcome_covered()),
            Fate::Duplicated => ("", t.outcome_duplicated(), ""),
            Fate::Phantom => ("", t.outcome_phantom(), ""),
            Fate::DeadLettered => ("↷", t.outcome_parked(), ""),
            Fate::Pending => ("", t.outcome_pending(), self.audit.restart.policy.map_or("", Keyword::name)),
            Fate::Blocked => ("", t.outcome_blocked(), "seek/reset"),
            Fate::AtRisk => ("!", t.outcome_at_risk(), ""),
            Fate::Skipped => ("✕", t.outcome_lost(), t.outcome_skipped()),
            Fate::Deleted => ("✕", t.outcome_lost(), t.cell_deleted()),
            Fate::Superseded => ("", t.outcome_superseded(), ""),
            Fate::Aborted => ("", t.cell_aborted(), ""),
            Fate::Marker => ("", "", ""),
        };
        let counted = span.len() > 1 && count < span.len() && !word.is_empty();
        let (sign, word) = if counted { ("", count.text() + "× " + word) } else { (sign, word.into()) };
        Outcome { tone: tone(fate), sign, word, qualifier }
    }
}

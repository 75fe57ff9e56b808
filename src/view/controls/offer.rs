use crate::model::{Action, Offset, Step, Who};
use crate::scenario::{Controls, StepName};

/// Which steps a board offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Offer {
    /// Poll, Write, Commit and Crash, with every other step behind More.
    #[default]
    Everything,
    /// One button for each, acting for the chosen consumer. Crash and Close bring Start with them.
    Named(Vec<StepName>),
    /// Just these steps.
    Exactly(Vec<Step>),
}

impl From<Option<&Controls>> for Offer {
    fn from(controls: Option<&Controls>) -> Offer {
        match controls {
            Some(Controls::Only(names)) => Offer::Named(names.clone()),
            _ => Offer::Everything,
        }
    }
}

impl Offer {
    /// Whether a click on this record in hand may write it.
    pub(crate) fn lets_write(&self, who: Who, offset: Offset, lowest: bool) -> bool {
        match self {
            Offer::Everything => true,
            Offer::Named(names) => names.contains(&StepName::Write),
            Offer::Exactly(steps) => steps.iter().any(|step| match step {
                Step::Consumer(writer, Action::Write(records)) if *writer == who => match records.0[..] {
                    [] => lowest,
                    [span] => span.len() == 1 && span.start == offset,
                    _ => false,
                },
                _ => false,
            }),
        }
    }
}

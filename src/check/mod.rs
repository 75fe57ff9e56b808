//! Tries every schedule of a consumer loop, within bounds, by driving the model's own step function.
//! `docs/checker.md` says what is tried and what is not.

mod findings;
mod frontier;
mod machine;
mod moves;
mod preset;
mod records;
mod search;
mod spec;
mod state;

pub use findings::{Findings, Survey};
pub use machine::Machine;
pub use moves::{Deed, Move};
pub use preset::Preset;
pub use search::{DEFAULT_BUDGET, Harm, Outcome, Report, Search};
pub use spec::{BadChoice, Change, Choice, CommitPoint, Faults, OnError, Spec};
pub use state::{Key, Process, State};

//! What Kafka did, and how the model is held to it. Nothing here needs a broker, so
//! `tests/recordings.rs` includes this module too.

mod differences;
mod prediction;
mod recording;
mod repertoire;
mod verdict;

pub use recording::{Ending, Observation, Recording, Session, Setup};
pub use repertoire::{Script, repertoire};
pub use verdict::{Tally, Verdict};

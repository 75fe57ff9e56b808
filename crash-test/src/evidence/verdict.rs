//! Holds the model to a recording.

use std::fmt::{self, Display, Formatter};

use offset_lab::playback::Playback;

use super::differences::Parting;
use super::{Ending, Observation, Recording, Setup, prediction};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// At the start, after every step, and in the drain.
    Agrees,
    /// The moments before step `at` agree, and nothing is claimed for the rest.
    Skipped {
        at: usize,
        reason: String,
    },
    Disagrees(String),
}

impl Verdict {
    pub fn of(recording: &Recording, setup: Setup) -> Verdict {
        let scenario = &recording.scenario;
        let mut playback = Playback::new(scenario);
        for (at, observed) in recording.moments.iter().enumerate() {
            if let Err(error) = playback.advance_to(scenario, at) {
                return Verdict::Disagrees(format!("Kafka played step {at}, but the model says {error:?}"));
            }
            let predicted = prediction::moment(&playback.readings());
            let keys = observed.differing_keys(&predicted);
            if keys.is_empty() {
                continue;
            }
            let Some(step) = scenario.step_to(at).map(|entry| &entry.step) else {
                return disagreement("the start", observed, &predicted);
            };
            let parting = Parting { setup, step, history: &recording.moments[..at], observed, keys: &keys };
            return match parting.known_difference() {
                Some(reason) => Verdict::Skipped { at, reason: reason.to_owned() },
                None => disagreement(&format!("step {at} (`{step}`)"), observed, &predicted),
            };
        }
        match &recording.ending {
            Ending::Undrivable(reason) => {
                Verdict::Skipped { at: recording.moments.len(), reason: reason.clone() }
            }
            Ending::Drained(drain) => {
                let observed = prediction::owed_part(drain, &playback.world);
                let predicted = prediction::drain(&playback.readings());
                if observed == predicted {
                    Verdict::Agrees
                } else {
                    disagreement("the drain", &observed, &predicted)
                }
            }
        }
    }
}

fn disagreement(place: &str, observed: &Observation, predicted: &Observation) -> Verdict {
    let values: Vec<String> = (observed.differing_keys(predicted).iter())
        .map(|key| format!("{key} is {} in Kafka and {} in the model", observed.get(key), predicted.get(key)))
        .collect();
    Verdict::Disagrees(format!("at {place}, {}", values.join("; ")))
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Agrees => f.write_str("agrees"),
            Verdict::Skipped { at, reason } => write!(f, "skipped from step {at}: {reason}"),
            Verdict::Disagrees(detail) => write!(f, "DISAGREES {detail}"),
        }
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub agreed: usize,
    pub skipped: usize,
    pub disagreed: usize,
    /// Steps that agreed, including those before a skip.
    pub steps: usize,
}

impl Tally {
    pub fn of(recordings: &[Recording], setup: Setup) -> Tally {
        let mut tally = Tally::default();
        for recording in recordings {
            match Verdict::of(recording, setup) {
                Verdict::Agrees => {
                    tally.agreed += 1;
                    tally.steps += recording.scenario.steps.len();
                }
                Verdict::Skipped { at, .. } => {
                    tally.skipped += 1;
                    tally.steps += at.saturating_sub(1);
                }
                Verdict::Disagrees(_) => tally.disagreed += 1,
            }
        }
        tally
    }
}

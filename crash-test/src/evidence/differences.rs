//! Where a real client is known to part from the model. `docs/fidelity.md` explains each.

use offset_lab::model::{Action, Step};

use super::{Observation, Setup};

const EMPTY_GROUP: &str = "under group.protocol=consumer an empty group accepts an evicted consumer's commit";

/// A step at which the observation is not the prediction.
pub struct Parting<'a> {
    pub setup: Setup,
    pub step: &'a Step,
    /// Every observation before this step.
    pub history: &'a [Observation],
    pub observed: &'a Observation,
    pub keys: &'a [&'a str],
}

impl Parting<'_> {
    /// Each rule names the client, the step and the values that may differ, so that it excuses nothing else.
    pub fn known_difference(&self) -> Option<&'static str> {
        let Step::Consumer(_, action) = self.step else { return None };
        let before = self.history.last()?;
        let group_was_empty = before.get("owner") == "none";
        let owner_stays = !group_was_empty && before.get("owner") == self.observed.get("owner");
        match (self.setup, action) {
            (Setup::JavaConsumer, Action::Close | Action::Crash | Action::Evict)
                if owner_stays && self.only(&["position", "safe", "client-lag", "committed", "describe"]) =>
            {
                Some("under group.protocol=consumer an owner that keeps the partition keeps its position")
            }
            (Setup::JavaConsumer, Action::Commit(_) | Action::Close)
                if group_was_empty
                    && self.only(&["error", "committed", "describe", "warning"])
                    && self.observed.get("error") == "none" =>
            {
                Some(EMPTY_GROUP)
            }
            // The auto commit lands before the rejoin, so all that the poll reads may differ too.
            (Setup::JavaConsumer, Action::Poll) if group_was_empty && self.keys.contains(&"committed") => {
                Some(EMPTY_GROUP)
            }
            (Setup::Librdkafka, Action::Poll | Action::Seek(_))
                if self.fetcher_has_stopped() && self.observed.get("delivered") == "none" =>
            {
                Some(
                    "after an error under auto.offset.reset=none, librdkafka stops fetching until it is reassigned",
                )
            }
            _ => None,
        }
    }

    fn fetcher_has_stopped(&self) -> bool {
        let owner = self.observed.get("owner");
        (self.history.iter().rev())
            .take_while(|moment| moment.get("owner") == owner)
            .any(|moment| moment.get("error") == "_AUTO_OFFSET_RESET")
    }

    fn only(&self, allowed: &[&str]) -> bool {
        self.keys.iter().all(|key| allowed.contains(key))
    }
}

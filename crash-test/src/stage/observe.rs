//! Reads the state of affairs from the clients, the admin API, the command-line tool and the database.

use anyhow::{Result, ensure};
use offset_lab::keyword::Keyword;
use offset_lab::model::Who;

use super::{Interruption, Stage};
use crate::evidence::{Observation, Setup};
use crate::peer::Reply;

impl Stage<'_, '_> {
    pub(super) fn observe(&mut self, outcome: Option<Reply>) -> Result<Observation> {
        let mut seen = Observation::default();
        if let Some(outcome) = outcome {
            seen.set("delivered", Some(self.shift.offsets(&outcome, "delivered")?));
            seen.set("error", outcome.get("error"));
        }
        self.observe_storage(&mut seen)?;
        let group = self.crew.operator.ask("group")?;
        seen.set("owner", group.get("owner").map(who_of));
        self.observe_the_tool(&mut seen)?;
        for &who in Who::ALL {
            if self.processes[who as usize].is_some() {
                self.observe_consumer(who, &mut seen)?;
            }
        }
        ensure!(self.is_at_rest(&group)?, Interruption::Disturbed("the group changed by itself"));
        Ok(seen)
    }

    fn observe_storage(&mut self, seen: &mut Observation) -> Result<()> {
        let log = self.crew.operator.ask("log")?;
        for key in ["log-start", "log-end", "last-stable"] {
            seen.set(key, self.shift.offset(&log, key)?);
        }
        let stored = self.crew.operator.ask("commit-and-sink")?;
        seen.set("committed", self.shift.offset(&stored, "committed")?);
        seen.set("rows", stored.get("rows"));
        for key in ["written", "duplicated", "absorbed", "dead-lettered"] {
            seen.set(key, Some(self.shift.offsets(&stored, key)?));
        }
        Ok(())
    }

    fn observe_consumer(&mut self, who: Who, seen: &mut Observation) -> Result<()> {
        let status = self.status(who)?;
        seen.set(&format!("hand-{}", who.name()), Some(self.shift.offsets(&status, "hand")?));
        if seen.get("owner") == who.name() {
            seen.set("position", self.shift.offset(&status, "position")?);
            seen.set("safe", self.shift.offset(&status, "safe")?);
            if self.setup != Setup::Librdkafka {
                seen.set("client-lag", self.process(who)?.peer.ask("client-lag")?.get("client-lag"));
            }
        }
        Ok(())
    }

    /// The tool is slow, so it runs again only when the admin API shows that one of its inputs has moved.
    fn observe_the_tool(&mut self, seen: &mut Observation) -> Result<()> {
        let inputs = ["committed", "log-start", "log-end", "owner"].map(|key| seen.get(key)).join(" ");
        let row = match self.described.take() {
            Some((earlier, row)) if earlier == inputs => row,
            _ => self.crew.operator.ask("describe-row")?,
        };
        if let (Some(lag), Some(client)) = (row.get("LAG"), row.get("CLIENT-ID")) {
            let offset = |column| match row.get(column) {
                Some("-") | None => Ok("-".to_owned()),
                Some(offset) => self.shift.to_scenario(offset).map(|offset| offset.to_string()),
            };
            let (current, end) = (offset("CURRENT-OFFSET")?, offset("LOG-END-OFFSET")?);
            seen.set("describe", Some(format!("{current}/{end}/{lag}/{}", who_of(client))));
            seen.set("warning", row.get("warning"));
        }
        self.described = Some((inputs, row));
        Ok(())
    }
}

/// The tool's `-` for no member stays as it is.
fn who_of(client_id: &str) -> &str {
    &client_id[client_id.len() - 1..]
}

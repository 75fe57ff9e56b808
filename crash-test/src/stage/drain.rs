//! After the last step: what does a fresh consumer really get?

use anyhow::{Result, ensure};
use offset_lab::keyword::Keyword;
use offset_lab::model::{MAX_LOG_ENTRIES, ResetPolicy, Who};

use super::Stage;
use crate::evidence::{Observation, Setup};

impl Stage<'_, '_> {
    pub(super) fn drain(&mut self) -> Result<Observation> {
        self.remove_everyone()?;
        let who = self.last_started;
        let mut drain = Observation::default();
        self.configs[who as usize].auto_commit = false;
        self.start(who)?;
        let mut first = self.poll(who, MAX_LOG_ENTRIES)?;
        if first.get("error").is_some() {
            // Under `none` an operator has to step in. This one skips nothing.
            drain.set("blocked", Some("yes"));
            self.dismiss(who, "close")?;
            self.configs[who as usize].reset = ResetPolicy::Earliest;
            self.start(who)?;
            first = self.poll(who, MAX_LOG_ENTRIES)?;
        }
        let mut arrived = self.shift.offsets(&first, "delivered")?;

        // Records behind an open transaction are pending on its end.
        self.crew.operator.ask("txn-commit")?;
        arrived.add(&self.shift.offsets(&self.poll(who, MAX_LOG_ENTRIES)?, "delivered")?);
        drain.set("arrived", Some(arrived));

        let log_start = self.crew.operator.ask("log")?.number("log-start")?;
        self.process(who)?.peer.ask(&format!("seek offset={log_start}"))?;
        drain.set("replayed", Some(self.shift.offsets(&self.poll(who, MAX_LOG_ENTRIES)?, "delivered")?));
        self.dismiss(who, "close")?;
        Ok(drain)
    }

    /// As if every process crashed. Java's can leave without a commit, which spares their JVMs.
    fn remove_everyone(&mut self) -> Result<()> {
        let before = self.crew.operator.ask("commit-and-sink")?;
        for &who in Who::ALL {
            match (self.setup, &self.processes[who as usize]) {
                (_, None) => {}
                (Setup::Librdkafka, _) => drop(self.status(who)?),
                _ => self.dismiss(who, "abandon")?,
            }
        }
        self.processes = [None, None];
        self.settle()?;
        let after = self.crew.operator.ask("commit-and-sink")?;
        ensure!(before.get("committed") == after.get("committed"), "a consumer committed as it was removed");
        Ok(())
    }
}

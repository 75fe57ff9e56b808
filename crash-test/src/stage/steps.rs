//! Each step of the language as requests to real processes.

use anyhow::{Context, Result, ensure};
use offset_lab::model::{
    Action, CommitTarget, Isolation, Offset, Produce, ResetTarget, Selection, Step, Who,
};

use super::{Interruption, Stage};
use crate::peer::Reply;

impl Stage<'_, '_> {
    /// Gives the reply of a step that can deliver records or be refused.
    pub(super) fn perform(&mut self, step: &Step) -> Result<Option<Reply>> {
        let request = match step {
            Step::Consumer(who, action) => return self.act(*who, action),
            Step::Produce(batch) => return self.produce("produce", batch).map(|()| None),
            Step::TxnProduce(batch) => return self.produce("txn-produce", batch).map(|()| None),
            Step::TxnCommit => "txn-commit".to_owned(),
            Step::TxnAbort => "txn-abort".to_owned(),
            Step::DeleteBefore(offset) => self.at("delete-before", *offset)?,
            Step::Compact => "compact".to_owned(),
            Step::ResetOffsets(ResetTarget::Earliest) => "reset-offsets offset=earliest".to_owned(),
            Step::ResetOffsets(ResetTarget::Latest) => "reset-offsets offset=latest".to_owned(),
            Step::ResetOffsets(ResetTarget::At(offset)) => self.at("reset-offsets", *offset)?,
            Step::ExpireCommit => "expire-commit".to_owned(),
        };
        self.crew.operator.ask(&request).map(Some)
    }

    fn act(&mut self, who: Who, action: &Action) -> Result<Option<Reply>> {
        let request = match action {
            Action::Poll => return self.poll(who, self.configs[who as usize].max_poll_records).map(Some),
            Action::Commit(CommitTarget::Current) => "commit".to_owned(),
            Action::Commit(CommitTarget::Safe) => "commit offset=safe".to_owned(),
            Action::Commit(CommitTarget::At(offset)) => self.at("commit", *offset)?,
            Action::Store(None) => "store offset=safe".to_owned(),
            Action::Store(Some(offset)) => self.at("store", *offset)?,
            Action::Seek(offset) => self.at("seek", *offset)?,
            Action::Tick => "tick".to_owned(),
            Action::Write(records) => return self.handle(who, "write", records).map(|()| None),
            Action::Fail(records) => return self.handle(who, "fail", records).map(|()| None),
            Action::DeadLetter(records) => return self.handle(who, "dead-letter", records).map(|()| None),
            Action::Start(options) => {
                options.iter().for_each(|option| self.configs[who as usize].set(*option));
                return self.start(who).map(|()| None);
            }
            Action::Evict => return self.evict(who).map(|()| None),
            Action::Crash => return self.crash(who).map(|()| None),
            Action::Close => return self.dismiss(who, "close").and_then(|()| self.settle()).map(|()| None),
        };
        self.process(who)?.peer.ask(&request).map(Some)
    }

    pub(super) fn poll(&mut self, who: Who, limit: u32) -> Result<Reply> {
        if self.process(who)?.joined.is_none() {
            self.join(who)?;
        }
        let log = self.crew.operator.ask("log")?;
        let config = &self.configs[who as usize];
        // The worker waits for this end, so a wrong idea of the client's default isolation times out.
        let readable_end = log.number(match config.isolation(self.setup.client()) {
            Isolation::ReadCommitted => "last-stable",
            Isolation::ReadUncommitted => "log-end",
        })?;
        let request =
            format!("poll limit={limit} readable-end={readable_end} log-end={}", log.number("log-end")?);
        self.process(who)?.peer.ask(&request)
    }

    pub(super) fn produce(&mut self, verb: &str, batch: &Produce) -> Result<()> {
        let log = self.crew.operator.ask("log")?;
        let first = self.shift.offset(&log, "log-end")?.context("no log end")?;
        for offset in (0..batch.count).map(|index| first.plus(index.into())) {
            // The prefixes keep a record's own key apart from any that a scenario can name.
            let key = batch.key.as_ref().map_or(format!("own:{offset}"), |key| format!("named:{key}"));
            let event = batch.event.clone().unwrap_or(format!("e{offset}"));
            self.crew.operator.ask(&format!("{verb} key={key} event={event}"))?;
        }
        Ok(())
    }

    fn handle(&mut self, who: Who, verb: &str, records: &Selection) -> Result<()> {
        let hand = self.shift.offsets(&self.status(who)?, "hand")?;
        let mut offsets: Vec<Offset> = records.0.iter().flat_map(|span| span.iter()).collect();
        offsets.extend(hand.first().filter(|_| records.0.is_empty()));
        // The verdict finds the earlier step at which the hands parted.
        ensure!(
            !offsets.is_empty() && offsets.iter().all(|offset| hand.contains(*offset)),
            Interruption::Undrivable("the real consumer does not hold the record")
        );
        for offset in offsets {
            let request = self.at(verb, offset)?;
            self.process(who)?.peer.ask(&request)?;
        }
        Ok(())
    }

    fn at(&self, verb: &str, offset: Offset) -> Result<String> {
        Ok(format!("{verb} offset={}", self.shift.to_kafka(offset)?))
    }
}

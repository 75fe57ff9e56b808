//! Consumer processes: starting them, losing them, and waiting for the group to come to rest.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use offset_lab::keyword::Keyword;
use offset_lab::model::{Action, Step, Who};

use super::{Interruption, Stage};
use crate::cluster::{HEARTBEAT_INTERVAL_MS, SESSION_TIMEOUT_MS};
use crate::evidence::Setup;
use crate::peer::{Peer, Reply};

const SETTLE_PATIENCE: Duration = Duration::from_secs(90);
const ONE_HOUR_MS: u32 = 3_600_000;
const FIRST_RANK: u32 = 500_000;

pub struct Process {
    pub peer: Peer,
    /// `RANK-SERIAL-WHO`. librdkafka's range assignor favours the member whose id sorts first.
    pub client_id: String,
    rank: u32,
    /// Its place in the order of joining, while it should be a member.
    pub joined: Option<u32>,
}

impl Stage<'_, '_> {
    pub(super) fn start(&mut self, who: Who) -> Result<()> {
        let mut peer = match self.setup {
            Setup::Librdkafka => self.crew.cluster.librdkafka_worker()?,
            _ => self.crew.idle_java_workers.pop().map_or_else(|| self.crew.cluster.java_worker(), Ok)?,
        };
        let rank = match &self.processes[who.other() as usize] {
            None => FIRST_RANK,
            // An evicted consumer can only come back as the latest joiner.
            Some(other) if other.joined.is_none() => other.rank + 1,
            Some(other) => other.rank - 1,
        };
        let client_id = format!("{rank}-{}-{}", self.joins, who.name());
        peer.ask(&format!("open client.id={client_id} {}", self.consumer_settings(who)))?;
        self.processes[who as usize] = Some(Process { peer, client_id, rank, joined: None });
        self.last_started = who;
        self.join(who)
    }

    pub(super) fn join(&mut self, who: Who) -> Result<()> {
        self.joins += 1;
        let number = self.joins;
        let process = self.process(who)?;
        process.joined = Some(number);
        process.peer.ask(&format!("join number={number}"))?;
        self.settle()
    }

    pub(super) fn evict(&mut self, who: Who) -> Result<()> {
        let process = self.process(who)?;
        process.peer.ask("evict")?;
        process.joined = None;
        self.settle()
    }

    pub(super) fn crash(&mut self, who: Who) -> Result<()> {
        self.status(who)?;
        self.processes[who as usize] = None;
        self.settle()
    }

    /// `farewell` is the request that makes the consumer leave.
    pub(super) fn dismiss(&mut self, who: Who, farewell: &str) -> Result<()> {
        self.status(who)?;
        let mut process = self.processes[who as usize].take().context("not running")?;
        process.peer.ask(farewell)?;
        if self.setup != Setup::Librdkafka {
            self.crew.idle_java_workers.push(process.peer);
        }
        Ok(())
    }

    pub(super) fn process(&mut self, who: Who) -> Result<&mut Process> {
        self.processes[who as usize].as_mut().with_context(|| format!("{} is not running", who.name()))
    }

    pub(super) fn status(&mut self, who: Who) -> Result<Reply> {
        let status = self.process(who)?.peer.ask("status")?;
        ensure!(
            !status.is("stray-tick"),
            Interruption::Disturbed("librdkafka's timer committed between ticks")
        );
        Ok(status)
    }

    /// Waits until the broker has dropped whoever left, and each member has its share.
    pub(super) fn settle(&mut self) -> Result<()> {
        let deadline = Instant::now() + SETTLE_PATIENCE;
        loop {
            let group = self.crew.operator.ask("group")?;
            if self.is_at_rest(&group)? {
                return self.check_the_owner(&group);
            }
            ensure!(Instant::now() < deadline, Interruption::Disturbed("the group did not come to rest"));
            let awaits_a_timeout =
                group.list("members").any(|id| self.members().all(|member| member.client_id != id));
            if awaits_a_timeout || self.members().next().is_none() {
                thread::sleep(Duration::from_millis(100));
                continue;
            }
            for member in self.processes.iter_mut().flatten().filter(|process| process.joined.is_some()) {
                member.peer.ask("poll-paused")?;
            }
        }
    }

    pub(super) fn is_at_rest(&mut self, group: &Reply) -> Result<bool> {
        let mut listed: Vec<&str> = group.list("members").collect();
        let mut expected: Vec<&str> = self.members().map(|member| member.client_id.as_str()).collect();
        listed.sort_unstable();
        expected.sort_unstable();
        let resting_state = if expected.is_empty() { "Empty" } else { "Stable" };
        if listed != expected || group.get("state") != Some(resting_state) {
            return Ok(false);
        }
        for &who in Who::ALL {
            let Some(member) =
                self.processes[who as usize].as_ref().filter(|process| process.joined.is_some())
            else {
                continue;
            };
            let owns = group.get("owner") == Some(&member.client_id);
            let status = self.status(who)?;
            let is_current = self.setup != Setup::JavaConsumer || status.get("epoch") == group.get("epoch");
            if !(status.is("ready") && status.is("assigned") == owns && is_current) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn check_the_owner(&self, group: &Reply) -> Result<()> {
        let latest =
            self.members().max_by_key(|member| member.joined).map(|member| member.client_id.as_str());
        ensure!(
            self.setup != Setup::Librdkafka || group.get("owner") == latest,
            Interruption::Undrivable(
                "librdkafka's assignors cannot be made to pick the member that rejoined"
            )
        );
        Ok(())
    }

    fn members(&self) -> impl Iterator<Item = &Process> {
        self.processes.iter().flatten().filter(|process| process.joined.is_some())
    }

    fn consumer_settings(&self, who: Who) -> String {
        let config = &self.configs[who as usize];
        let mut settings = format!(
            "topic={name} group.id={name} sink={} bootstrap.servers={} group.protocol={} \
             session.timeout.ms={SESSION_TIMEOUT_MS} heartbeat.interval.ms={HEARTBEAT_INTERVAL_MS} \
             max.poll.records={} enable.auto.commit={} auto.offset.reset={}",
            self.sink_file(),
            self.crew.cluster.bootstrap,
            if self.setup == Setup::JavaConsumer { "consumer" } else { "classic" },
            config.max_poll_records,
            config.auto_commit,
            config.reset.name(),
            name = self.name,
        );
        // Left unset otherwise, so that each client's own default is put to the test.
        if let Some(isolation) = config.isolation {
            settings += &format!(" isolation.level={}", isolation.name());
        }
        if self.setup == Setup::Librdkafka {
            // Its timers are out of reach, so they run for real, and only where the scenario needs them.
            let interval = |action: Action, ms: u32| {
                let is_needed = self.has_step(|step| *step == Step::Consumer(who, action.clone()));
                if is_needed { ms << (self.attempt - 1) } else { ONE_HOUR_MS }
            };
            settings += &format!(
                " enable.auto.offset.store={} auto.commit.interval.ms={} max.poll.interval.ms={}",
                config.auto_store,
                interval(Action::Tick, 2 * SESSION_TIMEOUT_MS),
                interval(Action::Evict, SESSION_TIMEOUT_MS),
            );
        }
        settings
    }
}

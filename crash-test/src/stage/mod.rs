//! Plays one scenario for real. It shares the parser's types with the model and never asks the model
//! anything: what it knows, it was told by a client, the broker or the database.

mod drain;
mod members;
mod observe;
mod shift;
mod steps;

use std::fmt::{self, Display, Formatter};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use offset_lab::keyword::Keyword;
use offset_lab::model::{ConsumerConfig, Produce, Step, Who};
use offset_lab::scenario::Scenario;

use crate::cluster::Cluster;
use crate::evidence::{Ending, Observation, Recording, Setup};
use crate::peer::{Peer, Reply};
use members::Process;
use shift::Shift;

const ATTEMPTS: u32 = 4;

/// Why a play ends early although nothing is broken.
#[derive(Debug)]
enum Interruption {
    /// A real timeout passed where the scenario has none, so the play is not the scenario.
    Disturbed(&'static str),
    Undrivable(&'static str),
}

impl Display for Interruption {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (Interruption::Disturbed(reason) | Interruption::Undrivable(reason)) = self;
        f.write_str(reason)
    }
}

impl std::error::Error for Interruption {}

/// The processes that serve one scenario after another.
pub struct Crew<'a> {
    cluster: &'a Cluster,
    operator: Peer,
    idle_java_workers: Vec<Peer>,
}

struct Stage<'a, 'b> {
    crew: &'b mut Crew<'a>,
    scenario: &'b Scenario,
    setup: Setup,
    /// Of the topic, the group and the database.
    name: String,
    shift: Shift,
    attempt: u32,
    configs: [ConsumerConfig; 2],
    processes: [Option<Process>; 2],
    last_started: Who,
    joins: u32,
    /// The admin API's view of the group when the tool last ran, and the tool's row.
    described: Option<(String, Reply)>,
}

impl<'a> Crew<'a> {
    pub fn new(cluster: &'a Cluster) -> Result<Crew<'a>> {
        Ok(Crew { cluster, operator: cluster.operator()?, idle_java_workers: Vec::new() })
    }

    /// Only a disturbed play is repeated, and that is decided before anything is compared.
    pub fn record(&mut self, name: &str, scenario: &Scenario, setup: Setup) -> Result<Recording> {
        let mut attempt = 1;
        loop {
            let mut moments = Vec::new();
            let ending = match Stage::new(self, scenario, setup, attempt).play(&mut moments) {
                Ok(drain) => Ending::Drained(drain),
                Err(error) => match error.downcast_ref() {
                    Some(Interruption::Undrivable(reason)) => Ending::Undrivable((*reason).to_owned()),
                    Some(Interruption::Disturbed(reason)) if attempt < ATTEMPTS => {
                        eprintln!("{} {name}: playing again, because {reason}", setup.name());
                        attempt += 1;
                        continue;
                    }
                    _ => return Err(error.context(format!("at step {}", moments.len()))),
                },
            };
            return Ok(Recording { name: name.to_owned(), scenario: scenario.clone(), moments, ending });
        }
    }
}

impl<'a, 'b> Stage<'a, 'b> {
    fn new(crew: &'b mut Crew<'a>, scenario: &'b Scenario, setup: Setup, attempt: u32) -> Self {
        static PLAYS: AtomicUsize = AtomicUsize::new(0);
        Stage {
            crew,
            scenario,
            setup,
            name: format!("play-{}", PLAYS.fetch_add(1, Ordering::Relaxed)),
            shift: Shift::for_log_start(scenario.settings.log_start),
            attempt,
            configs: [scenario.settings.consumer; 2],
            processes: [None, None],
            last_started: Who::A,
            joins: 0,
            described: None,
        }
    }

    fn play(mut self, moments: &mut Vec<Observation>) -> Result<Observation> {
        self.set_the_scene()?;
        moments.push(self.observe(None)?);
        for entry in &self.scenario.steps {
            let outcome = self.perform(&entry.step)?;
            moments.push(self.observe(outcome)?);
        }
        self.drain()
    }

    fn set_the_scene(&mut self) -> Result<()> {
        let settings = &self.scenario.settings;
        let create = format!(
            "create topic={} compacts={} sink={} sink-kind={} log-start={}",
            self.name,
            self.has_step(|step| *step == Step::Compact),
            self.sink_file(),
            settings.sink.name(),
            self.shift.to_kafka(settings.log_start)?,
        );
        self.crew.operator.ask(&create)?;
        self.produce("produce", &Produce { count: settings.records, ..Produce::default() })?;
        for offset in settings.already_written().iter() {
            self.crew
                .operator
                .ask(&format!("seed-row offset={} event=e{offset}", self.shift.to_kafka(offset)?))?;
        }
        if let Some(committed) = settings.committed {
            self.crew.operator.ask(&format!("seed-commit offset={}", self.shift.to_kafka(committed)?))?;
        }
        if settings.running {
            self.start(Who::A)?;
        }
        Ok(())
    }

    fn has_step(&self, wanted: impl Fn(&Step) -> bool) -> bool {
        self.scenario.steps.iter().any(|entry| wanted(&entry.step))
    }

    /// Relative to the scratch directory, where every process runs.
    fn sink_file(&self) -> String {
        format!("{}.sqlite", self.name)
    }
}

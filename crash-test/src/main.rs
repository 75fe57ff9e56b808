//! Plays scenarios on a real broker with real clients, and holds the model to what happens.
//! `docs/fidelity.md` gives the method; `scripts/test-kafka` installs what this needs and runs it.

mod archive;
mod cluster;
mod evidence;
mod peer;
mod random;
mod stage;
mod sweep;

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result, ensure};
use clap::Parser;

use cluster::{Cluster, Installation};
use evidence::{Script, Session, Setup, Tally, repertoire};

const RANDOM_SEEDS: RangeInclusive<u64> = 1..=90;

/// Between them: a kill, an eviction, both auto commits, retention, a transaction and compaction.
const QUICK_CASES: [&str; 7] = [
    "article-early-commit-loses",
    "article-retention-then-latest",
    "java-auto-commit-waits-for-poll",
    "librdkafka-timer-overtakes-the-handler",
    "safe-commit-steps-over-compaction",
    "marker-leaves-lag-1",
    "zombie-writes-after-the-handover",
];

/// Plays scenarios on real Kafka and compares each step with the model.
///
/// Exits 0 if nothing disagrees, 1 if something does, and 2 if a scenario could not be played.
/// KAFKA_VERSION in the environment chooses the broker and the Java client.
#[derive(Parser)]
#[command(override_usage = "scripts/test-kafka [OPTIONS] [FILES]...")]
struct Options {
    /// Scenario files. Without any: every case, lesson and counterexample, and the random scenarios
    #[arg(group = "selection")]
    files: Vec<PathBuf>,
    /// Play only a handful of cases
    #[arg(long, group = "selection")]
    quick: bool,
    /// Play only the random scenarios with these seeds
    #[arg(long, group = "selection", num_args = 2, value_names = ["FIRST", "LAST"])]
    seeds: Vec<u64>,
    /// Play what tests/recordings lacks, and bring it up to date
    #[arg(long, group = "selection")]
    record: bool,
    /// Print the observations of every scenario, not only of those that disagree
    #[arg(long)]
    show: bool,
    /// How many scenarios to play at once
    #[arg(long, default_value = "4")]
    jobs: NonZeroUsize,
    #[command(flatten)]
    installation: Installation,
}

fn main() -> ExitCode {
    run(Options::parse()).unwrap_or_else(|error| {
        eprintln!("test-kafka: {error:#}");
        ExitCode::from(2)
    })
}

fn run(options: Options) -> Result<ExitCode> {
    let scripts = select(&options).map_err(Error::msg)?;
    let cluster = Cluster::start(options.installation)?;
    let (kafka, librdkafka) = cluster.versions()?;
    println!("Kafka {kafka}, librdkafka {librdkafka}, {} scenarios", scripts.len());

    let mut sessions = Setup::ALL.map(|setup| Session {
        kafka_version: kafka.clone(),
        setup,
        client_version: if setup == Setup::Librdkafka { librdkafka.clone() } else { kafka.clone() },
        recordings: Vec::new(),
    });
    if options.record {
        for session in &mut sessions {
            session.recordings = archive::load(session)?;
        }
    }
    let breakdowns = sweep::complete(&mut sessions, &scripts, &cluster, options.jobs, options.show);

    let mut disagreements = 0;
    for session in &sessions {
        let Tally { agreed, skipped, disagreed, steps } = Tally::of(&session.recordings, session.setup);
        let setup = session.setup.name();
        println!(
            "{setup}: {agreed} agree, {skipped} skipped in part, {disagreed} disagree; {steps} steps agree"
        );
        disagreements += disagreed;
        if options.record {
            archive::save(session)?;
        }
    }
    ensure!(breakdowns == 0, "{breakdowns} plays broke down");
    Ok(ExitCode::from(u8::from(disagreements > 0)))
}

fn select(options: &Options) -> Result<Vec<Script>, String> {
    if !options.files.is_empty() {
        return options.files.iter().map(|path| Script::read(path.display().to_string(), path)).collect();
    }
    let repository = Path::new(archive::REPOSITORY);
    if options.quick {
        let case =
            |name| Script::read(format!("case/{name}"), &repository.join(format!("tests/cases/{name}.txt")));
        return QUICK_CASES.into_iter().map(case).collect();
    }
    match options.seeds[..] {
        [first, last] if first > last => Err(format!("there are no seeds from {first} to {last}")),
        [first, last] => Ok((first..=last).map(random::script).collect()),
        _ => Ok(repertoire(repository)?.into_iter().chain(RANDOM_SEEDS.map(random::script)).collect()),
    }
}

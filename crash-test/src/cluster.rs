//! The single-node broker, and how to start the processes that talk to it.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::peer::Peer;

/// How long the broker takes to notice a killed consumer.
pub const SESSION_TIMEOUT_MS: u32 = 4000;
pub const HEARTBEAT_INTERVAL_MS: u32 = 200;

const START_PATIENCE: Duration = Duration::from_secs(300);

/// What `scripts/test-kafka` has installed.
#[derive(clap::Args)]
pub struct Installation {
    /// The Java class path: Kafka's jars and the compiled workers
    #[arg(long, hide = true)]
    classpath: String,
    /// A Python that has confluent-kafka
    #[arg(long, hide = true)]
    python: PathBuf,
    /// An empty directory for the broker's data, the databases and the logs
    #[arg(long, hide = true)]
    scratch: PathBuf,
}

pub struct Cluster {
    pub bootstrap: String,
    installation: Installation,
    /// Held only to be killed on drop. The mutex lets threads share the rest.
    _broker: Mutex<Peer>,
}

impl Cluster {
    pub fn start(installation: Installation) -> Result<Cluster> {
        let (bootstrap, controller) = free_addresses()?;
        let scratch = &installation.scratch;
        let properties = scratch.join("broker.properties");
        fs::write(&properties, broker_properties(&bootstrap, &controller, &scratch.join("kafka")))?;
        let mut command = java(&installation, "Broker", "1g");
        command.arg(properties);
        let mut broker = Peer::spawn(command, &scratch.join("broker.log"))?;

        let deadline = Instant::now() + START_PATIENCE;
        while TcpStream::connect(&bootstrap).is_err() {
            ensure!(!broker.has_exited()?, "the broker stopped: see broker.log");
            ensure!(Instant::now() < deadline, "the broker did not start: see broker.log");
            thread::sleep(Duration::from_millis(200));
        }
        Ok(Cluster { bootstrap, installation, _broker: Mutex::new(broker) })
    }

    pub fn scratch(&self) -> &Path {
        &self.installation.scratch
    }

    pub fn operator(&self) -> Result<Peer> {
        let mut command = java(&self.installation, "Operator", "256m");
        command.arg(&self.bootstrap).arg(self.scratch().join("kafka"));
        Peer::spawn(command, &self.scratch().join("operator.log"))
    }

    pub fn java_worker(&self) -> Result<Peer> {
        Peer::spawn(java(&self.installation, "Worker", "128m"), &self.scratch().join("java.log"))
    }

    pub fn librdkafka_worker(&self) -> Result<Peer> {
        let mut command = Command::new(&self.installation.python);
        command
            .current_dir(self.scratch())
            .arg("-B")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/librdkafka/worker.py"));
        Peer::spawn(command, &self.scratch().join("librdkafka.log"))
    }

    /// As the jars and the library themselves give them: Kafka's, then librdkafka's.
    pub fn versions(&self) -> Result<(String, String)> {
        let version = |mut peer: Peer| -> Result<String> {
            Ok(peer.ask("version")?.get("version").context("no version")?.to_owned())
        };
        Ok((version(self.java_worker()?)?, version(self.librdkafka_worker()?)?))
    }
}

/// A JVM tuned to start quickly, since each crash costs one.
fn java(installation: &Installation, class: &str, heap: &str) -> Command {
    let mut command = Command::new("java");
    command
        .current_dir(&installation.scratch)
        .args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss512k"])
        .arg(format!("-Xmx{heap}"))
        .arg("-Dorg.slf4j.simpleLogger.defaultLogLevel=warn")
        // Keeps log lines out of what is captured from kafka-consumer-groups.
        .arg("-Dorg.slf4j.simpleLogger.cacheOutputStream=true")
        // A killed JVM leaves the native libraries that it unpacked.
        .arg(format!("-Djava.io.tmpdir={}", installation.scratch.display()))
        .args(["-cp", &installation.classpath, &format!("offsetlab.{class}")]);
    command
}

fn free_addresses() -> Result<(String, String)> {
    let (first, second) = (TcpListener::bind("127.0.0.1:0")?, TcpListener::bind("127.0.0.1:0")?);
    Ok((first.local_addr()?.to_string(), second.local_addr()?.to_string()))
}

fn broker_properties(bootstrap: &str, controller: &str, data: &Path) -> String {
    format!(
        "{}\n\
         listeners=PLAINTEXT://{bootstrap},CONTROLLER://{controller}\n\
         controller.quorum.voters=1@{controller}\n\
         log.dirs={}\n\
         group.consumer.session.timeout.ms={SESSION_TIMEOUT_MS}\n\
         group.consumer.heartbeat.interval.ms={HEARTBEAT_INTERVAL_MS}\n",
        include_str!("../broker.properties"),
        data.display()
    )
}

//! Observations, and their text form: the scenario, with a `>` line of what changed under each step.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use offset_lab::model::Client;
use offset_lab::scenario::Scenario;

use super::Script;

/// Values by name, spelled as in the scenario language. A missing one is `none`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Observation(BTreeMap<String, String>);

/// These describe one step. Every other value holds until it changes.
const MOMENTARY: [&str; 2] = ["delivered", "error"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setup {
    JavaClassic,
    JavaConsumer,
    Librdkafka,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// What a fresh consumer received after the last step.
    Drained(Observation),
    /// Why the next step could not be played.
    Undrivable(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub name: String,
    pub scenario: Scenario,
    /// The start, then one for each step that was played.
    pub moments: Vec<Observation>,
    pub ending: Ending,
}

/// One file: the recordings of one client on one broker.
#[derive(Debug, PartialEq)]
pub struct Session {
    pub kafka_version: String,
    pub setup: Setup,
    pub client_version: String,
    pub recordings: Vec<Recording>,
}

impl Observation {
    pub fn set(&mut self, key: &str, value: Option<impl Display>) {
        match value.map(|value| value.to_string()).filter(|value| value != "none") {
            Some(value) => self.0.insert(key.to_owned(), value),
            None => self.0.remove(key),
        };
    }

    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("none", String::as_str)
    }

    pub fn differing_keys<'a>(&'a self, other: &'a Observation) -> Vec<&'a str> {
        let mut keys: Vec<&str> = self.0.keys().chain(other.0.keys()).map(String::as_str).collect();
        keys.sort_unstable();
        keys.dedup();
        keys.retain(|key| self.get(key) != other.get(key));
        keys
    }

    fn lasting(&self) -> Observation {
        let mut lasting = self.clone();
        lasting.0.retain(|key, _| !MOMENTARY.contains(&key.as_str()));
        lasting
    }

    fn changes_since(&self, earlier: &Observation) -> String {
        self.differing_keys(earlier).iter().map(|key| format!(" {key}={}", self.get(key))).collect()
    }

    fn with_changes(mut self, changes: &str) -> Result<Observation, String> {
        for change in changes.split_whitespace() {
            let (key, value) = change.split_once('=').ok_or(format!("`{change}` is not key=value"))?;
            self.set(key, Some(value));
        }
        Ok(self)
    }
}

impl Setup {
    pub const ALL: [Setup; 3] = [Setup::JavaClassic, Setup::JavaConsumer, Setup::Librdkafka];

    pub fn name(self) -> &'static str {
        match self {
            Setup::JavaClassic => "java-classic",
            Setup::JavaConsumer => "java-consumer",
            Setup::Librdkafka => "librdkafka",
        }
    }

    pub fn client(self) -> Client {
        if self == Setup::Librdkafka { Client::Librdkafka } else { Client::Java }
    }
}

impl Display for Recording {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "== {}\n{}", self.name, self.scenario.settings)?;
        let mut earlier = Observation::default();
        for at in 0..=self.scenario.steps.len() {
            if at > 0 {
                writeln!(f, "{}", self.scenario.steps[at - 1].step)?;
            }
            if let Some(moment) = self.moments.get(at) {
                writeln!(f, ">{}", moment.changes_since(&earlier))?;
                earlier = moment.lasting();
            }
        }
        match &self.ending {
            Ending::Drained(drain) => writeln!(f, ">drained{}", drain.changes_since(&Observation::default())),
            Ending::Undrivable(reason) => writeln!(f, ">undrivable {reason}"),
        }
    }
}

impl Recording {
    fn parse(block: &str) -> Result<Recording, String> {
        let (name, body) = block.split_once('\n').ok_or("a recording has no body")?;
        let (mut text, mut moments, mut ending) = (String::new(), Vec::new(), None);
        for line in body.lines() {
            if let Some(drain) = line.strip_prefix(">drained") {
                ending = Some(Ending::Drained(Observation::default().with_changes(drain)?));
            } else if let Some(reason) = line.strip_prefix(">undrivable ") {
                ending = Some(Ending::Undrivable(reason.to_owned()));
            } else if let Some(changes) = line.strip_prefix('>') {
                let earlier = moments.last().map(Observation::lasting).unwrap_or_default();
                moments.push(earlier.with_changes(changes)?);
            } else {
                text.extend([line, "\n"]);
            }
        }
        let scenario = Script::parse(name.to_owned(), &text)?.scenario;
        let ending = ending.ok_or(format!("{name} has no ending"))?;
        if matches!(ending, Ending::Drained(_)) && moments.len() != scenario.steps.len() + 1 {
            return Err(format!("{name} lacks an observation"));
        }
        Ok(Recording { name: name.to_owned(), scenario, moments, ending })
    }
}

impl Display for Session {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by scripts/test-kafka --record. Do not edit.")?;
        writeln!(f, "kafka {} {} {}", self.kafka_version, self.setup.name(), self.client_version)?;
        self.recordings.iter().try_for_each(|recording| write!(f, "\n{recording}"))
    }
}

impl Session {
    pub fn recording_of(&self, script: &Script) -> Option<&Recording> {
        self.recordings.iter().find(|recording| recording.scenario == script.scenario)
    }

    pub fn parse(text: &str) -> Result<Session, String> {
        let mut blocks = text.split("\n== ");
        let header = blocks.next().and_then(|head| head.lines().find(|line| line.starts_with("kafka ")));
        let words: Vec<&str> = header.unwrap_or_default().split(' ').collect();
        let [_, kafka_version, setup, client_version] = words[..] else {
            return Err("the line of versions is missing".to_owned());
        };
        Ok(Session {
            kafka_version: kafka_version.to_owned(),
            setup: Setup::ALL.into_iter().find(|known| known.name() == setup).ok_or("unknown client")?,
            client_version: client_version.to_owned(),
            recordings: blocks.map(Recording::parse).collect::<Result<_, _>>()?,
        })
    }
}

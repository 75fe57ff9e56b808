//! What the user describes: a consumer loop, the faults it must survive, and the size of the log.

use crate::keyword::{Keyword, keywords};
use crate::model::{Client, Settings, SinkKind};

keywords! {
    /// When the loop commits, and what.
    pub enum CommitPoint {
        BeforeWrite = "before-write",
        /// The written record's own offset + 1.
        AfterEach = "after-each",
        AfterBatch = "after-batch",
        Auto = "auto",
        /// librdkafka's auto commit, of an offset that the loop stores after each write.
        StoreAfterWrite = "store-after-write",
        HighestFinished = "highest-finished",
        Safe = "safe",
    }
}

keywords! {
    /// What the loop does when the handler throws.
    pub enum OnError { CarryOn = "carry-on", SeekBack = "seek-back", DeadLetter = "dead-letter", Close = "close" }
}

/// How many times each fault may happen in one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Faults {
    pub crashes: u8,
    pub errors: u8,
    pub evictions: u8,
}

/// One question for the checker. Numbers stay within [`Choice::values`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    pub client: Client,
    pub commit: CommitPoint,
    /// With 1, the polling thread handles the records itself, in order.
    pub workers: u8,
    pub on_error: OnError,
    pub sink: SinkKind,
    pub faults: Faults,
    pub records: u8,
    pub batch: u8,
}

keywords! {
    /// A field of [`Spec`], as links and the command line name it.
    pub enum Choice {
        Client = "client",
        Commit = "commit",
        Workers = "workers",
        OnError = "on-error",
        Sink = "sink",
        Crashes = "crashes",
        Errors = "errors",
        Evictions = "evictions",
        Records = "records",
        Batch = "batch",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadChoice {
    NotAValue(Choice),
    /// Only librdkafka has a stored offset.
    JavaCannotStore,
}

impl BadChoice {
    /// Whether a change of this choice has a part in the error.
    pub fn blames(self, choice: Choice) -> bool {
        match self {
            BadChoice::NotAValue(bad) => choice == bad,
            BadChoice::JavaCannotStore => matches!(choice, Choice::Client | Choice::Commit),
        }
    }
}

/// A loop, and the one choice in which it differs from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub choice: Choice,
    pub spec: Spec,
}

pub(super) const MAX_RECORDS: usize = 10;
const NUMBERS: &[&str; MAX_RECORDS + 1] = &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

impl Choice {
    /// The choices that describe the consumer, the easiest to change first. The others bound the search.
    pub const OF_THE_LOOP: [Choice; 5] =
        [Choice::Commit, Choice::OnError, Choice::Sink, Choice::Workers, Choice::Client];

    pub fn values(self) -> &'static [&'static str] {
        match self {
            Choice::Client => Client::NAMES,
            Choice::Commit => CommitPoint::NAMES,
            Choice::Workers => &NUMBERS[1..=4],
            Choice::OnError => OnError::NAMES,
            Choice::Sink => SinkKind::NAMES,
            Choice::Crashes => &NUMBERS[..=3],
            Choice::Errors => &NUMBERS[..=2],
            Choice::Evictions => &NUMBERS[..=1],
            Choice::Records | Choice::Batch => &NUMBERS[1..],
        }
    }
}

impl Spec {
    /// Which of the choice's [values](Choice::values) this spec has.
    pub fn index(&self, choice: Choice) -> usize {
        usize::from(match choice {
            Choice::Client => self.client as u8,
            Choice::Commit => self.commit as u8,
            Choice::Workers => self.workers - 1,
            Choice::OnError => self.on_error as u8,
            Choice::Sink => self.sink as u8,
            Choice::Crashes => self.faults.crashes,
            Choice::Errors => self.faults.errors,
            Choice::Evictions => self.faults.evictions,
            Choice::Records => self.records - 1,
            Choice::Batch => self.batch - 1,
        })
    }

    pub fn get(&self, choice: Choice) -> &'static str {
        choice.values()[self.index(choice)]
    }

    /// Every loop that differs from this one in a single choice, under the same bounds.
    pub fn single_changes(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for choice in Choice::OF_THE_LOOP {
            for value in choice.values().iter().filter(|value| **value != self.get(choice)) {
                if let Ok(spec) = self.with(&[(choice, value)]) {
                    changes.push(Change { choice, spec });
                }
            }
        }
        changes
    }

    /// This loop with one crash, or one handler error, where its bounds allow none. An eviction is left
    /// out: it brings in a second consumer, and a search many times as large.
    pub fn untried_faults(&self) -> Vec<Change> {
        let untried = [Choice::Crashes, Choice::Errors].into_iter().filter(|choice| self.index(*choice) == 0);
        untried
            .filter_map(|choice| Some(Change { choice, spec: self.with(&[(choice, "1")]).ok()? }))
            .collect()
    }

    /// This spec with some choices changed. They are judged together, so their order does not matter.
    pub fn with(mut self, changes: &[(Choice, &str)]) -> Result<Spec, BadChoice> {
        for (choice, value) in changes {
            let index = choice.values().iter().position(|known| known.eq_ignore_ascii_case(value));
            self.set(*choice, index.ok_or(BadChoice::NotAValue(*choice))?);
        }
        match (self.client, self.commit) {
            (Client::Java, CommitPoint::StoreAfterWrite) => Err(BadChoice::JavaCannotStore),
            _ => Ok(self),
        }
    }

    fn set(&mut self, choice: Choice, index: usize) {
        let number = index as u8;
        match choice {
            Choice::Client => self.client = Client::ALL[index],
            Choice::Commit => self.commit = CommitPoint::ALL[index],
            Choice::Workers => self.workers = number + 1,
            Choice::OnError => self.on_error = OnError::ALL[index],
            Choice::Sink => self.sink = SinkKind::ALL[index],
            Choice::Crashes => self.faults.crashes = number,
            Choice::Errors => self.faults.errors = number,
            Choice::Evictions => self.faults.evictions = number,
            Choice::Records => self.records = number + 1,
            Choice::Batch => self.batch = number + 1,
        }
    }

    pub fn has_pool(&self) -> bool {
        self.workers > 1
    }

    /// Whether the loop finishes one batch before it polls for the next.
    pub fn waits_for_batch(&self) -> bool {
        !self.has_pool() || self.commit == CommitPoint::AfterBatch
    }

    pub fn auto_commits(&self) -> bool {
        matches!(self.commit, CommitPoint::Auto | CommitPoint::StoreAfterWrite)
    }

    /// The situation in which every run begins.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings {
            records: self.records.into(),
            client: self.client,
            sink: self.sink,
            ..Settings::default()
        };
        settings.consumer.max_poll_records = self.batch.into();
        settings.consumer.auto_commit = self.auto_commits();
        settings.consumer.auto_store = self.commit != CommitPoint::StoreAfterWrite;
        settings
    }
}

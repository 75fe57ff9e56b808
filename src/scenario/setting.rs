//! The model's settings as `key=value` text.

use super::{Problem, values};
use crate::keyword::{Keyword, keywords};
use crate::model::{Client, ConsumerOption, Isolation, MAX_LOG_ENTRIES, ResetPolicy, Settings, SinkKind};

keywords! {
    pub enum SettingKey {
        LogStart = "log-start",
        Records = "records",
        Committed = "committed",
        Written = "written",
        Consumer = "consumer",
        Client = "client",
        Sink = "sink",
        MaxPollRecords = "max.poll.records",
        AutoCommit = "enable.auto.commit",
        AutoStore = "enable.auto.offset.store",
        Reset = "auto.offset.reset",
        Isolation = "isolation.level",
    }
}

const BOOLEANS: &[&str] = &["true", "false"];
const CONSUMER_STATES: &[&str] = &["running", "stopped"];

impl SettingKey {
    /// Every value that the setting can have; empty for numbers and lists.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            SettingKey::Consumer => CONSUMER_STATES,
            SettingKey::Client => Client::NAMES,
            SettingKey::Sink => SinkKind::NAMES,
            SettingKey::AutoCommit | SettingKey::AutoStore => BOOLEANS,
            SettingKey::Reset => ResetPolicy::NAMES,
            SettingKey::Isolation => Isolation::NAMES,
            _ => &[],
        }
    }

    /// The value in force, as it would be written.
    pub fn value(self, settings: &Settings) -> String {
        let consumer = &settings.consumer;
        let name = match self {
            SettingKey::LogStart => return settings.log_start.to_string(),
            SettingKey::Records => return settings.records.to_string(),
            SettingKey::Written => return settings.already_written().to_string(),
            SettingKey::MaxPollRecords => return consumer.max_poll_records.to_string(),
            SettingKey::Committed => match settings.committed {
                Some(offset) => return offset.to_string(),
                None => "none",
            },
            SettingKey::Consumer => CONSUMER_STATES[usize::from(!settings.running)],
            SettingKey::Client => settings.client.name(),
            SettingKey::Sink => settings.sink.name(),
            SettingKey::AutoCommit => BOOLEANS[usize::from(!consumer.auto_commit)],
            SettingKey::AutoStore => BOOLEANS[usize::from(!consumer.auto_store)],
            SettingKey::Reset => consumer.reset.name(),
            SettingKey::Isolation => consumer.isolation(settings.client).name(),
        };
        name.to_owned()
    }

    pub(super) fn assign(self, settings: &mut Settings, value: &str) -> Result<(), Problem> {
        match self {
            SettingKey::LogStart => settings.log_start = values::offset(value)?,
            SettingKey::Records => settings.records = values::count(value, 0, MAX_LOG_ENTRIES)?,
            SettingKey::Committed => settings.committed = values::offset_or_none(value)?,
            SettingKey::Written => settings.written = Some(values::offset_set(value)?),
            SettingKey::Consumer => settings.running = values::either(self.name(), value, CONSUMER_STATES)?,
            SettingKey::Client => settings.client = values::choice(self.name(), value)?,
            SettingKey::Sink => settings.sink = values::choice(self.name(), value)?,
            _ => settings.consumer.set(self.consumer_option(value)?),
        }
        Ok(())
    }

    /// Reads one of the dotted settings, which `start` may change.
    pub(super) fn consumer_option(self, value: &str) -> Result<ConsumerOption, Problem> {
        let key = self.name();
        Ok(match self {
            SettingKey::MaxPollRecords => {
                ConsumerOption::MaxPollRecords(values::count(value, 1, i32::MAX as u32)?)
            }
            SettingKey::AutoCommit => ConsumerOption::AutoCommit(values::either(key, value, BOOLEANS)?),
            SettingKey::AutoStore => ConsumerOption::AutoStore(values::either(key, value, BOOLEANS)?),
            // librdkafka's name for the same policy.
            SettingKey::Reset if value.eq_ignore_ascii_case("error") => {
                ConsumerOption::Reset(ResetPolicy::None)
            }
            SettingKey::Reset if value.starts_with("by_duration") => return Err(Problem::ResetByDuration),
            SettingKey::Reset => ConsumerOption::Reset(values::choice(key, value)?),
            SettingKey::Isolation => ConsumerOption::Isolation(values::choice(key, value)?),
            _ => {
                let choices = &SettingKey::NAMES[SettingKey::MaxPollRecords as usize..];
                return Err(Problem::NotAChoice { word: key.to_owned(), key: "start", choices });
            }
        })
    }
}

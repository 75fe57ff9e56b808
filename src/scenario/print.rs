//! The clean spelling of everything that [`parse`](super::parse()) reads.

use std::fmt::{self, Display, Formatter};

use super::{DisplayKey, Remark, RemarkKind, Scenario, SettingKey, StepName};
use crate::keyword::Keyword;
use crate::model::{
    Action, CommitTarget, ConsumerOption, OffsetSet, Produce, ResetTarget, Settings, Span, Step, Who,
};
use crate::readings::Value;

impl Display for Scenario {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.settings)?;
        for key in DisplayKey::ALL {
            if let Some(value) = self.display.value(*key) {
                writeln!(f, "{}={value}", key.name())?;
            }
        }
        self.opening.iter().try_for_each(|remark| writeln!(f, "{remark}"))?;
        for entry in &self.steps {
            writeln!(f, "{}", entry.step)?;
            entry.remarks.iter().try_for_each(|remark| writeln!(f, "{remark}"))?;
        }
        Ok(())
    }
}

/// One line for each setting that is not at its default.
impl Display for Settings {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let defaults = Settings::default();
        for key in SettingKey::ALL {
            let given = match key {
                SettingKey::Committed => self.committed != Some(self.log_start),
                SettingKey::Written => self.written.is_some(),
                SettingKey::Isolation => self.consumer.isolation.is_some(),
                _ => key.value(self) != key.value(&defaults),
            };
            if given {
                writeln!(f, "{}={}", key.name(), key.value(self))?;
            }
        }
        Ok(())
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            RemarkKind::Note(text) => write!(f, "note {text}"),
            RemarkKind::Ask(reading) => write!(f, "ask {}", reading.name()),
            RemarkKind::Expect(values) => {
                f.write_str("expect")?;
                values.iter().try_for_each(|(reading, value)| write!(f, " {}={value}", reading.name()))
            }
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Step::Consumer(Who::B, _) = self {
            f.write_str("B: ")?;
        }
        f.write_str(StepName::of(self).name())?;
        match self {
            Step::Consumer(_, Action::Start(options)) => {
                options.iter().try_for_each(|option| write!(f, " {option}"))
            }
            Step::Consumer(
                _,
                Action::Write(records) | Action::Fail(records) | Action::DeadLetter(records),
            ) => write_spans(f, " ", &records.0),
            Step::Consumer(
                _,
                Action::Commit(CommitTarget::At(offset)) | Action::Store(Some(offset)) | Action::Seek(offset),
            )
            | Step::DeleteBefore(offset)
            | Step::ResetOffsets(ResetTarget::At(offset)) => write!(f, " {offset}"),
            Step::Consumer(_, Action::Commit(CommitTarget::Safe)) => f.write_str(" safe"),
            Step::Produce(batch) => write_batch(f, "", batch),
            Step::TxnProduce(batch) => write_batch(f, " produce", batch),
            Step::TxnCommit => f.write_str(" commit"),
            Step::TxnAbort => f.write_str(" abort"),
            Step::ResetOffsets(ResetTarget::Earliest) => f.write_str(" earliest"),
            Step::ResetOffsets(ResetTarget::Latest) => f.write_str(" latest"),
            _ => Ok(()),
        }
    }
}

fn write_batch(f: &mut Formatter<'_>, verb: &str, batch: &Produce) -> fmt::Result {
    f.write_str(verb)?;
    if batch.count != 1 {
        write!(f, " {}", batch.count)?;
    }
    batch.key.iter().try_for_each(|key| write!(f, " key={key}"))?;
    batch.event.iter().try_for_each(|event| write!(f, " event={event}"))
}

fn write_spans(f: &mut Formatter<'_>, mut separator: &str, spans: &[Span]) -> fmt::Result {
    for span in spans {
        write!(f, "{separator}{}", span.start)?;
        if span.len() > 1 {
            write!(f, "-{}", span.last())?;
        }
        separator = ",";
    }
    Ok(())
}

impl Display for ConsumerOption {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let key = match self {
            ConsumerOption::MaxPollRecords(_) => SettingKey::MaxPollRecords,
            ConsumerOption::AutoCommit(_) => SettingKey::AutoCommit,
            ConsumerOption::AutoStore(_) => SettingKey::AutoStore,
            ConsumerOption::Reset(_) => SettingKey::Reset,
            ConsumerOption::Isolation(_) => SettingKey::Isolation,
        };
        let mut settings = Settings::default();
        settings.consumer.set(*self);
        write!(f, "{}={}", key.name(), key.value(&settings))
    }
}

impl Display for OffsetSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_empty() { f.write_str("none") } else { write_spans(f, "", self.spans()) }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(Some(number)) => number.fmt(f),
            Value::Number(None) => f.write_str("none"),
            Value::Flag(flag) => f.write_str(if *flag { "yes" } else { "no" }),
            Value::Offsets(offsets) => offsets.fmt(f),
        }
    }
}

//! One step line.

use super::words::{self, first_word};
use super::{Problem, SettingKey, Vocabulary, values};
use crate::keyword::{Keyword, keywords};
use crate::model::{
    Action, CommitTarget, ConsumerOption, MAX_LOG_ENTRIES, Offset, Produce, ResetTarget, Selection, Step, Who,
};

keywords! {
    /// The first word of a step. Those up to `close` are a consumer's.
    pub enum StepName {
        Start = "start",
        Poll = "poll",
        Write = "write",
        Fail = "fail",
        DeadLetter = "dead-letter",
        Commit = "commit",
        Store = "store",
        Tick = "tick",
        Seek = "seek",
        Evict = "evict",
        Crash = "crash",
        Close = "close",
        Produce = "produce",
        Txn = "txn",
        DeleteBefore = "delete-before",
        Compact = "compact",
        ResetOffsets = "reset-offsets",
        ExpireCommit = "expire-commit",
    }
}

impl StepName {
    pub fn of(step: &Step) -> StepName {
        match step {
            Step::Consumer(_, action) => match action {
                Action::Start(_) => StepName::Start,
                Action::Poll => StepName::Poll,
                Action::Write(_) => StepName::Write,
                Action::Fail(_) => StepName::Fail,
                Action::DeadLetter(_) => StepName::DeadLetter,
                Action::Commit(_) => StepName::Commit,
                Action::Store(_) => StepName::Store,
                Action::Tick => StepName::Tick,
                Action::Seek(_) => StepName::Seek,
                Action::Evict => StepName::Evict,
                Action::Crash => StepName::Crash,
                Action::Close => StepName::Close,
            },
            Step::Produce(_) => StepName::Produce,
            Step::TxnProduce(_) | Step::TxnCommit | Step::TxnAbort => StepName::Txn,
            Step::DeleteBefore(_) => StepName::DeleteBefore,
            Step::Compact => StepName::Compact,
            Step::ResetOffsets(_) => StepName::ResetOffsets,
            Step::ExpireCommit => StepName::ExpireCommit,
        }
    }

    pub fn is_consumers(self) -> bool {
        self as usize <= StepName::Close as usize
    }

    fn usage(self) -> Problem {
        Problem::Usage(match self {
            StepName::Start => "start [key=value …]",
            StepName::Commit => "commit [N|safe]",
            StepName::Store => "store [N]",
            StepName::Seek => "seek N",
            StepName::Produce => "produce [N] [key=K] [event=E]",
            StepName::Txn => "txn produce [N] [key=K] [event=E] | txn commit | txn abort",
            StepName::DeleteBefore => "delete-before N",
            StepName::ResetOffsets => "reset-offsets earliest|latest|N",
            _ => self.name(),
        })
    }
}

/// Reads one step, such as `B: commit 43`.
pub fn parse_step(line: &str) -> Result<Step, Problem> {
    parse_clean_step(&words::clean(line))
}

pub(super) fn parse_clean_step(clean: &str) -> Result<Step, Problem> {
    let (who, clean) = consumer_prefix(clean)?;
    let (word, rest) = first_word(clean);
    let name = StepName::from_name(word).ok_or_else(|| match SettingKey::from_name(word) {
        Some(key) => Problem::SettingNeedsValue(key.name()),
        None => Problem::unknown(word, Vocabulary::Steps),
    })?;
    if who.is_some() && !name.is_consumers() {
        return Err(Problem::NotAConsumerStep(name.name()));
    }
    let is = |keyword: &str| rest.eq_ignore_ascii_case(keyword);
    let offset = || -> Result<Offset, Problem> {
        if rest.is_empty() || rest.contains(' ') { Err(name.usage()) } else { values::offset(rest) }
    };
    let action = match name {
        StepName::Start => Action::Start(start_options(rest)?),
        StepName::Write => Action::Write(selection(rest)?),
        StepName::Fail => Action::Fail(selection(rest)?),
        StepName::DeadLetter => Action::DeadLetter(selection(rest)?),
        StepName::Commit if is("") => Action::Commit(CommitTarget::Current),
        StepName::Commit if is("safe") => Action::Commit(CommitTarget::Safe),
        StepName::Commit => Action::Commit(CommitTarget::At(offset()?)),
        StepName::Store if is("") || is("safe") => Action::Store(None),
        StepName::Store => Action::Store(Some(offset()?)),
        StepName::Seek => Action::Seek(offset()?),
        StepName::Produce => return Ok(Step::Produce(produce(rest)?)),
        StepName::Txn if is("commit") => return Ok(Step::TxnCommit),
        StepName::Txn if is("abort") => return Ok(Step::TxnAbort),
        StepName::Txn if first_word(rest).0.eq_ignore_ascii_case("produce") => {
            return Ok(Step::TxnProduce(produce(first_word(rest).1)?));
        }
        StepName::DeleteBefore => return Ok(Step::DeleteBefore(offset()?)),
        StepName::ResetOffsets if is("earliest") => return Ok(Step::ResetOffsets(ResetTarget::Earliest)),
        StepName::ResetOffsets if is("latest") => return Ok(Step::ResetOffsets(ResetTarget::Latest)),
        StepName::ResetOffsets if rest.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            return Err(name.usage());
        }
        StepName::ResetOffsets => return Ok(Step::ResetOffsets(ResetTarget::At(offset()?))),
        StepName::Txn => return Err(name.usage()),
        _ if !rest.is_empty() => return Err(name.usage()),
        StepName::Compact => return Ok(Step::Compact),
        StepName::ExpireCommit => return Ok(Step::ExpireCommit),
        StepName::Poll => Action::Poll,
        StepName::Tick => Action::Tick,
        StepName::Evict => Action::Evict,
        StepName::Crash => Action::Crash,
        StepName::Close => Action::Close,
    };
    Ok(Step::Consumer(who.unwrap_or(Who::A), action))
}

fn consumer_prefix(clean: &str) -> Result<(Option<Who>, &str), Problem> {
    let Some((prefix, rest)) = clean.split_once(':') else { return Ok((None, clean)) };
    let prefix = prefix.strip_suffix(' ').unwrap_or(prefix);
    match (Who::from_name(prefix), SettingKey::from_name(prefix)) {
        (Some(who), _) => Ok((Some(who), rest.strip_prefix(' ').unwrap_or(rest))),
        (_, Some(key)) => Err(Problem::SettingNeedsValue(key.name())),
        // The colon belongs to something further on, such as `key=user:7`.
        _ if prefix.contains(' ') => Ok((None, clean)),
        _ => Err(Problem::UnknownConsumer(prefix.to_owned())),
    }
}

fn selection(list: &str) -> Result<Selection, Problem> {
    Ok(if list.is_empty() { Selection::default() } else { Selection(values::spans(list)?.into()) })
}

fn start_options(rest: &str) -> Result<Vec<ConsumerOption>, Problem> {
    let mut keys = Vec::new();
    let mut options = Vec::new();
    for (word, value) in words::pairs(rest).ok_or(StepName::Start.usage())? {
        let key = SettingKey::from_name(word).ok_or_else(|| Problem::unknown(word, Vocabulary::Settings))?;
        if keys.contains(&key) {
            return Err(Problem::Repeated(key.name()));
        }
        keys.push(key);
        options.push(key.consumer_option(value)?);
    }
    Ok(options)
}

fn produce(mut rest: &str) -> Result<Produce, Problem> {
    let mut batch = Produce::default();
    let (word, after) = first_word(rest);
    if !word.is_empty() && !word.contains('=') {
        batch.count = values::count(word, 1, MAX_LOG_ENTRIES)?;
        rest = after;
    }
    for (key, value) in words::pairs(rest).ok_or(StepName::Produce.usage())? {
        let is_key = values::either("produce", key, &["key", "event"])?;
        // `key=a= event=b` and `key=a- event=b` read as one word, so neither value may hold a `=`.
        if value.is_empty() || value.contains([' ', '=']) || value.ends_with('-') {
            return Err(StepName::Produce.usage());
        }
        let (name, field, value) = if is_key {
            ("key", &mut batch.key, value.to_owned())
        } else {
            ("event", &mut batch.event, event_id(value))
        };
        if field.replace(value).is_some() {
            return Err(Problem::Repeated(name));
        }
    }
    Ok(batch)
}

/// Ids are the author's own text, but `E42` can only mean the built-in `e42`.
fn event_id(word: &str) -> String {
    let built_in = word.strip_prefix('E').is_some_and(|number| values::offset(number).is_ok());
    if built_in { word.to_ascii_lowercase() } else { word.to_owned() }
}

//! A whole scenario, line by line.

use super::step::parse_clean_step;
use super::words::{self, first_word};
use super::{
    DisplayKey, Error, Problem, Remark, RemarkKind, Scenario, ScriptStep, SettingKey, Vocabulary, values,
};
use crate::keyword::Keyword;
use crate::model::{Impossible, Offset};
use crate::readings::{Reading, Value};

pub const MAX_TEXT_BYTES: usize = 1 << 20;
pub const MAX_STEPS: usize = 10_000;

pub fn parse(text: &str) -> Result<Scenario, Error> {
    match parse_prefix(text) {
        (scenario, None) => Ok(scenario),
        (_, Some(error)) => Err(error),
    }
}

/// Reads as far as the first mistake, so that the steps before it can still play.
pub fn parse_prefix(text: &str) -> (Scenario, Option<Error>) {
    let mut parser = Parser::default();
    let line_error = parser.read(text).err();
    let settings_error = parser.reconcile_settings().err();
    if settings_error.is_some() {
        parser.scenario = Scenario::default();
    }
    (parser.scenario, line_error.or(settings_error))
}

#[derive(Default)]
struct Parser {
    scenario: Scenario,
    /// The settings given so far, each with its line.
    given: Vec<(&'static str, usize)>,
}

impl Parser {
    fn read(&mut self, text: &str) -> Result<(), Error> {
        if text.len() > MAX_TEXT_BYTES {
            let line = 1 + text.bytes().take(MAX_TEXT_BYTES).filter(|byte| *byte == b'\n').count();
            return Err(Error { line, problem: Problem::TooLarge });
        }
        for (line, content) in (1..).zip(words::lines(text)) {
            self.read_line(line, content).map_err(|problem| Error { line, problem })?;
        }
        Ok(())
    }

    fn read_line(&mut self, line: usize, content: &str) -> Result<(), Problem> {
        if let Some(note) = note_text(content) {
            self.remark(
                line,
                RemarkKind::Note(note?.chars().filter(|c| !words::is_unprintable(*c)).collect()),
            );
            return Ok(());
        }
        let clean = words::clean(content);
        let (word, rest) = first_word(&clean);
        if word.eq_ignore_ascii_case("expect") {
            self.remark(line, RemarkKind::Expect(expectations(rest)?));
        } else if word.eq_ignore_ascii_case("ask") {
            self.remark(line, RemarkKind::Ask(question(rest)?));
        } else if word.split(':').next().is_some_and(|head| head.contains('=')) {
            self.setting(line, &clean)?;
        } else if !word.is_empty() {
            if self.scenario.steps.len() == MAX_STEPS {
                return Err(Problem::TooManySteps);
            }
            self.scenario.steps.push(ScriptStep {
                line,
                step: parse_clean_step(&clean)?,
                remarks: Vec::new(),
            });
        }
        Ok(())
    }

    fn remark(&mut self, line: usize, kind: RemarkKind) {
        let Scenario { opening, steps, .. } = &mut self.scenario;
        steps.last_mut().map_or(opening, |step| &mut step.remarks).push(Remark { line, kind });
    }

    fn setting(&mut self, line: usize, clean: &str) -> Result<(), Problem> {
        let Some(&[(word, value)]) = words::pairs(clean).as_deref() else {
            return Err(Problem::OneSettingALine);
        };
        if let Some(key) = SettingKey::from_name(word) {
            self.admit(key.name())?;
            key.assign(&mut self.scenario.settings, value)?;
            self.given.push((key.name(), line));
        } else {
            let key =
                DisplayKey::from_name(word).ok_or_else(|| Problem::unknown(word, Vocabulary::Settings))?;
            self.admit(key.name())?;
            self.scenario.display.assign(key, value)?;
            self.given.push((key.name(), line));
        }
        Ok(())
    }

    fn admit(&self, key: &'static str) -> Result<(), Problem> {
        if !self.scenario.steps.is_empty() {
            Err(Problem::SettingAfterStep(key))
        } else if self.line_of(key).is_some() {
            Err(Problem::Repeated(key))
        } else {
            Ok(())
        }
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        self.given.iter().find(|(given, _)| *given == key).map(|(_, line)| *line)
    }

    /// Settings may come in any order, so what depends on two of them waits until all are read.
    fn reconcile_settings(&mut self) -> Result<(), Error> {
        if self.line_of(SettingKey::Committed.name()).is_none() {
            self.scenario.settings.committed = Some(self.scenario.settings.log_start);
        }
        let settings = &self.scenario.settings;
        let blame = |key: SettingKey, problem| Error { line: self.line_of(key.name()).unwrap_or(1), problem };
        if settings.log_span().end > Offset::MAX {
            return Err(blame(SettingKey::LogStart, Problem::Impossible(Impossible::OffsetsExhausted)));
        }
        match settings
            .written
            .as_ref()
            .and_then(|written| written.without(&settings.log_span().into()).first())
        {
            Some(outside) => Err(blame(SettingKey::Written, Problem::WrittenOutsideLog(outside))),
            None => Ok(()),
        }
    }
}

/// A note is taken as typed: `#`, commas and dashes in it are the author's text.
fn note_text(line: &str) -> Option<Result<&str, Problem>> {
    let line = line.trim_matches(words::is_blank);
    let (word, rest) = line.split_once(|c| c == ':' || words::is_blank(c)).unwrap_or((line, ""));
    let text = rest.trim_matches(words::is_blank);
    word.eq_ignore_ascii_case("note").then_some(if text.is_empty() {
        Err(Problem::Usage("note TEXT"))
    } else {
        Ok(text)
    })
}

fn question(rest: &str) -> Result<Reading, Problem> {
    if rest.is_empty() { Err(Problem::Usage("ask READING")) } else { reading(rest) }
}

fn reading(word: &str) -> Result<Reading, Problem> {
    Reading::from_name(word).ok_or_else(|| Problem::unknown(word, Vocabulary::Readings))
}

fn expectations(rest: &str) -> Result<Vec<(Reading, Value)>, Problem> {
    let pairs = words::pairs(rest).filter(|pairs| !pairs.is_empty());
    let mut expectations = Vec::new();
    for (word, value) in pairs.ok_or(Problem::Usage("expect key=value …"))? {
        let reading = reading(word)?;
        expectations.push((reading, reading.parse_value(value)?));
    }
    Ok(expectations)
}

impl Reading {
    /// Reads a value of this reading, from an `expect` line or from a reader's guess.
    pub fn parse_value(self, text: &str) -> Result<Value, Problem> {
        let text = &words::clean(text);
        let number = |offset: Offset| offset.0 as i64;
        Ok(match (self, text.strip_prefix('-')) {
            (Reading::Refused, _) => Value::Flag(values::either(self.name(), text, &["yes", "no"])?),
            _ if self.is_list() => Value::Offsets(values::offset_set(text)?),
            (Reading::Lag | Reading::ClientLag, Some(size)) => {
                Value::Number(Some(-number(values::offset(size)?)))
            }
            _ => Value::Number(values::offset_or_none(text)?.map(number)),
        })
    }
}

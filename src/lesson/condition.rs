//! What a goal or an answer says about the readings: `lag=0 lost!=none`.

use super::error::keyword;
use crate::readings::{Reading, Readings, Value};
use crate::scenario::Problem;

/// All of them must hold. With none, anything passes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conditions(Vec<Condition>);

#[derive(Clone, Debug, PartialEq)]
struct Condition {
    reading: Reading,
    equal: bool,
    value: Value,
}

impl Conditions {
    pub(super) fn parse(text: &str) -> Result<Conditions, Problem> {
        let mut conditions = Vec::new();
        for word in text.split(' ') {
            let (key, value) =
                word.split_once('=').ok_or(Problem::Usage("READING=VALUE READING!=VALUE …"))?;
            let reading: Reading = keyword("READING", key.strip_suffix('!').unwrap_or(key))?;
            conditions.push(Condition {
                reading,
                equal: !key.ends_with('!'),
                value: reading.parse_value(value)?,
            });
        }
        Ok(Conditions(conditions))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn hold(&self, readings: &Readings) -> bool {
        self.0.iter().all(|condition| (readings.get(condition.reading) == condition.value) == condition.equal)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().map(|condition| &condition.value)
    }
}

//! The figures that `expect`, `ask`, `--json` and the element's `readings` all share.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::audit::{self, Audit};
use crate::keyword::{Keyword, keywords};
use crate::model::{Assignment, Event, Offset, OffsetSet, World};

keywords! {
    pub enum Reading {
        Position = "position",
        Safe = "safe",
        Committed = "committed",
        LogStart = "log-start",
        LogEnd = "log-end",
        Lag = "lag",
        ClientLag = "client-lag",
        Rows = "rows",
        Refused = "refused",
        Duplicated = "duplicated",
        Absorbed = "absorbed",
        Phantom = "phantom",
        DeadLettered = "dead-lettered",
        Pending = "pending",
        AtRisk = "at-risk",
        Lost = "lost",
    }
}

impl Reading {
    /// Whether its value is a list of offsets.
    pub fn is_list(self) -> bool {
        self as usize >= Reading::Duplicated as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(Option<i64>),
    Flag(bool),
    Offsets(OffsetSet),
}

/// One moment of a run: the state, what the last step did, and the verdict on it.
#[derive(Clone, Debug)]
pub struct Readings<'a> {
    pub world: &'a World,
    pub events: &'a [Event],
    pub audit: Audit,
}

impl<'a> Readings<'a> {
    pub fn new(world: &'a World, events: &'a [Event]) -> Self {
        Readings { world, events, audit: Audit::of(world) }
    }

    pub fn get(&self, reading: Reading) -> Value {
        let offset = |offset: Option<Offset>| Value::Number(offset.map(|offset| offset.0 as i64));
        let (world, sink) = (self.world, self.world.sink());
        match reading {
            Reading::Position => offset(world.position()),
            Reading::Safe => offset(self.safe()),
            Reading::Committed => offset(world.committed()),
            Reading::LogStart => offset(Some(world.log().start())),
            Reading::LogEnd => offset(Some(world.log().end())),
            Reading::Lag => Value::Number(self.lag()),
            Reading::ClientLag => Value::Number(self.client_lag()),
            Reading::Rows => Value::Number(Some(sink.rows as i64)),
            Reading::Refused => {
                Value::Flag(self.events.iter().any(|event| matches!(event, Event::Refused(_))))
            }
            Reading::Duplicated => Value::Offsets(sink.duplicated.clone()),
            Reading::Absorbed => Value::Offsets(sink.absorbed.clone()),
            Reading::Phantom => Value::Offsets(audit::phantoms(world)),
            Reading::DeadLettered => Value::Offsets(sink.dead_lettered.clone()),
            Reading::Pending => Value::Offsets(self.audit.pending.clone()),
            Reading::AtRisk => Value::Offsets(self.audit.at_risk.clone()),
            Reading::Lost => Value::Offsets(self.audit.lost.clone()),
        }
    }

    pub fn safe(&self) -> Option<Offset> {
        self.world.assignment().and_then(Assignment::safe)
    }

    /// As `kafka-consumer-groups` prints it.
    pub fn lag(&self) -> Option<i64> {
        Some(self.world.log().end().minus(self.world.committed()?))
    }

    /// As the Java client reports it.
    pub fn client_lag(&self) -> Option<i64> {
        let isolation = self.world.consumer(self.world.owner()?).config.isolation(self.world.client());
        Some(self.world.log().readable_end(isolation).minus(self.world.position()?))
    }
}

impl Serialize for Readings<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(Reading::ALL.len()))?;
        for reading in Reading::ALL {
            map.serialize_entry(reading.name(), &self.get(*reading))?;
        }
        map.end()
    }
}

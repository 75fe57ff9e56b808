//! What `kafka-consumer-groups --describe` prints for the group.

use super::calls::{GROUP, TOPIC};
use crate::model::Who;
use crate::readings::Readings;
use crate::text::{Arg, Lang};

pub const COMMAND: &str = "kafka-consumer-groups --describe --group billing";
pub const COLUMNS: [&str; 7] =
    ["GROUP", "TOPIC", "PARTITION", "CURRENT-OFFSET", "LOG-END-OFFSET", "LAG", "CONSUMER-ID"];

#[derive(Clone, Debug, PartialEq)]
pub struct OnCall {
    pub warning: Option<&'static str>,
    /// The tool prints no row for a partition with neither a commit nor an owner.
    pub row: Option<[String; 7]>,
    /// What the row does not show.
    pub blind_spot: Option<String>,
}

pub fn describe(t: Lang, readings: &Readings) -> OnCall {
    let world = readings.world;
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    let member = world.owner().map(|who| if who == Who::A { "consumer-a" } else { "consumer-b" });
    let row = [
        GROUP.into(),
        TOPIC.into(),
        "0".into(),
        or_dash(world.committed().map(|offset| offset.text())),
        world.log().end().text(),
        or_dash(readings.lag().map(|lag| lag.text())),
        or_dash(member.map(str::to_owned)),
    ];
    let (lost, duplicated) = (&readings.audit.lost, &world.sink().duplicated);
    OnCall {
        warning: member.is_none().then_some("Consumer group 'billing' has no active members."),
        row: (member.is_some() || world.committed().is_some()).then_some(row),
        blind_spot: match (lost.is_empty(), duplicated.is_empty()) {
            (false, _) => Some(t.on_call_misses_loss(lost)),
            (true, false) => Some(t.on_call_misses_duplicate(duplicated)),
            (true, true) => None,
        },
    }
}

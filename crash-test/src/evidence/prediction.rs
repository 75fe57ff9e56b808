//! What the model says that the observer will see.

use offset_lab::audit::Fate;
use offset_lab::keyword::Keyword;
use offset_lab::model::{Client, Event, Isolation, OffsetSet, ResetPolicy, Who, World};
use offset_lab::readings::{Reading, Readings, Value};
use offset_lab::text::Lang;
use offset_lab::view::{calls, on_call};

use super::Observation;

/// A commit that does not expire is no error, but the deletion that stands in for expiry has one.
const REFUSED_DELETION: &str = "GroupSubscribedToTopicException";

const OBSERVED_READINGS: [Reading; 9] = [
    Reading::Position,
    Reading::Safe,
    Reading::Committed,
    Reading::LogStart,
    Reading::LogEnd,
    Reading::Rows,
    Reading::Duplicated,
    Reading::Absorbed,
    Reading::DeadLettered,
];

pub fn moment(readings: &Readings) -> Observation {
    let world = readings.world;
    let mut moment = Observation::default();
    for reading in OBSERVED_READINGS {
        moment.set(reading.name(), Some(readings.get(reading)));
    }
    if world.client() == Client::Java {
        moment.set("client-lag", readings.client_lag());
    }
    moment.set("owner", world.owner().map(Who::name));
    moment.set("last-stable", Some(world.log().readable_end(Isolation::ReadCommitted)));
    moment.set("written", Some(&world.sink().written));
    describe(readings, &mut moment);
    for who in Who::ALL {
        moment.set(&format!("hand-{}", who.name()), Some(&world.consumer(*who).hand));
    }
    for event in readings.events {
        match event {
            Event::Delivered { records, .. } => moment.set("delivered", Some(records)),
            Event::Refused(refusal) => {
                let name = calls::error_name(*refusal, world.client()).unwrap_or(REFUSED_DELETION);
                moment.set("error", Some(as_one_word(name)));
            }
            _ => {}
        }
    }
    moment
}

/// The app's on-call row, as CURRENT-OFFSET/LOG-END-OFFSET/LAG/member, and the warning above it.
fn describe(readings: &Readings, moment: &mut Observation) {
    let shown = on_call::describe(Lang::En, readings);
    if let Some([_, _, _, current, end, lag, consumer]) = shown.row {
        let member = consumer.trim_start_matches("consumer-").to_uppercase();
        moment.set("describe", Some(format!("{current}/{end}/{lag}/{member}")));
        moment.set("warning", shown.warning.map(as_one_word));
    }
}

/// The observer spells the tool's sentences this way.
fn as_one_word(sentence: &str) -> String {
    sentence.replace(calls::GROUP, "g").replace(' ', "_")
}

/// The fates as a claim about a fresh consumer: of the owed records it gets the pending ones and no
/// other, and a replay from the log start gets all but the deleted ones.
pub fn drain(readings: &Readings) -> Observation {
    let audit = &readings.audit;
    let mut recoverable = audit.pending.clone();
    for offset in audit.at_risk.iter().filter(|offset| *offset >= readings.world.log().start()) {
        recoverable.insert(offset);
    }
    for offset in audit.lost.iter().filter(|offset| audit.fate(readings.world, *offset) == Fate::Skipped) {
        recoverable.insert(offset);
    }
    let mut drain = Observation::default();
    drain.set("arrived", Some(&audit.pending));
    drain.set("replayed", Some(recoverable));
    drain.set("blocked", (audit.restart.policy == Some(ResetPolicy::None)).then_some("yes"));
    drain
}

/// Leaves out the records that nobody is waiting for, about which the fates claim nothing.
pub fn owed_part(drain: &Observation, world: &World) -> Observation {
    let mut owed = drain.clone();
    for key in ["arrived", "replayed"] {
        if let Ok(Value::Offsets(received)) = Reading::Pending.parse_value(drain.get(key)) {
            let settled = [&world.sink().covered, &world.sink().dead_lettered, world.log().aborted()];
            owed.set(key, Some(settled.into_iter().fold(received, |rest: OffsetSet, set| rest.without(set))));
        }
    }
    owed
}

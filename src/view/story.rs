//! One record's history, up to the cursor.

use super::Tone;
use super::lanes::outcome;
use crate::audit::{Audit, Fate};
use crate::keyword::Keyword;
use crate::model::{Event, Offset, WriteEffect};
use crate::payments;
use crate::playback::Playback;
use crate::text::Lang;
use crate::timeline::Timeline;

const MOST_ENTRIES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub title: String,
    pub tone: Tone,
    pub fate: String,
    pub entries: Vec<Entry>,
    pub previous: Option<Offset>,
    pub next: Option<Offset>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: usize,
    pub step: String,
    pub text: String,
    /// This is the step that lost or duplicated the record.
    pub culprit: bool,
}

pub fn tell(t: Lang, timeline: &Timeline, audit: &Audit, offset: Offset) -> Option<Story> {
    let (world, log) = (timeline.world(), timeline.world().log());
    let in_log = |offset: Offset| Some(offset).filter(|offset| log.history().contains(*offset));
    in_log(offset)?;
    let fate = audit.fate(world, offset);
    let mut title = t.story_title(&offset);
    if fate != Fate::Marker {
        title = t.story_payment(&title, &log.event_id(offset), &t.money(&payments::amount(log, offset)));
    }
    if let Some(key) = log.key(offset) {
        title = t.story_key(&title, &key);
    }
    let mut meaning = meaning(t, fate).to_owned();
    if let (Fate::Pending, Some(policy)) = (fate, audit.restart.policy) {
        meaning = t.fate_pending_by_policy(&policy.name());
    }
    Some(Story {
        title,
        tone: outcome::tone(fate),
        fate: meaning,
        entries: entries(t, timeline, offset, fate),
        previous: offset.0.checked_sub(1).map(Offset).and_then(in_log),
        next: in_log(offset.next()),
    })
}

fn entries(t: Lang, timeline: &Timeline, offset: Offset, fate: Fate) -> Vec<Entry> {
    let is_lost = |fate| matches!(fate, Fate::Skipped | Fate::Deleted);
    let mut playback = Playback::new(timeline.scenario());
    let mut before = Audit::fate_alone(&playback.world, offset);
    let mut entries: Vec<Entry> = Vec::new();
    let mut culprit = None;
    if playback.world.sink().written.contains(offset) || is_lost(before) {
        let text = if is_lost(before) { t.story_lost() } else { t.story_wrote() };
        entries.push(Entry { at: 0, step: t.timeline_begin().into(), text: text.into(), culprit: false });
    }
    while playback.at < timeline.at() && playback.advance(timeline.scenario()) == Ok(true) {
        let now = Audit::fate_alone(&playback.world, offset);
        let mut happenings: Vec<&str> =
            playback.events.iter().filter_map(|event| touch(t, event, offset)).collect();
        match now {
            _ if now == before => {}
            Fate::Skipped | Fate::Deleted if !is_lost(before) => happenings.push(t.story_lost()),
            Fate::AtRisk => happenings.push(t.story_at_risk()),
            Fate::Pending if is_lost(before) || before == Fate::AtRisk => happenings.push(t.story_pending()),
            Fate::Aborted | Fate::Phantom => happenings.push(t.story_aborted()),
            Fate::Covered => happenings.push(t.story_covered()),
            _ => {}
        }
        if (is_lost(now) && !is_lost(before)) || (now == Fate::Duplicated && before != now) {
            culprit = Some(playback.at).filter(|_| is_lost(fate) || fate == Fate::Duplicated);
        }
        if let (Some(step), false) = (timeline.step(playback.at), happenings.is_empty()) {
            entries.push(Entry {
                at: playback.at,
                step: step.to_string(),
                text: happenings.join("; "),
                culprit: false,
            });
        }
        before = now;
    }
    let mut too_many = entries.len().saturating_sub(MOST_ENTRIES);
    entries.retain_mut(|entry| {
        entry.culprit = Some(entry.at) == culprit;
        let keep = entry.culprit || too_many == 0;
        too_many -= usize::from(!keep);
        keep
    });
    entries
}

/// What an event did to this record, if anything.
fn touch(t: Lang, event: &Event, record: Offset) -> Option<&'static str> {
    Some(match event {
        Event::Produced(records) if records.contains(record) => t.story_produced(),
        Event::Delivered { records, .. } if records.contains(record) => t.story_delivered(),
        Event::Wrote(offset, effect) if *offset == record => match effect {
            WriteEffect::FirstRow => t.story_wrote(),
            WriteEffect::Duplicate => t.story_duplicated(),
            WriteEffect::Absorbed => t.story_absorbed(),
        },
        Event::Failed(offset) if *offset == record => t.story_failed(),
        Event::DeadLettered(offset) if *offset == record => t.story_dead_lettered(),
        Event::Committed { offset, previous, .. } if record < *offset && *previous <= Some(record) => {
            t.story_passed()
        }
        Event::OffsetsReset { offset, .. } if record < *offset => t.story_passed(),
        Event::Left { dropped, .. } if dropped.contains(record) => t.story_dropped(),
        Event::LogStartRaised(deleted) if deleted.contains(record) => t.story_deleted(),
        Event::Compacted(removed) if removed.contains(record) => t.story_compacted(),
        _ => return None,
    })
}

fn meaning(t: Lang, fate: Fate) -> &'static str {
    match fate {
        Fate::Once => t.fate_once(),
        Fate::Duplicated => t.fate_duplicated(),
        Fate::Absorbed => t.fate_absorbed(),
        Fate::Covered => t.fate_covered(),
        Fate::Phantom => t.fate_phantom(),
        Fate::DeadLettered => t.fate_dead_lettered(),
        Fate::Pending => t.fate_pending(),
        Fate::Blocked => t.fate_blocked(),
        Fate::AtRisk => t.fate_at_risk(),
        Fate::Skipped => t.fate_skipped(),
        Fate::Deleted => t.fate_deleted(),
        Fate::Superseded => t.fate_superseded(),
        Fate::Aborted => t.fate_aborted(),
        Fate::Marker => t.fate_marker(),
    }
}

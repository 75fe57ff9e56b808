//! What the last step changed, and why.

use super::board::BoardOptions;
use super::{Tone, calls, consumer_name, outlook};
use crate::audit::{self, Audit};
use crate::keyword::Keyword;
use crate::model::{
    CommitTrigger, EntryKind, Event, Exit, NoCommit, Offset, OffsetSet, Origin, Refusal, Span, Who, World,
    WriteEffect,
};
use crate::scenario::StepName;
use crate::text::Lang;
use crate::timeline::Timeline;
use crate::writes::Writes;

#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    pub tone: Tone,
    pub headline: String,
    /// What else the step did, and then what a crash would cost now.
    pub detail: String,
    pub call: Option<String>,
    pub kafka_error: Option<&'static str>,
}

/// Sentences in the order they are read, and the worst tone among them.
pub(super) struct Speech<'a> {
    pub t: Lang,
    pub world: &'a World,
    pub audit: &'a Audit,
    pub two_consumers: bool,
    /// Whether the sentences may say how things will end.
    judges: bool,
    tone: Tone,
    sentences: Vec<String>,
}

pub fn narrate(t: Lang, timeline: &Timeline, audit: &Audit, options: &BoardOptions) -> Narration {
    let veil = &options.veil;
    let (world, events) = (timeline.world(), &timeline.now().events);
    let step = timeline.step(timeline.at());
    let two_consumers = timeline.scenario().has_two_consumers();
    let mut speech = Speech {
        t,
        world,
        audit,
        two_consumers,
        judges: !veil.verdict,
        tone: Tone::Plain,
        sentences: Vec::new(),
    };
    if veil.hides_offsets() {
        speech.say(t.told_veiled());
        return speech.finish(None, None);
    }
    let (name, subject) = (step.map(StepName::of), timeline.subject(timeline.at()));
    match name {
        Some(StepName::Write) if options.writes != Writes::Rows => {
            speech.side_effect(options.writes, subject);
            return speech.finish(Some(calls::write(options.writes, world.sink().kind).into()), None);
        }
        Some(name) => speech.step(name, events, subject),
        None => speech.opening(),
    }
    if speech.judges && options.writes == Writes::Rows {
        outlook::losses(&mut speech, timeline.lost_before(), name == Some(StepName::Start));
        outlook::next(&mut speech);
    }
    let refusal =
        events.iter().find_map(|event| if let Event::Refused(why) = event { Some(*why) } else { None });
    speech.finish(
        step.map(|step| calls::call(step, world, events)),
        refusal.and_then(|refusal| calls::error_name(refusal, world.client())),
    )
}

impl Speech<'_> {
    pub fn say(&mut self, sentence: &str) {
        self.say_with(Tone::Plain, sentence);
    }

    pub fn say_with(&mut self, tone: Tone, sentence: &str) {
        self.tone = self.tone.max(tone);
        self.sentences.push(sentence.to_owned());
    }

    fn finish(mut self, call: Option<String>, kafka_error: Option<&'static str>) -> Narration {
        let headline = self.sentences.remove(0);
        Narration { tone: self.tone, headline, detail: self.sentences.join(" "), call, kafka_error }
    }

    fn name(&self, who: Who) -> String {
        consumer_name(self.t, who, self.two_consumers)
    }

    fn opening(&mut self) {
        match self.world.owner() {
            Some(who) => {
                let (position, origin) = self.world.resume_point(&self.world.consumer(who).config);
                self.assigned(who, position, origin);
            }
            None => self.say(self.t.told_nobody_runs()),
        }
    }

    /// The event that the step was for comes first; what it brought about follows in order.
    fn step(&mut self, name: StepName, events: &[Event], subject: &OffsetSet) {
        let t = self.t;
        match name {
            StepName::Write => return self.writes(events, subject),
            StepName::Fail => return self.say_with(Tone::Warn, &t.told_failed(subject)),
            StepName::DeadLetter => return self.say(&t.told_dead_lettered(subject)),
            _ => {}
        }
        let leads = |event: &Event| match event {
            Event::Assigned { .. } => name == StepName::Start,
            Event::Delivered { .. } | Event::Left { .. } | Event::Refused(_) => true,
            _ => false,
        };
        let (leading, following) = (events.iter().filter(|e| leads(e)), events.iter().filter(|e| !leads(e)));
        for event in leading.chain(following) {
            match event {
                Event::Joined(who) if name == StepName::Poll => self.say(&t.told_rejoined(&self.name(*who))),
                Event::Committed { offset, trigger: CommitTrigger::Rebalance, .. } => {
                    self.committed_in_rebalance(*offset, events)
                }
                _ => self.event(event),
            }
        }
    }

    fn event(&mut self, event: &Event) {
        let t = self.t;
        match event {
            Event::Left { who, exit: Exit::Eviction, .. } => {
                self.say_with(Tone::Warn, &t.told_evicted(&self.name(*who)))
            }
            Event::Left { who, exit, dropped } => {
                let name = self.name(*who);
                self.say(&if *exit == Exit::Crash { t.told_crashed(&name) } else { t.told_closed(&name) });
                if !dropped.is_empty() {
                    self.say(&t.told_dropped(dropped));
                }
            }
            Event::Assigned { who, position, origin } => self.assigned(*who, *position, *origin),
            Event::PositionReset { from, to, policy } => {
                self.say_with(Tone::Warn, &t.told_position_reset(from, &policy.name(), to));
            }
            Event::Delivered { records, position, stepped_over } => {
                self.delivered(records, *position, *stepped_over)
            }
            Event::PolledIdle => self.say(t.told_polled_idle()),
            Event::Committed { offset, previous, trigger } => self.committed(*offset, *previous, *trigger),
            Event::NotCommitted(NoCommit::NoPosition) => self.say(t.told_no_position()),
            Event::NotCommitted(NoCommit::NothingStored) => self.say(t.told_nothing_stored()),
            Event::NotCommitted(NoCommit::NotAboveKnownCommit(stored)) => self.say(&t.told_not_above(stored)),
            Event::Stored(offset) => self.say(&t.told_stored(offset)),
            Event::TickDue => self.say(t.told_tick_due()),
            Event::Sought(offset) => self.say(&t.told_sought(offset)),
            Event::Produced(records) => self.produced(*records),
            Event::Marker { offset, aborted: false } => self.say(&t.told_txn_committed(offset)),
            Event::Marker { offset, aborted: true } => {
                self.say(&t.told_txn_aborted(offset));
                self.phantoms(&audit::phantoms(self.world));
            }
            Event::LogStartRaised(deleted) if deleted.is_empty() => {
                self.say(&t.told_nothing_deleted(&deleted.end))
            }
            Event::LogStartRaised(deleted) => self.say(&t.told_deleted(&OffsetSet::from(*deleted))),
            Event::Compacted(removed) if removed.is_empty() => self.say(t.told_nothing_compacted()),
            Event::Compacted(removed) => self.say(&t.told_compacted(removed)),
            Event::OffsetsReset { offset, clamped } => {
                self.say(&t.told_offsets_reset(offset));
                if *clamped {
                    self.say(t.told_clamped());
                }
                self.sink_overrules();
            }
            Event::CommitExpired => self.say(t.told_expired()),
            Event::Refused(refusal) => self.refused(*refusal),
            Event::Joined(_) | Event::Wrote(..) | Event::Failed(_) | Event::DeadLettered(_) => {}
        }
    }

    fn assigned(&mut self, who: Who, position: Option<Offset>, origin: Origin) {
        let (t, name) = (self.t, self.name(who));
        match (position, origin) {
            (None, _) => self.say_with(Tone::Warn, &t.told_assigned_nowhere(&name)),
            (Some(at), Origin::Commit) => self.say(&t.told_assigned_commit(&name, &at)),
            (Some(at), Origin::Sink) => self.say(&t.told_assigned_sink(&name, &at)),
            (Some(at), Origin::Policy(policy)) => {
                self.say(&t.told_assigned_policy(&name, &at, &policy.name()))
            }
        }
    }

    fn delivered(&mut self, records: &OffsetSet, position: Offset, stepped_over: u64) {
        let t = self.t;
        if !records.is_empty() {
            self.say(&t.told_polled(records, &position));
        } else if position < self.world.log().end() {
            self.say(&t.told_polled_open_transaction(&position));
        } else {
            self.say(&t.told_polled_end(&position));
        }
        if stepped_over > 0 {
            self.say(&t.told_stepped_over(&stepped_over));
        }
    }

    fn writes(&mut self, events: &[Event], written: &OffsetSet) {
        let t = self.t;
        let with_effect = |wanted| {
            let mut offsets = OffsetSet::default();
            for event in events {
                match event {
                    Event::Wrote(offset, effect) if *effect == wanted => offsets.insert(*offset),
                    _ => {}
                }
            }
            Some(offsets).filter(|offsets| !offsets.is_empty())
        };
        if let Some(offsets) = with_effect(WriteEffect::Duplicate) {
            self.say_with(Tone::Bad, &t.told_duplicated(&offsets));
        }
        if let Some(offsets) = with_effect(WriteEffect::Absorbed) {
            self.say_with(Tone::Good, &t.told_absorbed(&offsets));
        }
        if let Some(offsets) = with_effect(WriteEffect::FirstRow) {
            self.say(&t.told_wrote(&offsets));
        }
        if let Some(saved) = self.world.sink().saved_offset {
            self.say(&t.told_saved(&saved));
        }
        self.phantoms(&written.intersection(self.world.log().aborted()));
    }

    /// A write that is not told as a row.
    fn side_effect(&mut self, writes: Writes, written: &OffsetSet) {
        let (t, sink) = (self.t, self.world.sink());
        let (again, absorbed) =
            (written.intersection(&sink.duplicated), written.intersection(&sink.absorbed));
        match (writes == Writes::Emails, again.is_empty()) {
            _ if !absorbed.is_empty() => self.say_with(Tone::Good, &t.told_recognised(&absorbed)),
            (true, true) => self.say(&t.told_emailed(written)),
            (true, false) => self.say_with(Tone::Bad, &t.told_emailed_again(&again)),
            (false, true) => self.say(&t.told_added(written)),
            (false, false) => self.say_with(Tone::Bad, &t.told_added_again(&again)),
        }
    }

    fn phantoms(&mut self, phantoms: &OffsetSet) {
        if !phantoms.is_empty() {
            self.say_with(Tone::Bad, &self.t.told_phantom(phantoms));
        }
    }

    fn committed(&mut self, offset: Offset, previous: Option<Offset>, trigger: CommitTrigger) {
        let t = self.t;
        let passed = self.audit.at_risk.within(Span::before(offset));
        let decides = self.world.sink().saved_offset.is_none();
        self.say(&match trigger {
            CommitTrigger::Timer => t.told_auto_timer(&offset),
            CommitTrigger::Poll => t.told_auto_poll(&offset),
            CommitTrigger::Rebalance => return,
            CommitTrigger::Close => t.told_auto_close(&offset),
            CommitTrigger::Application if !self.world.log().accepts(offset) => {
                t.told_committed_outside(&offset)
            }
            CommitTrigger::Application if !decides || !self.judges => t.told_committed_only(&offset),
            CommitTrigger::Application if !passed.is_empty() => t.told_committed_early(&offset, &passed),
            CommitTrigger::Application if Some(offset) < previous => t.told_committed_back(&offset),
            CommitTrigger::Application => t.told_committed(&offset),
        });
        self.sink_overrules();
    }

    /// The commit is not that of the consumer that comes or goes, and the poll that makes it is no step.
    fn committed_in_rebalance(&mut self, offset: Offset, events: &[Event]) {
        let Some(stayer) = events.iter().find_map(|event| match event {
            Event::Joined(who) | Event::Left { who, .. } => Some(who.other()),
            _ => None,
        }) else {
            return;
        };
        self.say(&self.t.told_auto_rebalance(&self.name(stayer), &offset));
        let unwritten = self.audit.at_risk.intersection(&self.world.consumer(stayer).hand);
        if self.judges && !unwritten.is_empty() {
            self.say(&self.t.told_polled_too_soon(&unwritten));
        }
        self.sink_overrules();
    }

    fn sink_overrules(&mut self) {
        if let Some(saved) = self.world.sink().saved_offset.filter(|_| self.judges) {
            self.say(&self.t.told_sink_overrules(&saved));
        }
    }

    fn produced(&mut self, records: Span) {
        let (t, log) = (self.t, self.world.log());
        let list = OffsetSet::from(records);
        let open = log.kind(records.start) == Some(EntryKind::Open);
        self.say(&if open { t.told_txn_produced(&list) } else { t.told_produced(&list) });
        let original = log.copies(records.last()).and_then(OffsetSet::first);
        if let Some(original) = original.filter(|original| *original < records.last()) {
            self.say(&t.told_resend(&records.last(), &original));
        }
    }

    fn refused(&mut self, refusal: Refusal) {
        let t = self.t;
        let sentence = match refusal {
            Refusal::EvictedCommit { .. } => t.told_refused_commit().into(),
            Refusal::NoOffset => t.told_refused_no_offset().into(),
            Refusal::OutOfRange(position) => t.told_refused_out_of_range(&position),
            Refusal::ResetWhileActive => t.told_refused_reset().into(),
            Refusal::ExpiryWhileActive => t.told_refused_expiry().into(),
        };
        self.say_with(Tone::Warn, &sentence);
    }
}

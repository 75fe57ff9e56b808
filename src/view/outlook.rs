//! The narration's verdict: what the step lost, and what a crash or a start would do from here.

use super::Tone;
use super::narration::Speech;
use crate::audit;
use crate::keyword::Keyword;
use crate::model::{OffsetSet, ResetPolicy, SinkKind, Span, Status, Who};

pub(super) fn losses(speech: &mut Speech, lost_before: &OffsetSet, started: bool) {
    let (t, audit, log_start) = (speech.t, speech.audit, speech.world.log().start());
    let newly_lost = audit.lost.without(lost_before);
    let deleted = newly_lost.within(Span::before(log_start));
    let skipped = newly_lost.without(&deleted);
    let mut recovered = lost_before.intersection(&audit.pending);
    recovered.add(&lost_before.intersection(&audit.at_risk));

    if !deleted.is_empty() {
        speech.say_with(Tone::Bad, &t.outlook_deleted(&deleted));
    }
    if !skipped.is_empty() {
        speech.say_with(Tone::Bad, &t.outlook_skipped(&skipped));
    }
    // A start with another reset policy rescues nothing: it only changes what was going to happen.
    if !recovered.is_empty() && !started {
        speech.say_with(Tone::Good, &t.outlook_recovered(&recovered));
    }
}

pub(super) fn next(speech: &mut Speech) {
    let (t, world, audit) = (speech.t, speech.world, speech.audit);
    let running = Who::ALL.iter().filter(|who| world.consumer(**who).status != Status::Stopped).count();
    let next_poll = audit::next_poll(world);
    let blocked = audit.restart.policy == Some(ResetPolicy::None);

    // Records that come again whether or not anything crashes are not the crash's cost.
    let mut hands = world.consumer(Who::A).hand.clone();
    hands.add(&world.consumer(Who::B).hand);
    let mut coming = hands.clone();
    if let Some(beginning) = next_poll.or((running == 0).then_some(audit.restart))
        && beginning.policy != Some(ResetPolicy::None)
    {
        coming.insert_span(Span::new(beginning.offset.max(world.log().start()), world.log().end()));
    }
    let sink = world.sink();
    let reader = world.owner().map_or(world.fresh_config(), |owner| &world.consumer(owner).config);
    let mut deliverable = world.log().deliverable(reader.isolation(world.client()));
    deliverable.add(&hands);
    let covered = sink.covered.intersection(&coming).intersection(&deliverable);
    let (returning, resent) = (covered.intersection(&sink.written), covered.without(&sink.written));
    let reread = if blocked { OffsetSet::default() } else { audit.restart_reads(world).without(&coming) };
    let (repeats, unparked) = (reread.intersection(&sink.written), reread.intersection(&sink.dead_lettered));
    let upsert = world.sink().kind == SinkKind::Upsert;

    if let (Some(position), Some(beginning)) = (world.position(), next_poll)
        && let Some(policy) = beginning.policy.filter(|policy| *policy != ResetPolicy::None)
    {
        speech.say_with(Tone::Warn, &t.outlook_will_reset(&position, &policy.name(), &beginning.offset));
    }
    if running == 0 {
        match audit.restart.policy {
            None => speech.say(&t.outlook_start(&audit.restart.offset)),
            Some(ResetPolicy::None) => {}
            Some(policy) => speech.say(&t.outlook_start_by_policy(&audit.restart.offset, &policy.name())),
        }
    }
    if !returning.is_empty() {
        speech.say_with(if upsert { Tone::Plain } else { Tone::Warn }, &t.outlook_returning(&returning));
    }
    if !resent.is_empty() {
        speech.say_with(if upsert { Tone::Plain } else { Tone::Warn }, &t.outlook_resent(&resent));
    }
    if blocked {
        speech.say_with(Tone::Warn, t.outlook_blocked());
    }
    if running == 0 {
        return;
    }

    let crash = if running == 1 { t.outlook_a_crash() } else { t.outlook_both_crash() };
    match (audit.at_risk.is_empty(), repeats.is_empty()) {
        (true, true) if blocked => {}
        (true, true) if !unparked.is_empty() => speech.say(&t.outlook_unparks(&crash, &unparked)),
        (true, true) if audit.lost.is_empty() && covered.is_empty() => speech.say(&t.outlook_free(&crash)),
        (true, true) => speech.say(&t.outlook_no_worse(&crash)),
        (true, false) if upsert => speech.say(&t.outlook_absorbs(&crash, &repeats)),
        (true, false) if repeats.without(&world.sink().duplicated).is_empty() => {
            speech.say_with(Tone::Warn, &t.outlook_repeats_again(&crash, &repeats));
        }
        (true, false) => speech.say_with(Tone::Warn, &t.outlook_repeats(&crash, &repeats)),
        (false, false) if !upsert => {
            speech.say_with(Tone::Warn, &t.outlook_loses_and_repeats(&crash, &audit.at_risk, &repeats));
        }
        (false, _) => speech.say_with(Tone::Warn, &t.outlook_loses(&crash, &audit.at_risk)),
    }
    let Some(safe) = world.assignment().and_then(|assignment| assignment.safe()) else { return };
    if safe < world.log().start() && Some(safe) != world.position() {
        speech.say(&t.outlook_safe_below_start(&safe));
    } else if audit.at_risk.contains(safe) && world.sink().saved_offset.is_none() {
        speech.say(&t.outlook_safe(&safe));
    }
}

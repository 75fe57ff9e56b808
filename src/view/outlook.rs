//! The narration's verdict: what the step lost, and what a crash or a start would do from here.

use super::Tone;
use super::narration::Speech;
use crate::audit;
use crate::forecast::Forecast;
use crate::keyword::Keyword;
use crate::model::{Assignment, OffsetSet, SinkKind, Span};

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
    let forecast = Forecast::of(speech.world, speech.audit);
    in_any_case(speech, &forecast);
    if speech.world.running() > 0 {
        cost_of_a_crash(speech, &forecast);
        safe_commit(speech);
    }
}

fn in_any_case(speech: &mut Speech, forecast: &Forecast) {
    let (t, world, restart) = (speech.t, speech.world, speech.audit.restart);
    if let (Some(position), Some(beginning)) = (world.position(), audit::next_poll(world))
        && let Some(policy) = beginning.policy.filter(|_| !beginning.is_blocked())
    {
        speech.say_with(Tone::Warn, &t.outlook_will_reset(&position, &policy.name(), &beginning.offset));
    }
    if !forecast.passed_over.is_empty() {
        speech.say_with(Tone::Warn, &t.outlook_passed(&forecast.passed_over));
    }
    if world.running() == 0 && !restart.is_blocked() {
        speech.say(&match restart.policy {
            None => t.outlook_start(&restart.offset),
            Some(policy) => t.outlook_start_by_policy(&restart.offset, &policy.name()),
        });
    }
    let tone = if world.sink().kind == SinkKind::Upsert { Tone::Plain } else { Tone::Warn };
    if !forecast.returning.is_empty() {
        speech.say_with(tone, &t.outlook_returning(&forecast.returning));
    }
    if !forecast.resent.is_empty() {
        speech.say_with(tone, &t.outlook_resent(&forecast.resent));
    }
    if restart.is_blocked() {
        speech.say_with(Tone::Warn, t.outlook_blocked());
    }
}

fn cost_of_a_crash(speech: &mut Speech, forecast: &Forecast) {
    let (t, world, audit) = (speech.t, speech.world, speech.audit);
    let Forecast { returning, resent, repeated_by_crash: repeats, unparked_by_crash: unparked, .. } =
        forecast;
    let upsert = world.sink().kind == SinkKind::Upsert;
    let unharmed =
        [&audit.lost, &world.sink().duplicated, returning, resent].iter().all(|set| set.is_empty());
    let crash = if world.running() == 1 { t.outlook_a_crash() } else { t.outlook_both_crash() };
    match (audit.at_risk.is_empty(), repeats.is_empty()) {
        (true, true) if audit.restart.is_blocked() => {}
        (true, true) if !unparked.is_empty() => speech.say(&t.outlook_unparks(&crash, unparked)),
        (true, true) if unharmed => speech.say(&t.outlook_free(&crash)),
        (true, true) => speech.say(&t.outlook_no_worse(&crash)),
        (true, false) if upsert => speech.say(&t.outlook_absorbs(&crash, repeats)),
        (true, false) if repeats.without(&world.sink().duplicated).is_empty() => {
            speech.say_with(Tone::Warn, &t.outlook_repeats_again(&crash, repeats));
        }
        (true, false) => speech.say_with(Tone::Warn, &t.outlook_repeats(&crash, repeats)),
        (false, false) if !upsert => {
            speech.say_with(Tone::Warn, &t.outlook_loses_and_repeats(&crash, &audit.at_risk, repeats));
        }
        (false, _) => speech.say_with(Tone::Warn, &t.outlook_loses(&crash, &audit.at_risk)),
    }
}

fn safe_commit(speech: &mut Speech) {
    let (t, world) = (speech.t, speech.world);
    let Some(safe) = world.assignment().and_then(Assignment::safe) else { return };
    if safe < world.log().start() && Some(safe) != world.position() {
        speech.say(&t.outlook_safe_below_start(&safe));
    } else if speech.audit.at_risk.contains(safe) && world.sink().saved_offset.is_none() {
        speech.say(&t.outlook_safe(&safe));
    }
}

//! Mistakes in scenarios and links, in words.

use crate::keyword::Keyword;
use crate::model::Impossible;
use crate::playback::Mismatch;
use crate::readings::Reading;
use crate::scenario::link::Damage;
use crate::scenario::{Error, Problem, SettingKey, StepName, Vocabulary};
use crate::text::Lang;

pub fn error(t: Lang, error: &Error) -> String {
    t.error_at_line(&error.line, &cause(t, &error.problem))
}

pub fn cause(t: Lang, problem: &Problem) -> String {
    match problem {
        Problem::TooLarge => t.error_too_large().into(),
        Problem::TooManySteps => t.error_too_many_steps().into(),
        Problem::Unknown { word, among } => {
            let (cause, names) = match among {
                Vocabulary::Steps => (t.error_unknown_step(&quote(word)), StepName::NAMES),
                Vocabulary::Settings => (t.error_unknown_setting(&quote(word)), SettingKey::NAMES),
                Vocabulary::Readings => (t.error_unknown_reading(&quote(word)), Reading::NAMES),
            };
            cause + " " + &way_out(t, word, names)
        }
        Problem::Repeated(key) => t.error_repeated(key),
        Problem::SettingAfterStep(key) => t.error_setting_after_step(key),
        Problem::SettingNeedsValue(key) => t.error_setting_needs_value(key),
        Problem::OneSettingALine => t.error_one_setting_a_line().into(),
        Problem::ResetByDuration => t.error_reset_by_duration().into(),
        Problem::UnknownConsumer(word) => t.error_unknown_consumer(&quote(word)),
        Problem::NotAConsumerStep(step) => t.error_not_a_consumer_step(step),
        Problem::Usage(form) => t.error_usage(form),
        Problem::NotAChoice { word, key, choices } => {
            t.error_not_a_choice(&quote(word), key) + " " + &way_out(t, word, choices)
        }
        Problem::NotAnOffset(word) => t.error_not_an_offset(&quote(word)),
        Problem::NegativeOffset(word) => t.error_negative_offset(&quote(word)),
        Problem::OffsetTooLarge(word) => t.error_offset_too_large(&quote(word)),
        Problem::BackwardRange(from, to) => t.error_backward_range(from, to),
        Problem::NotACount { word, least, most } => {
            t.error_not_a_count(&quote(word), &u64::from(*least), &u64::from(*most))
        }
        Problem::WrittenOutsideLog(offset) => t.error_written_outside_log(offset),
        Problem::Impossible(reason) => impossible(t, *reason),
    }
}

/// Also the reason that a disabled control gives.
pub fn impossible(t: Lang, reason: Impossible) -> String {
    match reason {
        Impossible::Stopped(who) => t.error_stopped(&who),
        Impossible::AlreadyRunning(who) => t.error_already_running(&who),
        Impossible::AlreadyEvicted(who) => t.error_already_evicted(&who),
        Impossible::NotOwner(who) => t.error_not_owner(&who),
        Impossible::EmptyHand(who) => t.error_empty_hand(&who),
        Impossible::NotInHand(who, offset) => t.error_not_in_hand(&who, &offset),
        Impossible::AutoCommitOff => t.error_auto_commit_off().into(),
        Impossible::NoManualStore => t.error_no_manual_store().into(),
        Impossible::NoOpenTransaction => t.error_no_open_transaction().into(),
        Impossible::DeletePastEnd { log_end } => t.error_delete_past_end(&log_end),
        Impossible::LogFull => t.error_log_full().into(),
        Impossible::OffsetsExhausted => t.error_offsets_exhausted().into(),
    }
}

pub fn mismatch(t: Lang, mismatch: &Mismatch) -> String {
    t.error_expect(&mismatch.reading.name(), &mismatch.expected.to_string(), &mismatch.actual.to_string())
}

pub fn damage(t: Lang, damage: &Damage) -> String {
    match damage {
        Damage::Garbled => t.link_damaged().into(),
        Damage::UnknownVersion(version) => t.link_newer(version),
        Damage::BadOption(key) => t.link_bad_option(key),
    }
}

/// The user's word, short enough to read.
fn quote(word: &str) -> String {
    super::shorten(word, 40)
}

/// The name that `word` is a slip for, or else all of them.
fn way_out(t: Lang, word: &str, names: &[&str]) -> String {
    match names.iter().find(|name| is_slip_for(word, name)) {
        Some(name) => t.error_did_you_mean(name),
        None => t.error_one_of(&names.join(", ")),
    }
}

/// Whether the two differ only in one short stretch, or only in their punctuation.
fn is_slip_for(word: &str, name: &str) -> bool {
    let letters = |text: &str| -> Vec<u8> {
        text.to_ascii_lowercase().bytes().filter(u8::is_ascii_alphanumeric).collect()
    };
    let (word, name) = (letters(word), letters(name));
    let head = word.iter().zip(&name).take_while(|(a, b)| a == b).count();
    let tail = word[head..].iter().rev().zip(name[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let differing = word.len().max(name.len()) - head - tail;
    differing <= 2 && differing * 2 <= name.len()
}

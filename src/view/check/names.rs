//! What presets and choices are called.

use crate::check::{Choice, CommitPoint, OnError, Preset};
use crate::keyword::Keyword;
use crate::model::{Client, SinkKind};
use crate::text::Lang;

pub fn preset(lang: Lang, preset: Preset) -> &'static str {
    match preset {
        Preset::JavaDefaults => lang.check_preset_java_defaults(),
        Preset::LibrdkafkaDefaults => lang.check_preset_librdkafka_defaults(),
        Preset::AtMostOnce => lang.check_preset_at_most_once(),
        Preset::AtLeastOnce => lang.check_preset_at_least_once(),
        Preset::IdempotentSink => lang.check_preset_idempotent_sink(),
        Preset::OffsetInSink => lang.check_preset_offset_in_sink(),
        Preset::Zombie => lang.check_preset_zombie(),
        Preset::StoreAfterWrite => lang.check_preset_store_after_write(),
        Preset::CloseInFinally => lang.check_preset_close_in_finally(),
        Preset::CatchAndContinue => lang.check_preset_catch_and_continue(),
        Preset::ThreadPool => lang.check_preset_thread_pool(),
        Preset::HighestFinished => lang.check_preset_highest_finished(),
        Preset::SafeOffset => lang.check_preset_safe_offset(),
    }
}

pub fn choice(lang: Lang, choice: Choice) -> &'static str {
    match choice {
        Choice::Client => lang.check_choice_client(),
        Choice::Commit => lang.check_choice_commit(),
        Choice::Workers => lang.check_choice_workers(),
        Choice::OnError => lang.check_choice_on_error(),
        Choice::Sink => lang.check_choice_sink(),
        Choice::Crashes => lang.check_choice_crashes(),
        Choice::Errors => lang.check_choice_errors(),
        Choice::Evictions => lang.check_choice_evictions(),
        Choice::Records => lang.check_choice_records(),
        Choice::Batch => lang.check_choice_batch(),
    }
}

/// The value at `index` among [`Choice::values`].
pub fn value(lang: Lang, choice: Choice, index: usize) -> &'static str {
    match choice {
        Choice::Client => match Client::ALL[index] {
            Client::Java => "Java",
            Client::Librdkafka => "librdkafka",
        },
        Choice::Commit => match CommitPoint::ALL[index] {
            CommitPoint::BeforeWrite => lang.check_commit_before_write(),
            CommitPoint::AfterEach => lang.check_commit_after_each(),
            CommitPoint::AfterBatch => lang.check_commit_after_batch(),
            CommitPoint::Auto => lang.check_commit_auto(),
            CommitPoint::StoreAfterWrite => lang.check_commit_store_after_write(),
            CommitPoint::HighestFinished => lang.check_commit_highest_finished(),
            CommitPoint::Safe => lang.check_commit_safe(),
        },
        Choice::Workers if index == 0 => lang.check_workers_in_order(),
        Choice::OnError => match OnError::ALL[index] {
            OnError::CarryOn => lang.check_on_error_carry_on(),
            OnError::SeekBack => lang.check_on_error_seek_back(),
            OnError::DeadLetter => lang.check_on_error_dead_letter(),
            OnError::Close => lang.check_on_error_close(),
        },
        Choice::Sink => match SinkKind::ALL[index] {
            SinkKind::Insert => lang.check_sink_insert(),
            SinkKind::Upsert => lang.check_sink_upsert(),
            SinkKind::OffsetInSink => lang.check_sink_offset_in_sink(),
        },
        _ => choice.values()[index],
    }
}

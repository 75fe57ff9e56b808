//! What a step's button is called.

use crate::keyword::Keyword;
use crate::model::{Action, CommitTarget, ResetTarget, Step, World};
use crate::scenario::StepName;
use crate::text::{Arg, Lang};

/// The verb, with the step's argument or else, given `numbers`, the offset that it will act on.
pub(super) fn label(t: Lang, step: &Step, world: &World, numbers: bool) -> String {
    let written = step.to_string();
    let written = written.strip_prefix("B: ").unwrap_or(&written);
    let words = match step {
        Step::Consumer(_, Action::Commit(CommitTarget::Safe))
        | Step::ResetOffsets(ResetTarget::Earliest | ResetTarget::Latest)
        | Step::TxnCommit
        | Step::TxnAbort => written,
        Step::TxnProduce(_) => "txn produce",
        _ => StepName::of(step).name(),
    };
    let implied = match step {
        Step::Consumer(who, Action::Write(_) | Action::Fail(_) | Action::DeadLetter(_)) => {
            world.consumer(*who).hand.first()
        }
        Step::Consumer(who, Action::Commit(target)) => world.commit_offset(*who, *target).ok(),
        _ => None,
    };
    let argument = match implied.filter(|_| numbers && written == words) {
        Some(offset) => [" ", &offset.text()].concat(),
        None => written[words.len()..].to_owned(),
    };
    [verb(t, words), &argument].concat()
}

pub(super) fn verb(t: Lang, words: &str) -> &'static str {
    match words {
        "start" => t.step_start(),
        "poll" => t.step_poll(),
        "write" => t.step_write(),
        "fail" => t.step_fail(),
        "dead-letter" => t.step_dead_letter(),
        "commit" => t.step_commit(),
        "commit safe" => t.step_commit_safe(),
        "store" => t.step_store(),
        "tick" => t.step_tick(),
        "seek" => t.step_seek(),
        "evict" => t.step_evict(),
        "crash" => t.step_crash(),
        "close" => t.step_close(),
        "produce" => t.step_produce(),
        "txn produce" => t.step_txn_produce(),
        "txn commit" => t.step_txn_commit(),
        "txn abort" => t.step_txn_abort(),
        "delete-before" => t.step_delete_before(),
        "compact" => t.step_compact(),
        "reset-offsets" => t.step_reset(),
        "reset-offsets earliest" => t.step_reset_earliest(),
        "reset-offsets latest" => t.step_reset_latest(),
        _ => t.step_expire(),
    }
}

//! Seeded scenarios that wander where no author would. The model only keeps them possible.

use fastrand::Rng;
use offset_lab::keyword::Keyword;
use offset_lab::model::{
    Action, Client, CommitTarget, ConsumerConfig, ConsumerOption, Isolation, Offset, Produce, ResetPolicy,
    ResetTarget, Selection, Settings, SinkKind, Step, Who, World,
};
use offset_lab::scenario::{Scenario, ScriptStep};

use crate::evidence::Script;

const STEPS: usize = 20;

/// Every third seed is librdkafka's.
pub fn script(seed: u64) -> Script {
    let mut rng = Rng::with_seed(seed);
    let settings = settings(&mut rng, if seed.is_multiple_of(3) { Client::Librdkafka } else { Client::Java });
    let mut world = World::new(&settings);
    let mut steps = Vec::new();
    while steps.len() < STEPS {
        let step =
            if rng.u8(..10) < 7 { consumer_step(&mut rng, &world) } else { other_step(&mut rng, &world) };
        if world.apply(&step, &mut Vec::new()).is_ok() {
            steps.push(ScriptStep { line: 0, step, remarks: Vec::new() });
        }
    }
    Script { name: format!("random/{seed}"), scenario: Scenario { settings, steps, ..Scenario::default() } }
}

fn settings(rng: &mut Rng, client: Client) -> Settings {
    Settings {
        records: rng.u32(0..=6),
        committed: (rng.u8(..5) > 0).then(|| Offset(rng.u64(39..=43))),
        client,
        sink: pick(rng, SinkKind::ALL),
        consumer: ConsumerConfig {
            max_poll_records: rng.u32(1..=4),
            auto_commit: rng.bool(),
            auto_store: client == Client::Java || rng.bool(),
            reset: reset_policy(rng),
            isolation: rng.bool().then(|| pick(rng, Isolation::ALL)),
        },
        ..Settings::default()
    }
}

fn consumer_step(rng: &mut Rng, world: &World) -> Step {
    let who = match world.owner() {
        Some(owner) if rng.u8(..3) > 0 => owner,
        _ => pick(rng, Who::ALL),
    };
    let held = rng.choice(world.consumer(who).hand.iter().collect::<Vec<_>>());
    let record = held.map(Selection::one).unwrap_or_default();
    let action = match rng.u8(..36) {
        0..9 => Action::Poll,
        9..16 => Action::Write(record),
        16 => Action::Fail(record),
        17 => Action::DeadLetter(record),
        18..20 => Action::Commit(CommitTarget::Current),
        20 => Action::Commit(CommitTarget::Safe),
        21 => Action::Commit(CommitTarget::At(near_the_log(rng, world))),
        22..24 => Action::Store(rng.bool().then(|| near_the_log(rng, world))),
        24..27 => Action::Tick,
        27 => Action::Seek(near_the_log(rng, world)),
        28 => Action::Evict,
        29 => Action::Crash,
        30 => Action::Close,
        31 => Action::Start(vec![ConsumerOption::Reset(reset_policy(rng))]),
        _ => Action::Start(Vec::new()),
    };
    Step::Consumer(who, action)
}

fn other_step(rng: &mut Rng, world: &World) -> Step {
    let batch = Produce {
        count: rng.u32(1..=2),
        key: rng.bool().then(|| pick(rng, &["a", "b"]).to_owned()),
        event: (rng.u8(..5) == 0).then(|| format!("e{}", near_the_log(rng, world))),
    };
    match rng.u8(..19) {
        0..4 => Step::Produce(batch),
        4..7 => Step::TxnProduce(batch),
        7..10 => Step::TxnCommit,
        10..13 => Step::TxnAbort,
        13..15 => Step::DeleteBefore(near_the_log(rng, world)),
        15..17 => Step::Compact,
        17 => {
            let at = ResetTarget::At(near_the_log(rng, world));
            Step::ResetOffsets(pick(rng, &[ResetTarget::Earliest, ResetTarget::Latest, at]))
        }
        _ => Step::ExpireCommit,
    }
}

fn reset_policy(rng: &mut Rng) -> ResetPolicy {
    use ResetPolicy::{Earliest, Latest};
    pick(rng, &[Earliest, Earliest, Latest, Latest, ResetPolicy::None])
}

fn near_the_log(rng: &mut Rng, world: &World) -> Offset {
    Offset(rng.u64(world.log().start().0 - 1..=world.log().end().0 + 1))
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

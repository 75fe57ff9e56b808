//! A consumer loop as a state machine. It turns each move into a step for the model, and keeps only the
//! variables that the loop's code would have. No Kafka rule lives here.

use super::records::Records;
use super::{CommitPoint, Deed, Harm, Move, OnError, Process, Spec, State};
use crate::audit::Audit;
use crate::model::{Action, CommitTarget, Event, OffsetSet, Selection, Span, Status, Step, World};
use crate::readings::Value;
use crate::scenario::{Remark, RemarkKind, Scenario, ScriptStep};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Machine {
    pub spec: Spec,
}

impl Machine {
    pub fn start(&self) -> State {
        State {
            world: World::new(&self.spec.settings()),
            processes: Default::default(),
            faults_left: self.spec.faults,
        }
    }

    /// The scenario step that a move stands for.
    pub fn step(&self, state: &State, Move { who, deed }: Move) -> Step {
        let offset = |record: u8| state.world.log().start().plus(record.into());
        let action = match deed {
            Deed::Start => Action::Start(Vec::new()),
            Deed::Poll => Action::Poll,
            Deed::Write(record) => Action::Write(Selection::one(offset(record))),
            Deed::Throw(record) => match self.spec.on_error {
                OnError::DeadLetter => Action::DeadLetter(Selection::one(offset(record))),
                // The `break` after the seek gives up the rest of the batch as well.
                OnError::SeekBack if !self.spec.has_pool() => {
                    let last = state.hand(who).iter().last().unwrap_or(record);
                    Action::Fail(Selection::span(Span::new(offset(record), offset(last + 1))))
                }
                _ => Action::Fail(Selection::one(offset(record))),
            },
            Deed::Commit(record) => match self.spec.commit {
                CommitPoint::AfterEach => Action::Commit(CommitTarget::At(offset(record + 1))),
                CommitPoint::StoreAfterWrite => Action::Store(Some(offset(record + 1))),
                CommitPoint::HighestFinished => {
                    Action::Commit(CommitTarget::At(offset(state.process(who).past_highest)))
                }
                CommitPoint::Safe => Action::Commit(CommitTarget::Safe),
                _ => Action::Commit(CommitTarget::Current),
            },
            Deed::Seek(record) => Action::Seek(offset(record)),
            Deed::Close => Action::Close,
            Deed::Tick => Action::Tick,
            Deed::Evict => Action::Evict,
            Deed::Crash => Action::Crash,
        };
        Step::Consumer(who, action)
    }

    /// Plays one of the [`moves`](Self::moves) of `state`, and leaves what it did in `events`.
    pub fn play(&self, state: &mut State, next: Move, events: &mut Vec<Event>) {
        events.clear();
        let applied = state.world.apply(&self.step(state, next), events);
        debug_assert_eq!(applied, Ok(()), "{next:?} was offered");

        let (spec, faults) = (&self.spec, &mut state.faults_left);
        let process = &mut state.processes[next.who as usize];
        match next.deed {
            Deed::Poll if matches!(spec.commit, CommitPoint::BeforeWrite | CommitPoint::AfterBatch) => {
                process.uncommitted = delivered(events, &state.world);
            }
            Deed::Write(record) => self.finish(process, record),
            Deed::Throw(record) => {
                faults.errors -= 1;
                match spec.on_error {
                    OnError::CarryOn => {}
                    OnError::DeadLetter => self.finish(process, record),
                    OnError::SeekBack | OnError::Close => process.failed.insert(record),
                }
            }
            Deed::Commit(_) if matches!(events[..], [Event::Refused(_)]) => process.exiting = true,
            Deed::Commit(record) if self.commits_own_offset() => process.uncommitted.remove(record),
            Deed::Commit(_) => process.uncommitted.clear(),
            Deed::Seek(_) if spec.waits_for_batch() => process.failed.clear(),
            Deed::Seek(record) => process.failed.remove(record),
            Deed::Close => *process = Process::default(),
            Deed::Crash => {
                faults.crashes -= 1;
                *process = Process::default();
            }
            Deed::Evict => faults.evictions -= 1,
            Deed::Start | Deed::Poll | Deed::Tick => {}
        }
        if state.world.consumer(next.who).status == Status::Evicted {
            self.skip_local_calls(process);
        }
    }

    fn finish(&self, process: &mut Process, record: u8) {
        match self.spec.commit {
            CommitPoint::BeforeWrite | CommitPoint::AfterBatch | CommitPoint::Auto => {}
            CommitPoint::AfterEach | CommitPoint::StoreAfterWrite => process.uncommitted.insert(record),
            // One call covers every record that has finished, so it need not be known which they were.
            CommitPoint::Safe => process.uncommitted.insert(0),
            CommitPoint::HighestFinished => {
                process.uncommitted.insert(0);
                process.past_highest = process.past_highest.max(record + 1);
            }
        }
    }

    /// An evicted consumer's seek and store change only what its next poll throws away.
    fn skip_local_calls(&self, process: &mut Process) {
        if self.spec.on_error == OnError::SeekBack {
            process.failed.clear();
        }
        if self.spec.commit == CommitPoint::StoreAfterWrite {
            process.uncommitted.clear();
        }
    }

    /// The records that have come to this harm. A loss counts only once the consumer has nothing left to
    /// do, since until then a seek or a backward commit may still undo it.
    pub fn harmed(&self, state: &State, harm: Harm) -> OffsetSet {
        match harm {
            Harm::Loss if self.is_drained(state) => Audit::of(&state.world).lost,
            Harm::Loss => OffsetSet::default(),
            Harm::Duplication => state.world.sink().duplicated.clone(),
        }
    }

    /// A run as a scenario, which expects the harm it has done.
    pub fn scenario(&self, run: &[Move]) -> Scenario {
        let mut state = self.start();
        let mut scenario = Scenario { settings: self.spec.settings(), ..Scenario::default() };
        for next in run {
            scenario.steps.push(ScriptStep { line: 0, step: self.step(&state, *next), remarks: Vec::new() });
            self.play(&mut state, *next, &mut Vec::new());
        }
        for harm in Harm::BOTH {
            let harmed = self.harmed(&state, harm);
            if let Some(last) = scenario.steps.last_mut().filter(|_| !harmed.is_empty()) {
                let kind = RemarkKind::Expect(vec![(harm.reading(), Value::Offsets(harmed))]);
                last.remarks.push(Remark { line: 0, kind });
            }
        }
        scenario
    }
}

fn delivered(events: &[Event], world: &World) -> Records {
    let batch = events.iter().find_map(|event| match event {
        Event::Delivered { records, .. } => Some(Records::of(records, world.log().start())),
        _ => None,
    });
    batch.unwrap_or_default()
}

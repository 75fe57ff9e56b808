//! The checker's machine as a stateright model, for the cross-check and the benchmark.

use std::hash::{Hash, Hasher};

use offset_lab::check::{Harm, Machine, Move, Spec, State};
use offset_lab::model::Who;
use stateright::{Checker, Model, Property};

/// With `KEYED`, stateright tells states apart by the checker's own key. Without it, by everything
/// in them, so that whatever the key wrongly leaves out shows as a disagreement.
pub struct Peer<const KEYED: bool> {
    machine: Machine,
    /// One harm a run: while it waits for a second, stateright replaces the first one's path by longer ones.
    harm: Harm,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PeerState<const KEYED: bool>(State);

impl<const KEYED: bool> Hash for PeerState<KEYED> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        if KEYED {
            return self.0.key().hash(hasher);
        }
        let State { world, processes, faults_left } = &self.0;
        let sink = world.sink();
        (processes, faults_left, world.committed(), world.assignment()).hash(hasher);
        (world.consumer(Who::A), world.consumer(Who::B), sink.rows, sink.saved_offset).hash(hasher);
        (&sink.written, &sink.covered, &sink.duplicated, &sink.absorbed, &sink.dead_lettered).hash(hasher);
    }
}

thread_local! {
    /// Spares stateright an allocation for each step, as the checker spares itself.
    static EVENTS: std::cell::RefCell<Vec<offset_lab::model::Event>> = const { std::cell::RefCell::new(Vec::new()) };
}

impl<const KEYED: bool> Model for Peer<KEYED> {
    type State = PeerState<KEYED>;
    type Action = Move;

    fn init_states(&self) -> Vec<Self::State> {
        vec![PeerState(self.machine.start())]
    }

    fn actions(&self, state: &Self::State, moves: &mut Vec<Move>) {
        self.machine.moves(&state.0, moves);
    }

    fn next_state(&self, state: &Self::State, next: Move) -> Option<Self::State> {
        let mut after = state.clone();
        EVENTS.with_borrow_mut(|events| self.machine.play(&mut after.0, next, events));
        Some(after)
    }

    fn properties(&self) -> Vec<Property<Self>> {
        vec![Property::always("harmless", |peer: &Self, state: &Self::State| {
            peer.machine.harmed(&state.0, peer.harm).is_empty()
        })]
    }
}

/// The length of a shortest counterexample, and the number of distinct states seen.
pub fn search<const KEYED: bool>(spec: Spec, harm: Harm) -> (Option<usize>, usize) {
    let checker = Peer::<KEYED> { machine: Machine { spec }, harm }.checker().threads(1).spawn_bfs().join();
    (checker.discovery("harmless").map(|path| path.into_actions().len()), checker.unique_state_count())
}

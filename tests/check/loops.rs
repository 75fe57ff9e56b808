//! Random runs of every loop. Loss is judged at the end of a run, so a loop that got stuck would pass as safe.

use offset_lab::check::{Deed, Harm, Machine, Move, State};
use offset_lab::view::check::code;

use super::every_loop;

fn moves(machine: &Machine, state: &State) -> Vec<Move> {
    let mut moves = Vec::new();
    machine.moves(state, &mut moves);
    moves
}

fn run_to_the_end(machine: &Machine, random: &mut fastrand::Rng) -> State {
    let listing = code::listing(&machine.spec);
    let mut state = machine.start();
    for _ in 0..1000 {
        if machine.is_drained(&state) {
            return state;
        }
        let next = random.choice(moves(machine, &state)).expect("a loop can always move");
        assert_eq!(state.world.allows(&machine.step(&state, next)), Ok(()), "{next:?} in {state:?}");
        match code::role(&machine.spec, next.deed) {
            Some(role) => assert!(listing.iter().any(|line| line.role == role), "{next:?} of {machine:?}"),
            None => assert!(matches!(next.deed, Deed::Crash | Deed::Evict)),
        }
        machine.play(&mut state, next, &mut Vec::new());
    }
    panic!("{machine:?} is stuck at {state:?}");
}

#[test]
fn every_run_ends_and_each_move_has_a_line_in_the_code() {
    let mut random = fastrand::Rng::with_seed(1);
    for spec in every_loop("records=10 batch=3 crashes=3 errors=2 evictions=1") {
        for _ in 0..10 {
            run_to_the_end(&Machine { spec }, &mut random);
        }
    }
}

#[test]
fn without_faults_every_loop_writes_each_record_once() {
    let mut random = fastrand::Rng::with_seed(2);
    for spec in every_loop("records=5 crashes=0") {
        let machine = Machine { spec };
        let end = run_to_the_end(&machine, &mut random);
        assert_eq!(end.world.sink().rows, 5, "{spec:?}");
        assert!(Harm::BOTH.iter().all(|harm| machine.harmed(&end, *harm).is_empty()), "{spec:?}");
    }
}

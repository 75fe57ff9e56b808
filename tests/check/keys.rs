//! The key tells apart states that have different futures, and no others.

use offset_lab::check::{Key, Machine};
use offset_lab::scenario::parse_step;

use super::spec;

/// The key after steps that are taken straight on the model, so that the loop's variables stay the same.
fn key(words: &str, steps: &str) -> Key {
    let mut state = Machine { spec: spec(words) }.start();
    for step in steps.split("; ") {
        state.world.apply(&parse_step(step).unwrap(), &mut Vec::new()).unwrap();
    }
    state.key()
}

#[test]
fn no_offset_is_not_taken_for_the_log_start() {
    assert_ne!(key("store-after-write", "seek 40"), key("store-after-write", "store 40"));
    assert_ne!(key("at-least-once", "crash"), key("at-least-once", "crash; expire-commit"));
}

#[test]
fn it_holds_which_of_two_members_is_the_owner() {
    assert_ne!(key("zombie", "B: start"), key("zombie", "B: start; crash; start"));
}

#[test]
fn it_holds_whether_anything_was_duplicated_but_not_how_often() {
    let written = |times| key("at-least-once batch=1", &["seek 40; poll; write"].repeat(times).join("; "));
    assert_ne!(written(1), written(2));
    assert_eq!(written(2), written(3));
}

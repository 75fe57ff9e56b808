//! Coverage-guided fuzzing of scenario text and links. `scripts/fuzz` builds and runs it.

#![no_main]

#[path = "../../tests/core/any_input.rs"]
mod any_input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if text.starts_with("#v") {
        any_input::check_link(&text);
    } else {
        any_input::check_scenario(&text);
    }
});

//! `offset-lab check`, run as a user would.

use std::process::Command;

use offset_lab::check::Preset;
use offset_lab::keyword::Keyword;
use offset_lab::scenario;
use serde_json::Value;

/// The exit status, standard output and standard error.
fn check(arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_offset-lab"));
    let output = command.arg("check").args(arguments.split_whitespace()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_alone_gives_one_line_for_each_preset() {
    let (status, output, _) = check("--json");
    let lines = objects(&output);
    assert_eq!(status, 0);
    assert_eq!(lines.iter().map(|line| line["preset"].as_str().unwrap()).collect::<Vec<_>>(), Preset::NAMES);
    assert!(lines.iter().all(|line| line["complete"] == true));

    let early = lines.iter().find(|line| line["preset"] == "at-most-once").unwrap();
    assert_eq!(early.get("duplication"), Some(&Value::Null));
    assert!(!scenario::parse(early["loss"].as_str().unwrap()).unwrap().steps.is_empty());
}

#[test]
fn choices_override_the_preset_in_any_order() {
    let (_, output, _) = check("at-least-once --commit store-after-write --client LIBRDKAFKA --json");
    let [line] = &objects(&output)[..] else { panic!("{output}") };
    assert_eq!(line["choices"]["client"], "librdkafka");
    assert!(line["duplication"].as_str().unwrap().contains("enable.auto.offset.store=false"));
}

#[test]
fn bounds_alone_apply_to_the_whole_table() {
    let (_, output, _) = check("--crashes 0 --errors 0 --evictions 0");
    assert_eq!(output.matches("no faults").count(), Preset::ALL.len());
    assert!(!output.contains("Yes"), "{output}");
}

#[test]
fn one_loop_is_shown_with_its_code_its_bounds_and_its_fixes() {
    let (status, output, _) = check("at-most-once");
    assert_eq!(status, 0);
    for expected in [
        "consumer.commitSync();\n    for (var record : records) {",
        "Bounds: 3 records, 2 a poll, at most 2 crashes, 0 handler errors and 0 evictions.",
        "Can it lose a record? Yes, in 7 steps.",
        "--commit after-batch\n      But it can write duplicates.",
        "Can it write one twice? Not within these bounds.",
    ] {
        assert!(output.contains(expected), "{expected} is not in {output}");
    }
}

#[test]
fn a_spent_budget_is_never_shown_as_safe() {
    let (status, output, _) = check("idempotent-sink --max-states 5");
    assert_eq!(status, 3);
    assert_eq!(output.matches("Unknown: budget reached").count(), 2);
    assert!(!output.contains("Not within"));
    assert_eq!(objects(&check("idempotent-sink --max-states 5 --json").1)[0]["complete"], false);
}

#[test]
fn a_bad_choice_names_the_way_out() {
    for (arguments, way_out) in [
        ("at-most-twice", "at-most-once"),
        ("--workers 5", "1, 2, 3, 4"),
        ("--max-states 0", "1..="),
        ("--commit store-after-write", "Use librdkafka"),
    ] {
        let (status, output, error) = check(arguments);
        assert_eq!((status, output.as_str()), (2, ""), "{arguments}");
        assert!(error.contains(way_out), "{error}");
    }
}

#[test]
fn a_good_answer_names_the_left_out_fault_that_would_turn_it() {
    let (_, output, _) = check("java-defaults");
    assert!(
        output.contains("these bounds.\n  But it can if the handler throws: try --errors 1\n"),
        "{output}"
    );
    assert!(check("java-defaults --errors 1").1.contains("Can it lose a record? Yes"));
    assert!(!check("idempotent-sink").1.contains(": try --"));
}

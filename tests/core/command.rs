//! `offset-lab run`, as a process.

use std::io::Write;
use std::process::{Command, Stdio};

use offset_lab::playback::Playback;
use offset_lab::scenario;
use serde_json::{Value, json};

use crate::random;

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_offset-lab"));
    command.arg("run").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // Past its limit the command stops reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn every_case_passes() {
    let files: Vec<String> = std::fs::read_dir("tests/cases")
        .unwrap()
        .map(|file| file.unwrap().path().display().to_string())
        .collect();
    assert!(files.len() >= 31);
    let (status, tables, errors) = run(&files.iter().map(String::as_str).collect::<Vec<_>>(), b"");
    assert_eq!((status, errors.as_str()), (0, ""));
    assert!(files.iter().all(|file| tables.contains(file)));
}

#[test]
fn it_prints_the_steps_as_a_table() {
    let table = "\
#  Step    Position  Committed  Lag  Rows  At risk  Lost  Duplicated  Note
0  begin   42        42         8    2     none     none  none
1  poll    43        42         8    2     none     none  none
2  commit  43        43         7    2     42       none  none        Too early.
3  crash   none      43         7    2     none     42    none
";
    assert_eq!(
        run(&["-"], b"committed=42\npoll\ncommit\nnote Too early.\ncrash"),
        (0, table.into(), String::new())
    );
}

#[test]
fn json_has_every_reading_for_the_start_and_each_step() {
    let (status, lines, _) = run(&["--json", "-"], b"records=3\ncommitted=41\npoll\nnote x\ncommit\ncrash");
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let last = json!({
        "step": 3, "action": "crash", "position": null, "safe": null, "committed": 42, "log-start": 40, "log-end": 43,
        "lag": 1, "client-lag": null, "rows": 1, "refused": false, "duplicated": [], "absorbed": [], "phantom": [],
        "dead-lettered": [], "pending": [42], "at-risk": [], "lost": [41],
    });
    assert_eq!((status, lines.len(), &lines[3]), (0, 4, &last));
    assert_eq!((&lines[0]["action"], &lines[0]["pending"]), (&Value::Null, &json!([41, 42])));
}

#[test]
fn a_failed_expect_exits_1_and_the_run_goes_on() {
    let (status, table, errors) = run(&["-"], b"poll\nexpect position=42 lag=10\ncommit");
    assert_eq!(
        (status, errors.as_str()),
        (1, "standard input: line 2: Expected position=42, but it is 41.\n")
    );
    assert!(table.contains("commit"));
}

#[test]
fn an_impossible_step_exits_2_after_the_steps_before_it() {
    let (status, lines, errors) = run(&["--json", "-"], b"poll\nexpect lag=0\ncrash\npoll\nstart");
    assert_eq!((status, lines.lines().count()), (2, 3));
    assert!(errors.ends_with("standard input: line 4: Consumer A is stopped. Start it first.\n"), "{errors}");
}

#[test]
fn input_that_cannot_be_read_exits_2_with_the_cause() {
    let too_long = vec![b'#'; 3 << 20];
    let cases: [(&str, &[u8], &str); 4] = [
        ("-", b"poll\nfly", "line 2: “fly” is not a step."),
        ("-", b"poll\nnote caf\xe9", "line 2: This is not UTF-8 text."),
        ("-", &too_long, "line 1: The scenario is longer than 1 MB"),
        ("no-such-file.txt", b"", "no-such-file.txt: "),
    ];
    for (file, input, cause) in cases {
        let (status, _, errors) = run(&[file], input);
        assert!(status == 2 && errors.contains(cause), "{status} {errors}");
    }
}

#[test]
fn markdown_without_a_fence_says_that_nothing_was_checked() {
    let (status, tables, errors) = run(&["CHANGELOG.md"], b"");
    assert_eq!((status, tables.as_str()), (0, ""));
    assert!(errors.contains("Nothing was checked"), "{errors}");
}

#[test]
fn json_is_the_report_that_the_element_gives() {
    for seed in 0..20 {
        let text = random::scenario(&mut fastrand::Rng::with_seed(seed), 60);
        let (scenario, mut reports) = (scenario::parse(&text).unwrap(), String::new());
        let mut report = |now: &Playback| {
            reports += &(serde_json::to_string(&now.report(&scenario)).unwrap() + "\n");
        };
        Playback::visit(&scenario, &mut report).unwrap();
        assert_eq!(run(&["--json", "-"], text.as_bytes()).1, reports, "seed {seed}");
    }
}

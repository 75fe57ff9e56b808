//! The board's reducer and its display data.

use offset_lab::audit::Audit;
use offset_lab::board::{BoardIntent, BoardState};
use offset_lab::model::Offset;
use offset_lab::sandbox::Sandbox;
use offset_lab::scenario::SettingKey;
use offset_lab::text::{Arg, Lang};
use offset_lab::view::board::{BoardOptions, BoardView};

use crate::text;

fn opened(lines: &str) -> BoardState {
    BoardState::new(&text(lines), usize::MAX)
}

fn view(board: &BoardState) -> BoardView {
    BoardView::new(Lang::En, board, &BoardOptions::default())
}

fn act(board: &mut BoardState, step: &str) {
    board.reduce(BoardIntent::ActTyped(step.into()));
}

fn state(board: &BoardState) -> (String, usize) {
    (board.timeline.text().trim_end().replace('\n', "; "), board.timeline.at())
}

#[test]
fn acting_after_a_rewind_forks_and_that_can_be_undone() {
    let mut board = opened("# Mine; poll; note Kept.; commit; note Gone.; crash");
    board.reduce(BoardIntent::Jump(1));
    act(&mut board, "write");
    assert_eq!(state(&board), ("# Mine; poll; note Kept.; write".into(), 2));
    act(&mut board, "commit");
    board.reduce(BoardIntent::Undo);
    assert_eq!(state(&board), ("# Mine; poll; note Kept.; commit; note Gone.; crash".into(), 1));
    board.reduce(BoardIntent::Redo);
    assert_eq!(state(&board), ("# Mine; poll; note Kept.; write; commit".into(), 3));
}

#[test]
fn taking_the_step_that_comes_next_does_not_fork() {
    let mut board = opened("poll; write 40; crash");
    board.reduce(BoardIntent::Jump(1));
    act(&mut board, "write");
    assert_eq!(
        (state(&board), board.timeline.history.can_undo()),
        (("poll; write 40; crash".into(), 2), false)
    );
}

#[test]
fn a_setting_replays_the_steps_and_keeps_those_that_no_longer_play() {
    let mut board = opened("max.poll.records=2; poll; write 41; crash");
    board.reduce(BoardIntent::Set(SettingKey::MaxPollRecords, "1".into()));
    assert_eq!(state(&board), ("max.poll.records=1; poll; write 41; crash".into(), 1));
    assert_eq!(board.timeline.error().map(|error| error.line), Some(3));
    board.reduce(BoardIntent::Set(SettingKey::MaxPollRecords, "many".into()));
    assert!(board.objection.is_some());
    board.reduce(BoardIntent::Set(SettingKey::MaxPollRecords, "3".into()));
    assert_eq!(state(&board), ("max.poll.records=3; poll; write 41; crash".into(), 3));
}

#[test]
fn a_line_that_cannot_be_read_is_never_overwritten() {
    let mut board = opened("poll; comit; crash");
    act(&mut board, "write");
    assert_eq!(state(&board), ("poll; comit; crash".into(), 1));
    assert_eq!(view(&board).objection.as_deref(), Some("Mend line 2 of the scenario first."));
}

#[test]
fn buttons_say_what_they_will_do_or_why_they_cannot() {
    let buttons = |lines| -> Vec<(String, Option<String>)> {
        view(&opened(lines))
            .controls
            .buttons
            .into_iter()
            .map(|button| (button.label, button.disabled))
            .collect()
    };
    let labels = |lines| buttons(lines).into_iter().map(|(label, _)| label).collect::<Vec<_>>();
    assert_eq!(labels("committed=42; poll"), ["Poll", "Write 42", "Commit 43", "Crash"]);
    assert_eq!(labels("crash"), ["Poll", "Write", "Commit", "Start"]);
    assert_eq!(buttons("")[1].1.as_deref(), Some("Consumer A has no record in hand. Poll first."));
}

#[test]
fn the_total_stands_against_the_right_one() {
    // Records 40, 41 and 42 are payments of 20, 90 and 70.
    let cases = [
        ("committed=42; poll; commit", (110, 110)),
        ("committed=42; poll; commit; crash", (110, 180)),
        ("committed=42; poll; write; seek 42; poll; write", (250, 180)),
        ("committed=42; sink=upsert; poll; write; seek 42; poll; write", (180, 180)),
        ("records=1; committed=41; produce event=e40; poll; write", (40, 20)),
        ("records=0; txn produce; poll; write; txn abort", (20, 0)),
        ("records=0; txn produce; poll; write; txn abort; produce event=e40; poll; write", (40, 20)),
    ];
    for (lines, expected) in cases {
        let timeline = opened(lines).timeline;
        let totals = timeline.ledger().totals(timeline.world(), &Audit::of(timeline.world()));
        assert_eq!((totals.actual, totals.right()), expected, "{lines}");
    }
}

#[test]
fn a_story_names_the_step_that_did_the_damage() {
    let cases = [
        ("poll; commit; crash; start", Some("crash")),
        ("poll; fail; poll; write; commit; poll", Some("commit")),
        ("poll; write; seek 40; poll; write 40; commit", Some("write 40")),
        ("poll; commit; crash; reset-offsets 40", None),
    ];
    for (lines, culprit) in cases {
        let mut board = opened(lines);
        board.reduce(BoardIntent::Select(Some(Offset(40))));
        let story = view(&board).story.unwrap();
        assert_eq!(story.title, "Offset 40: event e40, a payment of $20");
        let blamed: Vec<_> =
            story.entries.iter().filter(|entry| entry.culprit).map(|entry| entry.step.as_str()).collect();
        assert_eq!(blamed, Vec::from_iter(culprit), "{lines}");
    }
}

#[test]
fn a_long_log_folds_around_the_action() {
    let columns = |lines, most| -> Vec<String> {
        let lanes = view(&opened(lines)).scene.lanes(most);
        lanes.columns.iter().map(|span| offset_lab::model::OffsetSet::from(*span).text()).collect()
    };
    assert_eq!(columns("committed=42", 10), ["40", "41", "42", "43", "44", "45", "46", "47", "48", "49"]);
    assert_eq!(columns("committed=42", 6), ["40", "41", "42", "43", "44", "45–49"]);
    assert_eq!(
        columns("records=9000; committed=5000; poll", 6),
        ["40–4997", "4998", "4999", "5000", "5001", "5002–9039"]
    );
    assert_eq!(columns("records=1; commit 900", 3), ["40", "41", "42–899"]);
}

#[test]
fn on_call_sees_the_tools_row() {
    let row = |lines| {
        let mut board = opened(lines);
        board.reduce(BoardIntent::ToggleOnCall);
        view(&board).on_call.unwrap().row.map(|row| row[3..].join(" "))
    };
    assert_eq!(row("committed=42").as_deref(), Some("42 50 8 consumer-a"));
    assert_eq!(row("committed=52; crash").as_deref(), Some("52 50 -2 -"));
    assert_eq!(row("committed=none; B: start").as_deref(), Some("- 50 - consumer-b"));
    assert_eq!(row("committed=none; crash"), None);
}

#[test]
fn a_text_that_outgrows_the_spacing_of_its_waypoints_still_rewinds_to_any_step() {
    let polls = |count| "records=2000\n".to_owned() + &"poll\n".repeat(count);
    let mut board = BoardState::new(&polls(1080), usize::MAX);
    for count in [1100, 1080, 1500] {
        board.reduce(BoardIntent::Edit(polls(count)));
        for at in [count, 1025, 1024, 33, 16, 0] {
            board.reduce(BoardIntent::Jump(at));
            assert_eq!(board.timeline.world().position(), Some(Offset(40 + at as u64)));
        }
    }
}

#[test]
fn a_change_above_the_steps_of_a_long_text_plays_them_all_again() {
    let long = |first_line: &str| first_line.to_owned() + &"\npoll\nwrite\nseek 40".repeat(20);
    let mut board = BoardState::new(&long("# no setting yet"), usize::MAX);
    for (first_line, rows, mismatches) in [("sink=upsert", 1, 0), ("#", 20, 0), ("expect rows=7", 20, 1)] {
        board.reduce(BoardIntent::Edit(long(first_line)));
        let timeline = &board.timeline;
        assert_eq!((timeline.world().sink().rows, timeline.mismatches().len()), (rows, mismatches));
    }
}

#[test]
fn each_step_is_about_the_records_or_the_offset_that_it_touched() {
    let steps = "enable.auto.commit=true; produce 2; poll; write; commit; tick; poll; close";
    let timeline = BoardState::new(&text(steps), usize::MAX).timeline;
    let subjects: Vec<String> = (1..=7).map(|at| timeline.subject(at).to_string()).collect();
    assert_eq!(subjects, ["50-51", "40", "40", "41", "none", "41", "none"]);
}

#[test]
fn a_fork_says_how_many_steps_it_set_aside_until_the_next_action() {
    let mut board = opened("poll; write; commit");
    act(&mut board, "poll");
    assert_eq!(view(&board).set_aside, None);
    board.reduce(BoardIntent::Jump(1));
    act(&mut board, "crash");
    assert_eq!(view(&board).set_aside.as_deref(), Some("3 later steps set aside"));
    board.reduce(BoardIntent::Back);
    assert_eq!(view(&board).set_aside, None);
}

#[test]
fn deleted_records_fold_before_those_that_are_left() {
    let board = opened("committed=42; crash; delete-before 45");
    let starts =
        |most| view(&board).scene.lanes(most).columns.iter().map(|span| span.start.0).collect::<Vec<_>>();
    assert_eq!(starts(6), [40, 42, 43, 45, 46, 47]);
    assert_eq!(starts(10), Vec::from_iter(40..50));
}

#[test]
fn the_tour_knows_what_a_link_has_done_and_gives_way_to_an_author() {
    let mut sandbox = Sandbox::default();
    sandbox.open(&text("committed=42; poll; commit; crash"), None);
    assert!(sandbox.has_tour());
    assert_eq!(sandbox.goals, [true, false, false]);
    for authored in ["committed=42; note Watch 42.; poll", "committed=42; poll; ask position"] {
        sandbox.open(&text(authored), None);
        assert!(!sandbox.has_tour(), "{authored}");
    }
}

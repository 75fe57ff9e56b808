//! The lesson reducer and stored progress.

use offset_lab::board::BoardIntent;
use offset_lab::lesson::{Entry, Intent, Phase, Player, Progress, check};
use offset_lab::scenario::parse_step;
use offset_lab::text::Lang;
use offset_lab::view::board::BoardView;
use offset_lab::view::lesson::board_options;

fn open_with(slug: &str, beat: &str, progress: &Progress) -> Player {
    let entry = Entry::find(slug).unwrap();
    let mut player = Player::new(entry, check::load(entry).unwrap(), progress);
    player.apply(Intent::Open(player.lesson().beats.iter().position(|known| known.name == beat).unwrap()));
    player
}

fn open(slug: &str, beat: &str) -> Player {
    open_with(slug, beat, &Progress::default())
}

fn take(player: &mut Player, steps: &str) {
    steps
        .split("; ")
        .for_each(|step| player.apply(Intent::Board(BoardIntent::Act(parse_step(step).unwrap()))));
}

fn offered(player: &Player) -> Vec<String> {
    player.offered().iter().map(ToString::to_string).collect()
}

#[test]
fn nothing_can_be_played_or_seen_before_the_prediction() {
    let mut player = open("out-of-order", "hole");
    take(&mut player, "crash");
    player.apply(Intent::Board(BoardIntent::Jump(9)));
    assert_eq!((player.phase(), player.taken(), offered(&player).len()), (Phase::Predicting, 0, 0));
    assert_eq!(player.board().timeline.text(), "committed=42\nmax.poll.records=2\npoll\nwrite 43\n");
}

#[test]
fn each_answer_plays_out_from_the_same_situation() {
    let mut player = open("out-of-order", "hole");
    player.apply(Intent::Answer(2));
    take(&mut player, "commit 44; crash; start");
    assert_eq!(player.phase(), Phase::Finished);
    player.apply(Intent::Answer(0));
    assert_eq!((player.phase(), player.taken()), (Phase::Stepping, 0));
    assert_eq!(offered(&player), ["commit 42"]);
}

#[test]
fn rewinding_into_the_situation_offers_only_its_own_next_step() {
    let mut player = open("failed-record", "seek");
    player.apply(Intent::Board(BoardIntent::Jump(1)));
    assert_eq!(offered(&player), ["fail"]);
    take(&mut player, "write; fail");
    assert_eq!(offered(&player), ["poll", "write", "commit", "seek 42"]);
}

#[test]
fn a_challenge_accepts_a_way_that_is_not_its_solution() {
    let mut player = open("lose-without-a-crash", "solve");
    take(&mut player, "poll; write; poll; commit");
    assert_eq!(player.phase(), Phase::Stepping);
    take(&mut player, "fail");
    assert_eq!((player.phase(), player.taken(), player.beat().par()), (Phase::Finished, 5, 3));
    assert!(player.is_complete());
}

#[test]
fn steps_that_are_impossible_or_not_offered_change_nothing() {
    let mut player = open("lose-without-a-crash", "solve");
    let before = player.clone();
    take(&mut player, "write; crash");
    player.apply(Intent::Open(7));
    player.apply(Intent::Answer(0));
    player.apply(Intent::Board(BoardIntent::ActTyped("crash".into())));
    assert_eq!(player.board().timeline, before.board().timeline);
    assert_eq!(player.phase(), Phase::Stepping);
}

#[test]
fn breaking_a_tasks_rule_stops_it_until_the_step_is_undone() {
    let mut player = open("commit-first", "fix");
    take(&mut player, "poll; commit; write");
    assert_eq!((player.phase(), player.taken()), (Phase::Slipped, 2));
    player.apply(Intent::Back);
    take(&mut player, "write; commit");
    assert_eq!(player.phase(), Phase::Finished);
}

#[test]
fn the_forward_key_never_throws_the_learners_own_try_away() {
    let mut player = open("lag-zero", "solve");
    take(&mut player, "poll");
    (0..3).for_each(|_| player.apply(Intent::Forward));
    assert_eq!((player.taken(), player.is_hinted(), player.is_shown()), (1, true, false));
}

#[test]
fn a_task_accepts_every_way_that_does_what_it_asks() {
    for (slug, beat, steps) in [
        ("failed-record", "seek", "poll; write; seek 42; poll; write; commit"),
        ("commit-first", "fix", "poll; write; poll; write; commit"),
    ] {
        let mut player = open(slug, beat);
        take(&mut player, steps);
        assert_eq!(player.phase(), Phase::Finished, "{slug}");
    }
}

fn board(player: &Player) -> BoardView {
    BoardView::new(Lang::En, player.board(), &board_options(player))
}

#[test]
fn nothing_is_called_lost_by_the_reset_policy_before_the_consumer_starts() {
    let lost = |player: &Player| board(player).figures[3].value.clone();
    let mut player = open("reset-policy", "no-commit");
    player.apply(Intent::Answer(0));
    assert_eq!(lost(&player), "?");
    take(&mut player, "start");
    assert_eq!(lost(&player), "40–49");
}

#[test]
fn a_write_that_is_no_row_is_told_as_what_it_is() {
    for (beat, headline, call) in [
        ("increment", "Added 42 to the balance a second time.", "balance = balance + amount"),
        (
            "event-id",
            "The event id of 42 was already recorded, so the handler did nothing more.",
            "DO NOTHING",
        ),
        ("email", "Sent the email for 42 a second time.", "mailer.send"),
    ] {
        let mut player = open("idempotent-sink", beat);
        while player.phase() != Phase::Finished {
            player.apply(Intent::Forward);
        }
        let told = board(&player).narration;
        assert_eq!((told.headline.as_str(), told.detail.as_str()), (headline, ""));
        assert!(told.call.unwrap().contains(call));
    }
}

#[test]
fn progress_comes_back_by_name() {
    let mut player = open("commit-first", "fix");
    take(&mut player, "poll; write; commit");
    let mut progress = Progress::parse("offset-lab-progress 1\nfrom-a-later-release/beat");
    progress.record(&player);
    assert_eq!(progress.stored(), "offset-lab-progress 1\nfrom-a-later-release/beat\ncommit-first/fix");

    let mut player = open_with("commit-first", "crash", &Progress::parse(&progress.stored()));
    assert_eq!([0, 1, 2].map(|beat| player.is_done(beat)), [false, false, true]);
    assert!(!progress.has_lesson(player.entry()));
    (0..9).for_each(|_| player.apply(Intent::Forward));
    progress.record(&player);
    assert!(progress.has_lesson(player.entry()));
}

#[test]
fn storage_that_holds_something_else_is_no_progress() {
    for stored in ["", "{\"lag\":true}", "lag", "offset-lab-progress 2\nlag"] {
        assert!(Progress::parse(stored).is_empty(), "{stored}");
    }
}

#[test]
fn back_from_a_fresh_beat_shows_how_the_finished_one_ended() {
    let mut player = open("commit-first", "crash");
    while player.index() == 0 {
        player.apply(Intent::Forward);
    }
    player.apply(Intent::Back);
    assert_eq!((player.index(), player.phase()), (0, Phase::Finished));

    let mut skipper = open("commit-first", "lag");
    skipper.apply(Intent::Back);
    assert_eq!((skipper.index(), skipper.phase()), (0, Phase::Predicting));
}

#[test]
fn a_task_with_no_step_left_is_stuck() {
    let mut player = open("close-without-loss", "solve");
    take(&mut player, "commit safe");
    assert!(!player.is_stuck());
    take(&mut player, "close");
    assert!(player.is_stuck() && player.phase() == Phase::Stepping);
}

#[test]
fn an_attempt_can_be_taken_up_by_another_player() {
    let (mut first, mut second) = (open("out-of-order", "hole"), open("out-of-order", "hole"));
    first.apply(Intent::Answer(2));
    take(&mut first, "commit 44; crash");
    first.apply(Intent::Back);
    second.resume(&first.attempt());
    assert_eq!((second.chosen(), second.taken(), offered(&second)), (Some(2), 1, vec!["crash".to_owned()]));
}

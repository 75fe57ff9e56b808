//! The page's state, driven through the app's reducer and its links.

use offset_lab::app::{App, Intent};
use offset_lab::board::BoardIntent;
use offset_lab::check::{Choice, DEFAULT_BUDGET, Findings, Harm, Preset};
use offset_lab::inspection::{Inspection, InspectionIntent};
use offset_lab::keyword::Keyword;
use offset_lab::scenario::link::Damage;
use offset_lab::scenario::{DisplayOptions, parse_step};
use offset_lab::text::Lang;
use offset_lab::view::check::code::Role;
use offset_lab::view::check::cursor::Cursor;
use offset_lab::view::check::verdict;

use super::spec;

fn open(check: &str) -> App {
    App::new(&format!("#v=1&check={check}"), DisplayOptions::default())
}

fn send(app: &mut App, intent: InspectionIntent) {
    app.reduce(Intent::Inspection(intent));
}

fn finish_searching(app: &mut App) {
    while !app.inspection.wanted().is_empty() {
        send(app, InspectionIntent::Searched(Findings::of(app.inspection.wanted(), DEFAULT_BUDGET)));
    }
}

fn cursor(app: &App) -> Cursor {
    Cursor::new(Lang::En, app.inspection.spec, &app.board().timeline)
}

fn next_steps(app: &App) -> Vec<String> {
    cursor(app).next_steps.iter().map(ToString::to_string).collect()
}

fn act(app: &mut App, step: &str) {
    send(app, InspectionIntent::Board(BoardIntent::Act(parse_step(step).unwrap())));
}

#[test]
fn a_link_holds_the_preset_and_only_the_choices_that_differ() {
    let mut app = open("at-least-once");
    send(&mut app, InspectionIntent::Choose(Choice::Workers, "3".into()));
    send(&mut app, InspectionIntent::Choose(Choice::Commit, "after-each".into()));
    finish_searching(&mut app);
    send(&mut app, InspectionIntent::Play(Harm::Duplication));
    let link = "at-least-once&commit=after-each&workers=3&show=duplication";
    assert_eq!(app.link().fragment(), format!("#v=1&check={link}"));

    let mut reopened = open(link);
    finish_searching(&mut reopened);
    assert_eq!(reopened.damage, None);
    assert_eq!(reopened.board().timeline.text(), app.board().timeline.text());
    assert!(app.board().timeline.text().contains("expect duplicated="));
}

#[test]
fn a_bad_part_of_a_link_is_named_and_the_rest_is_used() {
    for (link, damage, expected) in [
        ("at-most-twice&sink=upsert", Damage::BadOption("check"), "java-defaults sink=upsert"),
        ("zombie&workers=9&batch=1", Damage::BadOption("workers"), "zombie batch=1"),
        ("zombie&commit=store-after-write&batch=1", Damage::BadOption("commit"), "zombie batch=1"),
        ("store-after-write&client=java", Damage::BadOption("client"), "store-after-write"),
        ("zombie&show=all", Damage::BadOption("show"), "zombie"),
        ("zombie&wor", Damage::Garbled, "zombie"),
    ] {
        let app = open(link);
        assert_eq!((app.damage, app.inspection.spec), (Some(damage), spec(expected)), "{link}");
    }
}

#[test]
fn the_client_and_the_commit_follow_each_other() {
    let mut app = open("java-defaults");
    send(&mut app, InspectionIntent::Choose(Choice::Commit, "store-after-write".into()));
    assert_eq!(app.inspection.spec, spec("store-after-write"));
    send(&mut app, InspectionIntent::Choose(Choice::Client, "java".into()));
    assert_eq!(app.inspection.spec, spec("java-defaults"));
}

#[test]
fn the_reader_can_take_only_the_loops_own_steps_and_its_faults() {
    let mut app = open("idempotent-sink&crashes=1");
    assert_eq!(next_steps(&app), ["poll", "crash"]);
    act(&mut app, "poll");
    assert_eq!(next_steps(&app), ["write 40", "crash"]);
    act(&mut app, "write 40");
    act(&mut app, "crash");
    assert_eq!((cursor(&app).lit, cursor(&app).mishap), (Some(Role::Write), Some("then killed")));
    act(&mut app, "start");
    assert_eq!(next_steps(&app), ["poll"]);
}

#[test]
fn every_step_of_every_counterexample_is_one_that_the_buttons_offer() {
    for (preset, harm) in Preset::NAMES.iter().flat_map(|preset| Harm::BOTH.map(|harm| (preset, harm))) {
        let mut app = open(preset);
        finish_searching(&mut app);
        send(&mut app, InspectionIntent::Play(harm));
        assert_eq!(cursor(&app).lit, None);
        while let Some(step) = app.board().timeline.step(app.board().timeline.at() + 1) {
            assert!(cursor(&app).next_steps.contains(step), "{step} of {preset}");
            send(&mut app, InspectionIntent::Board(BoardIntent::Forward));
            assert!(cursor(&app).lit.is_some());
        }
    }
}

#[test]
fn a_loss_opens_at_the_step_that_loses_the_record() {
    for (preset, step) in [("librdkafka-defaults", "crash"), ("close-in-finally", "close")] {
        let app = open(preset);
        let timeline = &app.board().timeline;
        assert_eq!(timeline.step(timeline.at()).unwrap().to_string(), step);
    }
}

#[test]
fn a_late_answer_does_not_take_the_readers_own_run_away() {
    let mut app = open("zombie&records=5");
    assert_eq!(app.inspection.wanted().first(), Some(&app.inspection.spec));
    act(&mut app, "poll");
    finish_searching(&mut app);
    assert_eq!((app.inspection.shown, app.board().timeline.end()), (None, 1));
}

#[test]
fn a_good_answer_names_the_left_out_fault_that_would_turn_it() {
    let caveats = |check: &str| {
        let mut app = open(check);
        finish_searching(&mut app);
        let Inspection { spec, findings, .. } = &app.inspection;
        Harm::BOTH.map(|harm| verdict::caveat(Lang::En, spec, findings, harm).map(|(fault, _)| fault))
    };
    assert_eq!(caveats("java-defaults"), [Some(Choice::Errors), None]);
    assert_eq!(caveats("catch-and-continue"), [None, Some(Choice::Crashes)]);
    assert_eq!(caveats("idempotent-sink"), [None, None]);
}

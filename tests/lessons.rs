//! The course as it ships: every lesson, answer and solution, replayed on the model.

use std::collections::BTreeSet;
use std::fs;

use offset_lab::board::BoardIntent;
use offset_lab::lesson::{self, Entry, INDEX, Intent, Kind, Part, Phase, Player, Progress, check};
use offset_lab::playback::Playback;
use offset_lab::scenario;

fn player(entry: &'static Entry) -> Player {
    let lesson = check::load(entry).unwrap_or_else(|error| panic!("{error}"));
    Player::new(entry, lesson, &Progress::default())
}

#[test]
fn scripts_goals_pars_and_prose_agree_with_the_model() {
    let mut report = Vec::new();
    for entry in INDEX {
        match check::load(entry) {
            Err(error) => report.push(error),
            Ok(lesson) => report.extend(check::findings(&lesson).iter().map(|finding| {
                format!(
                    "lessons/{}/{}.txt: Line {}: {}",
                    entry.slug, finding.file, finding.line, finding.message
                )
            })),
        }
    }
    assert!(report.is_empty(), "\n{}\n", report.join("\n"));
}

#[test]
fn every_lesson_folder_is_in_the_index() {
    for folder in fs::read_dir("lessons").unwrap().map(Result::unwrap).filter(|file| file.path().is_dir()) {
        let slug = folder.file_name().into_string().unwrap();
        assert!(Entry::find(&slug).is_some(), "add {slug} to lessons/index.txt");
    }
}

#[test]
fn every_answer_plays_to_its_end_on_the_offered_buttons() {
    for entry in INDEX {
        let mut player = player(entry);
        for (index, beat) in player.lesson().beats.clone().iter().enumerate() {
            for (answer, run) in beat.runs.iter().enumerate() {
                player.apply(Intent::Open(index));
                player.apply(Intent::Answer(answer));
                for step in &run.scenario.steps[beat.given..] {
                    assert_eq!(player.phase(), Phase::Stepping, "{}/{}", entry.slug, beat.name);
                    player.apply(Intent::Board(BoardIntent::Act(step.step.clone())));
                }
                assert_eq!(player.phase(), Phase::Finished, "{}/{}", entry.slug, beat.name);
            }
        }
        assert!(player.is_complete(), "{}", entry.slug);
    }
}

#[test]
fn a_clicker_reaches_the_end_of_every_lesson_and_comes_back() {
    for entry in INDEX {
        let mut player = player(entry);
        for _ in 0..200 {
            player.apply(Intent::Forward);
        }
        assert_eq!((player.index() + 1, player.phase()), (player.lesson().beats.len(), Phase::Finished));
        assert_eq!(player.is_complete(), entry.part != Part::Challenge, "{}", entry.slug);
        for _ in 0..200 {
            player.apply(Intent::Back);
        }
        assert_eq!((player.index(), player.taken(), player.back()), (0, 0, None));
    }
}

#[test]
fn the_listed_scenarios_have_distinct_names_and_play_through() {
    let scenarios = lesson::scenarios().unwrap();
    let names: BTreeSet<&str> = scenarios.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names.len(), scenarios.len());
    for name in ["three-offsets/read", "out-of-order/hole/position", "out-of-order/partitions/beside"] {
        assert!(names.contains(name), "{name}");
    }
    for (name, text) in &scenarios {
        let end = Playback::visit(&scenario::parse(text).unwrap(), &mut |_| {}).unwrap();
        assert!(end.at > 0, "{name}");
    }
}

/// The model picks the right answer, so a change to the model could silently pick another.
#[test]
fn the_right_answers_to_the_central_questions_are_the_known_ones() {
    for (slug, beat, answer) in [
        ("three-offsets", "next-offset", "next"),
        ("commit-first", "lag", "zero"),
        ("write-first", "twice", "two-rows"),
        ("idempotent-sink", "resend", "missed"),
        ("out-of-order", "hole", "hole"),
        ("reset-policy", "valid-commit", "committed"),
        ("retention", "latest", "log-end"),
        ("lag", "two-lags", "stays"),
        ("replay", "stop", "refused"),
        ("failed-record", "no-retry", "moves-on"),
        ("auto-commit", "java", "comes-back"),
        ("auto-commit", "librdkafka", "lost"),
        ("auto-commit", "close", "kill"),
        ("rebalance", "evicted", "only-the-write"),
    ] {
        let lesson = check::load(Entry::find(slug).unwrap()).unwrap();
        let beat = lesson.beats.iter().find(|known| known.name == beat).unwrap();
        assert_eq!((beat.kind, beat.runs[beat.right].answer.as_str()), (Kind::Question, answer), "{slug}");
    }
}

#[test]
fn only_the_first_lesson_opens_without_the_bundle() {
    assert_eq!(INDEX[0].load(""), INDEX[0].load(lesson::bundle()));
    assert!(matches!(INDEX[0].load(""), Some(Ok(_))));
    assert_eq!(INDEX[1].load(""), None);
}

#[test]
fn a_bundle_cut_short_is_not_believed() {
    let (bundle, last) = (lesson::bundle(), INDEX.last().unwrap());
    assert!(last.load(bundle).is_some());
    assert_eq!(last.load(&bundle[..bundle.rfind("\nitem").unwrap()]), None);
}

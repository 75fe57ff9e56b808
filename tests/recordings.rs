//! Holds the model to what real Kafka did, with no broker: `scripts/test-kafka --record` wrote it down.

#[path = "../crash-test/src/evidence/mod.rs"]
mod evidence;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use evidence::{Ending, Observation, Recording, Session, Setup, Tally, Verdict, repertoire};
use offset_lab::fidelity::{KAFKA_VERSIONS, LIBRDKAFKA_VERSION};

fn sessions() -> Vec<Session> {
    let mut paths: Vec<_> =
        fs::read_dir("tests/recordings").unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| Session::parse(&fs::read_to_string(path).unwrap()).unwrap()).collect()
}

fn recording(setup: Setup, name: &str) -> Recording {
    let session = sessions().into_iter().find(|session| session.setup == setup).unwrap();
    session.recordings.into_iter().find(|recording| recording.name == name).unwrap()
}

fn disagrees(recording: &Recording, setup: Setup) -> bool {
    matches!(Verdict::of(recording, setup), Verdict::Disagrees(_))
}

#[test]
fn the_model_agrees_with_every_recording() {
    let mut disagreements = String::new();
    for session in sessions() {
        assert!(!session.recordings.is_empty());
        for recording in &session.recordings {
            if let verdict @ Verdict::Disagrees(_) = Verdict::of(recording, session.setup) {
                let (version, setup) = (&session.kafka_version, session.setup.name());
                disagreements += &format!("{version} {setup} {}: {verdict}\n", recording.name);
            }
        }
    }
    assert!(disagreements.is_empty(), "{disagreements}");
}

#[test]
fn every_case_lesson_and_counterexample_has_met_every_version() {
    let scripts = repertoire(Path::new(".")).unwrap();
    for session in sessions() {
        let lacking: Vec<&str> = (scripts.iter())
            .filter(|script| script.scenario.settings.client == session.setup.client())
            .filter(|script| session.recording_of(script).is_none())
            .map(|script| script.name.as_str())
            .collect();
        let version = &session.kafka_version;
        assert!(
            lacking.is_empty(),
            "run `KAFKA_VERSION={version} scripts/test-kafka --record` for {lacking:?}"
        );
    }
}

#[test]
fn the_versions_that_the_app_names_are_the_recorded_ones() {
    let recorded: BTreeSet<_> = sessions()
        .into_iter()
        .map(|session| (session.kafka_version, session.setup, session.client_version))
        .collect();
    let mut named = BTreeSet::new();
    for kafka in KAFKA_VERSIONS {
        for setup in Setup::ALL {
            let client = if setup == Setup::Librdkafka { LIBRDKAFKA_VERSION } else { kafka };
            named.insert((kafka.to_owned(), setup, client.to_owned()));
        }
    }
    assert_eq!(recorded, named);
}

/// This also catches a change to the model that hides behind a known difference.
#[test]
fn the_manual_gives_the_recorded_counts() {
    let rows = sessions().into_iter().map(|session| {
        let Tally { agreed, skipped, disagreed, steps } = Tally::of(&session.recordings, session.setup);
        let (version, setup) = (&session.kafka_version, session.setup.name());
        format!("| {version} | {setup} | {agreed} | {skipped} | {disagreed} | {steps} |\n")
    });
    let table: String = rows.collect();
    assert!(include_str!("../docs/fidelity.md").contains(&table), "docs/fidelity.md should have:\n{table}");
}

#[test]
fn a_change_to_any_observed_value_is_caught() {
    let honest = recording(Setup::JavaClassic, "case/zombie-writes-after-the-handover");
    assert_eq!(Verdict::of(&honest, Setup::JavaClassic), Verdict::Agrees);
    let nothing = Observation::default();
    for (at, moment) in honest.moments.iter().enumerate() {
        for key in moment.differing_keys(&nothing) {
            let mut forged = honest.clone();
            forged.moments[at].set(key, Some(999));
            assert!(disagrees(&forged, Setup::JavaClassic), "{key} at step {at}");
        }
    }
}

#[test]
fn a_lost_record_that_arrives_or_a_pending_one_that_does_not_is_caught() {
    for (arrived, is_honest) in [("43-49", true), ("42-49", false), ("44-49", false)] {
        let mut recording = recording(Setup::JavaClassic, "case/article-early-commit-loses");
        let Ending::Drained(drain) = &mut recording.ending else { panic!("not drained") };
        drain.set("arrived", Some(arrived));
        assert_eq!(disagrees(&recording, Setup::JavaClassic), !is_honest, "{arrived}");
    }
}

#[test]
fn a_known_difference_excuses_only_its_own_client_and_values() {
    let mut kept_position = recording(Setup::JavaConsumer, "case/rebalance-rewinds-to-the-commit");
    let Verdict::Skipped { at, .. } = Verdict::of(&kept_position, Setup::JavaConsumer) else {
        panic!("not skipped")
    };
    assert!(disagrees(&kept_position, Setup::JavaClassic));
    kept_position.moments[at].set("rows", Some(999));
    assert!(disagrees(&kept_position, Setup::JavaConsumer));
}

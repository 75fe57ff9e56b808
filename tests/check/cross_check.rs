//! Every combination of choices against stateright, and every counterexample against the sandbox.

use offset_lab::check::{Harm, Machine, Move, Preset, Spec};
use offset_lab::keyword::Keyword;
use offset_lab::model::{OffsetSet, Status, Who};
use offset_lab::playback::Playback;
use offset_lab::scenario;

use super::{check, every_loop, peer};

fn play(text: &str) -> Playback {
    let scenario = scenario::parse(text).unwrap();
    let holds = &mut |now: &Playback| assert_eq!(now.mismatches(&scenario), [], "{text}");
    Playback::visit(&scenario, holds).unwrap()
}

/// Plays a counterexample from its text, and looks for the harm in the sink rather than in the audit.
fn replay(spec: Spec, harm: Harm, run: &[Move]) {
    let mut text = Machine { spec }.scenario(run).to_string();
    assert!(text.contains(&format!("expect {}=", harm.reading().name())), "{text}");
    let end = play(&text);
    assert_eq!(end.at, run.len());
    let sink = end.world.sink();
    if harm == Harm::Duplication {
        return assert!(sink.rows > sink.written.len(), "{text}");
    }
    text += "crash\n";
    if end.world.consumer(Who::B).status != Status::Stopped {
        text += "B: crash\n";
    }
    let restarted = play(&(text.clone() + "start max.poll.records=100\npoll\n"));
    let never_arrives = OffsetSet::from(spec.settings().log_span())
        .without(&sink.written)
        .without(&sink.dead_lettered)
        .without(&restarted.world.consumer(Who::A).hand);
    assert!(!never_arrives.is_empty(), "{text}");
}

fn agree(specs: Vec<Spec>) {
    let mut found = 0;
    for &spec in &specs {
        let report = check(spec);
        assert!(report.is_complete(), "{spec:?}");
        for harm in Harm::BOTH {
            let run = report.counterexample(harm);
            assert_eq!(run.map(<[Move]>::len), peer::search::<false>(spec, harm).0, "{harm:?} of {spec:?}");
            if let Some(run) = run {
                replay(spec, harm, run);
                found += 1;
            }
        }
    }
    assert!(0 < found && found < 2 * specs.len(), "both answers must be among those compared");
}

#[test]
fn every_preset_agrees() {
    agree(Preset::ALL.iter().map(|preset| preset.spec()).collect());
}

#[test]
fn every_loop_agrees_under_a_crash_and_an_error() {
    agree(every_loop("crashes=1 errors=1"));
}

#[test]
fn every_loop_agrees_under_an_eviction() {
    agree(every_loop("records=2 crashes=0 evictions=1"));
}

#[test]
#[ignore = "takes minutes without --release"]
fn every_loop_agrees_under_all_faults_at_once() {
    // With three records some of these loops run into the budget, which leaves nothing to compare.
    agree(every_loop("records=2 crashes=1 errors=1 evictions=1"));
}

#[test]
fn a_finished_search_counts_as_many_states_as_stateright() {
    let mut compared = 0;
    for spec in Preset::ALL.iter().map(|preset| preset.spec()) {
        let report = check(spec);
        for harm in Harm::BOTH.into_iter().filter(|harm| report.counterexample(*harm).is_none()) {
            assert_eq!(peer::search::<true>(spec, harm), (None, report.states), "{spec:?}");
            compared += 1;
        }
    }
    assert!(compared > 0);
}

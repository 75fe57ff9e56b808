//! Plays many scenarios side by side, since most of a play is waiting for a timeout.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::cluster::Cluster;
use crate::evidence::{Recording, Script, Session, Setup, Verdict};
use crate::stage::Crew;

/// Leaves each session with one recording for each script of its client, in the scripts' order, and
/// plays only those that it lacks. Returns how many plays broke down.
pub fn complete(
    sessions: &mut [Session],
    scripts: &[Script],
    cluster: &Cluster,
    jobs: NonZeroUsize,
    show: bool,
) -> usize {
    let mut plays = Vec::new();
    for script in scripts {
        for session in
            sessions.iter().filter(|session| session.setup.client() == script.scenario.settings.client)
        {
            if session.recording_of(script).is_none() {
                plays.push((script, session.setup));
            }
        }
    }
    let played = play(&plays, cluster, jobs, show);
    let breakdowns = plays.len() - played.len();
    for session in sessions {
        let own = played.iter().filter(|(setup, _)| *setup == session.setup);
        session.recordings.extend(own.map(|(_, recording)| recording.clone()));
        session.recordings = (scripts.iter())
            .filter_map(|script| {
                Some(Recording { name: script.name.clone(), ..session.recording_of(script)?.clone() })
            })
            .collect();
    }
    breakdowns
}

fn play(
    plays: &[(&Script, Setup)],
    cluster: &Cluster,
    jobs: NonZeroUsize,
    show: bool,
) -> Vec<(Setup, Recording)> {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..jobs.get() {
            scope.spawn(|| {
                let mut crew = None;
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(&(script, setup)) = plays.get(index) else { break };
                    let result = record(cluster, &mut crew, script, setup);
                    report(script, setup, &result, show);
                    if let Ok(recording) = result {
                        sender.send((setup, recording)).expect("the receiver outlives the scope");
                    }
                }
            });
        }
    });
    results.try_iter().collect()
}

/// A crew that has failed is in an unknown state, so the next play gets a new one.
fn record<'a>(
    cluster: &'a Cluster,
    slot: &mut Option<Crew<'a>>,
    script: &Script,
    setup: Setup,
) -> Result<Recording> {
    let mut crew = slot.take().map_or_else(|| Crew::new(cluster), Ok)?;
    let recording = crew.record(&script.name, &script.scenario, setup)?;
    *slot = Some(crew);
    Ok(recording)
}

fn report(script: &Script, setup: Setup, result: &Result<Recording>, show: bool) {
    let outcome = match result {
        Err(error) => format!("BROKE DOWN {error:#}\n{}", script.scenario),
        Ok(recording) => match Verdict::of(recording, setup) {
            verdict if show || matches!(verdict, Verdict::Disagrees(_)) => format!("{verdict}\n{recording}"),
            verdict => verdict.to_string(),
        },
    };
    println!("{} {}: {outcome}", setup.name(), script.name);
}

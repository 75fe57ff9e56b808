//! A task must start unsolved, be solvable with its buttons, and have no way shorter than its par.

use super::moments;
use crate::lesson::Beat;
use crate::model::{Step, World};
use crate::readings::Readings;

/// The search gives up here, and says so.
const MOST_STATES: usize = 20_000;

pub(super) fn fault(beat: &Beat) -> Option<String> {
    let solution = &beat.runs[beat.right].scenario;
    let moments = moments(solution);
    let start = &moments[beat.given];
    if beat.goal.hold(&start.readings()) {
        return Some("The goal already holds at the start.".into());
    }
    if let Some(entry) = solution.steps[beat.given..].iter().find(|entry| !beat.offered.contains(&entry.step))
    {
        return Some(format!("The solution uses “{}”, which is not under [offer].", entry.step));
    }
    if moments[beat.given..].iter().any(|moment| !beat.always.hold(&moment.readings())) {
        return Some("The solution breaks the [always] rule.".into());
    }
    shorter_way(beat, &start.world)
}

/// Tries every sequence of offered steps that is shorter than the solution, breadth first.
fn shorter_way(beat: &Beat, start: &World) -> Option<String> {
    let mut reached: Vec<(World, Vec<&Step>)> = vec![(start.clone(), Vec::new())];
    let mut next = 0;
    while let Some((world, path)) = reached.get(next).filter(|(_, path)| path.len() + 1 < beat.par()).cloned()
    {
        for step in &beat.offered {
            let (mut world, mut events) = (world.clone(), Vec::new());
            if world.apply(step, &mut events).is_err() {
                continue;
            }
            let (readings, path) = (Readings::new(&world, &events), [&path[..], &[step]].concat());
            if !beat.always.hold(&readings) {
                continue;
            }
            if beat.goal.hold(&readings) {
                let steps: Vec<String> = path.iter().map(ToString::to_string).collect();
                return Some(format!("A shorter solution exists: {}.", steps.join("; ")));
            }
            if !reached.iter().any(|(known, _)| *known == world) {
                reached.push((world, path));
            }
        }
        if reached.len() > MOST_STATES {
            return Some("There are too many ways to check the par. Offer fewer steps.".into());
        }
        next += 1;
    }
    None
}

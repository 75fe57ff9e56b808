//! Folds a long log into a few columns, and keeps the action in view.

use super::{MarkerKind, Scene};
use crate::model::{Offset, Who};

/// The edges of the columns, in order. Every marker falls on one, and a column of more than one
/// offset is a fold.
pub(super) fn cuts(scene: &Scene, markers: &[(MarkerKind, Offset)], most_columns: usize) -> Vec<Offset> {
    let (world, log) = (&scene.world, scene.world.log());
    let mut cuts = Vec::new();
    for offset in [log.history().start, log.end()].into_iter().chain(markers.iter().map(|(_, at)| *at)) {
        add_cut(&mut cuts, offset);
    }
    let (first, end) = (cuts[0], cuts[cuts.len() - 1]);
    let resting = world.position().or(world.committed()).unwrap_or(log.start());
    let focus =
        scene.selected.or(scene.touched.first()).unwrap_or(resting).max(log.history().start).min(log.end());

    let mut unfold = |offset: Offset, even_if_full: bool| {
        let added = [offset, offset.next()].iter().filter(|cut| !cuts.contains(cut)).count();
        if first <= offset && offset < end && (even_if_full || cuts.len() + added <= most_columns + 1) {
            add_cut(&mut cuts, offset);
            add_cut(&mut cuts, offset.next());
        }
    };
    unfold(focus, scene.selected.is_some());
    let hands = [&world.consumer(Who::A).hand, &world.consumer(Who::B).hand];
    for trouble in
        hands.into_iter().chain([&scene.audit.at_risk, &scene.audit.lost, &world.sink().duplicated])
    {
        trouble.first().into_iter().for_each(|offset| unfold(offset, false));
    }
    // Deleted records all look alike, so they get only the columns that are left.
    for (centre, lowest) in [(focus.max(log.start()), log.start()), (focus, first)] {
        for distance in 0..=most_columns as u64 {
            unfold(Offset(centre.0.saturating_sub(distance)).max(lowest), false);
            unfold(centre.plus(distance), false);
        }
    }
    cuts
}

fn add_cut(cuts: &mut Vec<Offset>, offset: Offset) {
    if let Err(place) = cuts.binary_search(&offset) {
        cuts.insert(place, offset);
    }
}

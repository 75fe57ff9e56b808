//! Which records will be delivered, or delivered again: in any case, or only if everything crashes now.

use crate::audit::{self, Audit};
use crate::model::{OffsetSet, Span, World};

pub struct Forecast {
    /// Written, and on their way again whether or not anything crashes.
    pub returning: OffsetSet,
    /// On their way, with an event that another record has already brought to the sink.
    pub resent: OffsetSet,
    /// Pending, but the position is past them and the owner never had them.
    pub passed_over: OffsetSet,
    /// Written, and a crash would bring them again.
    pub repeated_by_crash: OffsetSet,
    /// Dead-lettered, and a crash would bring them again.
    pub unparked_by_crash: OffsetSet,
}

impl Forecast {
    pub fn of(world: &World, audit: &Audit) -> Forecast {
        let (log, sink) = (world.log(), world.sink());
        let in_hand = world.in_hand();
        let mut coming = in_hand.clone();
        if let Some(beginning) = audit::next_poll(world).or((world.running() == 0).then_some(audit.restart))
            && !beginning.is_blocked()
        {
            coming.insert_span(Span::new(beginning.offset.max(log.start()), log.end()));
        }
        let reader = world.owner().map_or(world.fresh_config(), |owner| &world.consumer(owner).config);
        let mut deliverable = log.deliverable(reader.isolation(world.client()));
        deliverable.add(&in_hand);
        let covered = sink.covered.intersection(&coming).intersection(&deliverable);
        let reread = match audit.restart.is_blocked() {
            true => OffsetSet::default(),
            false => audit.restart_reads(world).without(&coming),
        };
        let passed_over = world.assignment().and_then(|assignment| {
            let position = assignment.position.filter(|position| log.accepts(*position))?;
            Some(
                audit
                    .pending
                    .within(Span::before(position))
                    .without(&in_hand)
                    .without(&assignment.unfinished),
            )
        });
        Forecast {
            passed_over: passed_over.unwrap_or_default(),
            returning: covered.intersection(&sink.written),
            resent: covered.without(&sink.written),
            repeated_by_crash: reread.intersection(&sink.written),
            unparked_by_crash: reread.intersection(&sink.dead_lettered),
        }
    }
}

//! What happens inside one call to `poll()`, in the client's order.

use super::{Client, Event, Offset, Refusal, Status, Who, World};

impl World {
    pub(super) fn poll(&mut self, who: Who, events: &mut Vec<Event>) {
        if self.consumer(who).status == Status::Evicted {
            self.join(who, events);
        }
        if self.owner() != Some(who) {
            return events.push(Event::PolledIdle);
        }
        self.commit_due_tick(who, events);
        let position = self.next_position();
        if let Some(assignment) = &mut self.assignment {
            assignment.position = position;
        }
        match self.valid_position(who, events) {
            Ok(position) => self.deliver(who, position, events),
            Err(refusal) => events.push(Event::Refused(refusal)),
        }
    }

    /// What the owner's next poll tries first. While Java has no position, each poll asks for the commit again.
    pub fn next_position(&self) -> Option<Offset> {
        self.assignment()?.position.or(self.committed.filter(|_| self.client == Client::Java))
    }

    fn valid_position(&self, who: Who, events: &mut Vec<Event>) -> Result<Offset, Refusal> {
        let from = self.position().ok_or(Refusal::NoOffset)?;
        if self.log.accepts(from) {
            return Ok(from);
        }
        let config = &self.consumer(who).config;
        let to = self.reset_position(config).ok_or(Refusal::OutOfRange(from))?;
        events.push(Event::PositionReset { from, to, policy: config.reset });
        Ok(to)
    }

    fn deliver(&mut self, who: Who, from: Offset, events: &mut Vec<Event>) {
        let config = self.consumer(who).config;
        let (records, position) = self.log.read(from, config.max_poll_records, config.isolation(self.client));
        let stores = self.client == Client::Librdkafka && config.auto_store && position != from;
        self.consumer_mut(who).hand.add(&records);
        if let Some(assignment) = &mut self.assignment {
            assignment.position = Some(position);
            assignment.unfinished.add(&records);
            if stores {
                assignment.stored = Some(position);
            }
        }
        let stepped_over = position.0 - from.0 - records.len();
        events.push(Event::Delivered { records, position, stepped_over });
        if stores {
            events.push(Event::Stored(position));
        }
    }
}

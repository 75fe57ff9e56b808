use std::sync::Arc;

use super::consumer::StaleClaim;
use super::{
    Action, Assignment, Client, Consumer, ConsumerConfig, Event, Exit, Impossible, Log, Offset, OffsetSet,
    Produce, Selection, Settings, Sink, Status, Step, Who,
};

/// Everything that is true at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(super) client: Client,
    /// Shared between clones, since most steps leave the log alone.
    pub(super) log: Arc<Log>,
    pub(super) committed: Option<Offset>,
    /// Present exactly while the group has a member.
    pub(super) assignment: Option<Assignment>,
    pub(super) consumers: [Consumer; 2],
    pub(super) last_started: Who,
    pub(super) sink: Sink,
}

impl World {
    pub fn new(settings: &Settings) -> World {
        let stopped = Consumer {
            status: Status::Stopped,
            config: settings.consumer,
            hand: OffsetSet::default(),
            stale_claim: StaleClaim::Nothing,
        };
        let mut world = World {
            client: settings.client,
            log: Arc::new(Log::new(settings.log_span())),
            committed: settings.committed,
            assignment: None,
            consumers: [stopped.clone(), stopped],
            last_started: Who::A,
            sink: Sink::new(settings.sink, settings.already_written()),
        };
        if settings.running {
            world.join(Who::A, &mut Vec::new());
        }
        world
    }

    /// The step function. It appends what happened to `events`; an impossible step changes nothing.
    pub fn apply(&mut self, step: &Step, events: &mut Vec<Event>) -> Result<(), Impossible> {
        self.allows(step)?;
        let event = match step {
            Step::Consumer(who, action) => {
                self.act(*who, action, events);
                return Ok(());
            }
            Step::Produce(batch) => self.produce(batch, false),
            Step::TxnProduce(batch) => self.produce(batch, true),
            Step::TxnCommit | Step::TxnAbort => {
                let aborted = *step == Step::TxnAbort;
                Event::Marker { offset: self.log_mut().end_transaction(aborted), aborted }
            }
            Step::DeleteBefore(offset) => Event::LogStartRaised(self.log_mut().delete_before(*offset)),
            Step::Compact => Event::Compacted(self.log_mut().compact()),
            Step::ResetOffsets(target) => self.reset_offsets(*target),
            Step::ExpireCommit => self.expire_commit(),
        };
        events.push(event);
        Ok(())
    }

    /// Whether the step can happen at all. One that Kafka would refuse can.
    pub fn allows(&self, step: &Step) -> Result<(), Impossible> {
        match step {
            Step::Consumer(who, action) => self.allows_action(*who, action),
            Step::Produce(batch) | Step::TxnProduce(batch) => self.log.room_for(batch.count),
            Step::TxnCommit | Step::TxnAbort => {
                self.log.open_transaction().ok_or(Impossible::NoOpenTransaction)?;
                self.log.room_for(1)
            }
            Step::DeleteBefore(offset) if *offset > self.log.end() => {
                Err(Impossible::DeletePastEnd { log_end: self.log.end() })
            }
            _ => Ok(()),
        }
    }

    fn allows_action(&self, who: Who, action: &Action) -> Result<(), Impossible> {
        let Consumer { status, config, .. } = self.consumer(who);
        match (action, status) {
            (Action::Start(_), Status::Stopped) => Ok(()),
            (Action::Start(_), _) => Err(Impossible::AlreadyRunning(who)),
            (_, Status::Stopped) => Err(Impossible::Stopped(who)),
            (Action::Evict, Status::Evicted) => Err(Impossible::AlreadyEvicted(who)),
            (Action::Write(records) | Action::Fail(records) | Action::DeadLetter(records), _) => {
                self.holds(who, records)
            }
            (Action::Tick, _) if !config.auto_commit => Err(Impossible::AutoCommitOff),
            (Action::Store(_), _) if self.client == Client::Java || config.auto_store => {
                Err(Impossible::NoManualStore)
            }
            (Action::Store(_) | Action::Seek(_), _) if self.owner() != Some(who) => {
                Err(Impossible::NotOwner(who))
            }
            _ => Ok(()),
        }
    }

    fn holds(&self, who: Who, records: &Selection) -> Result<(), Impossible> {
        let hand = &self.consumer(who).hand;
        if records.0.is_empty() && hand.is_empty() {
            return Err(Impossible::EmptyHand(who));
        }
        if let [span] = records.0[..] {
            return hand
                .first_missing(span)
                .map_or(Ok(()), |missing| Err(Impossible::NotInHand(who, missing)));
        }
        let mut taken = OffsetSet::default();
        for span in &records.0 {
            if let Some(missing) = hand.first_missing(*span).or_else(|| taken.within(*span).first()) {
                return Err(Impossible::NotInHand(who, missing));
            }
            taken.insert_span(*span);
        }
        Ok(())
    }

    fn act(&mut self, who: Who, action: &Action, events: &mut Vec<Event>) {
        match action {
            Action::Start(options) => {
                for option in options {
                    self.consumer_mut(who).config.set(*option);
                }
                self.last_started = who;
                self.join(who, events);
            }
            Action::Poll => self.poll(who, events),
            Action::Write(records) => self.handle(who, records, World::write, events),
            Action::Fail(records) => self.handle(who, records, |_, _, offset| Event::Failed(offset), events),
            Action::DeadLetter(records) => self.handle(who, records, World::dead_letter, events),
            Action::Commit(target) => events.push(self.commit(who, *target)),
            Action::Store(offset) => events.push(self.store(who, *offset)),
            Action::Tick => events.push(self.tick(who)),
            Action::Seek(offset) => {
                if let Some(assignment) = self.assignment_mut(who) {
                    assignment.position = Some(*offset);
                }
                events.push(Event::Sought(*offset));
            }
            Action::Evict => self.leave(who, Exit::Eviction, events),
            Action::Crash => self.leave(who, Exit::Crash, events),
            Action::Close => self.leave(who, Exit::Close, events),
        }
    }

    /// Takes each selected record out of the hand and gives it to `handler`.
    fn handle(
        &mut self,
        who: Who,
        records: &Selection,
        handler: fn(&mut World, Who, Offset) -> Event,
        events: &mut Vec<Event>,
    ) {
        let lowest = self.consumer(who).hand.first().filter(|_| records.0.is_empty());
        for offset in lowest.into_iter().chain(records.0.iter().flat_map(|span| span.iter())) {
            self.consumer_mut(who).hand.remove(offset);
            events.push(handler(self, who, offset));
        }
    }

    fn write(&mut self, who: Who, offset: Offset) -> Event {
        self.finish(who, offset);
        Event::Wrote(offset, self.sink.write(offset, &self.log))
    }

    fn dead_letter(&mut self, who: Who, offset: Offset) -> Event {
        self.finish(who, offset);
        self.sink.dead_lettered.insert(offset);
        Event::DeadLettered(offset)
    }

    fn finish(&mut self, who: Who, offset: Offset) {
        if let Some(assignment) = self.assignment_mut(who) {
            assignment.unfinished.remove(offset);
        }
    }

    fn produce(&mut self, batch: &Produce, transactional: bool) -> Event {
        let produced = self.log_mut().append(batch, transactional);
        self.sink.cover_resends(produced, &self.log);
        Event::Produced(produced)
    }

    pub fn client(&self) -> Client {
        self.client
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn sink(&self) -> &Sink {
        &self.sink
    }

    pub fn committed(&self) -> Option<Offset> {
        self.committed
    }

    pub fn assignment(&self) -> Option<&Assignment> {
        self.assignment.as_ref()
    }

    pub fn assignment_of(&self, who: Who) -> Option<&Assignment> {
        self.assignment().filter(|assignment| assignment.owner == who)
    }

    pub fn owner(&self) -> Option<Who> {
        self.assignment().map(|assignment| assignment.owner)
    }

    /// The owner's position.
    pub fn position(&self) -> Option<Offset> {
        self.assignment()?.position
    }

    pub fn consumer(&self, who: Who) -> &Consumer {
        &self.consumers[who as usize]
    }

    /// How many of the two processes are running, in the group or evicted from it.
    pub fn running(&self) -> usize {
        self.consumers.iter().filter(|consumer| consumer.status != Status::Stopped).count()
    }

    /// What either consumer has received and not finished.
    pub fn in_hand(&self) -> OffsetSet {
        let mut both = self.consumer(Who::A).hand.clone();
        both.add(&self.consumer(Who::B).hand);
        both
    }

    /// The settings that a fresh start is judged by: those of the consumer that started last.
    pub fn fresh_config(&self) -> &ConsumerConfig {
        &self.consumer(self.last_started).config
    }

    pub(super) fn consumer_mut(&mut self, who: Who) -> &mut Consumer {
        &mut self.consumers[who as usize]
    }

    pub(super) fn assignment_mut(&mut self, who: Who) -> Option<&mut Assignment> {
        self.assignment.as_mut().filter(|assignment| assignment.owner == who)
    }

    fn log_mut(&mut self) -> &mut Log {
        Arc::make_mut(&mut self.log)
    }
}

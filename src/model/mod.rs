//! One partition, one consumer group and one sink. No clock, randomness, I/O or prose:
//! [`World::apply`] takes a [`Step`] and reports [`Event`]s, or says why the step is [`Impossible`].

mod commit;
mod consumer;
mod event;
mod group;
mod log;
mod names;
mod offset;
mod offset_set;
mod poll;
mod settings;
mod sink;
mod step;
mod world;

pub use consumer::{Assignment, Consumer, Status, Who};
pub use event::{CommitTrigger, Event, Exit, Impossible, NoCommit, Origin, Refusal, WriteEffect};
pub use log::{EntryKind, Log, MAX_LOG_ENTRIES};
pub use offset::{Offset, Span};
pub use offset_set::OffsetSet;
pub use settings::{Client, ConsumerConfig, ConsumerOption, Isolation, ResetPolicy, Settings, SinkKind};
pub use sink::Sink;
pub use step::{Action, CommitTarget, Produce, ResetTarget, Selection, Step};
pub use world::World;

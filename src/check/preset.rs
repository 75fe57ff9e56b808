//! Loops that people really write. A preset holds choices, never a verdict.

use super::{CommitPoint, Faults, OnError, Spec};
use crate::keyword::keywords;
use crate::model::{Client, SinkKind};

keywords! {
    #[derive(Default)]
    pub enum Preset {
        #[default]
        JavaDefaults = "java-defaults",
        CloseInFinally = "close-in-finally",
        LibrdkafkaDefaults = "librdkafka-defaults",
        StoreAfterWrite = "store-after-write",
        AtMostOnce = "at-most-once",
        AtLeastOnce = "at-least-once",
        IdempotentSink = "idempotent-sink",
        OffsetInSink = "offset-in-sink",
        Zombie = "zombie",
        CatchAndContinue = "catch-and-continue",
        ThreadPool = "thread-pool",
        HighestFinished = "highest-finished",
        SafeOffset = "safe-offset",
    }
}

impl Preset {
    pub fn spec(self) -> Spec {
        let faults = Faults { crashes: 2, errors: 0, evictions: 0 };
        let manual = Spec {
            client: Client::Java,
            commit: CommitPoint::AfterBatch,
            workers: 1,
            on_error: OnError::Close,
            sink: SinkKind::Insert,
            faults,
            records: 3,
            // The smallest size that gives both several batches and several records in a batch.
            batch: 2,
        };
        let auto = Spec { commit: CommitPoint::Auto, ..manual };
        match self {
            Preset::JavaDefaults => auto,
            Preset::LibrdkafkaDefaults => Spec { client: Client::Librdkafka, ..auto },
            Preset::AtMostOnce => Spec { commit: CommitPoint::BeforeWrite, ..manual },
            Preset::AtLeastOnce => manual,
            Preset::IdempotentSink => Spec { sink: SinkKind::Upsert, ..manual },
            Preset::OffsetInSink => Spec { sink: SinkKind::OffsetInSink, ..manual },
            Preset::Zombie => {
                Spec { sink: SinkKind::OffsetInSink, faults: Faults { evictions: 1, ..faults }, ..manual }
            }
            Preset::StoreAfterWrite => {
                Spec { client: Client::Librdkafka, commit: CommitPoint::StoreAfterWrite, ..manual }
            }
            Preset::CloseInFinally => Spec { faults: Faults { errors: 1, ..faults }, ..auto },
            Preset::CatchAndContinue => Spec {
                on_error: OnError::CarryOn,
                faults: Faults { crashes: 0, errors: 1, ..faults },
                ..manual
            },
            Preset::ThreadPool => Spec { workers: 2, ..auto },
            Preset::HighestFinished => Spec { workers: 2, commit: CommitPoint::HighestFinished, ..manual },
            Preset::SafeOffset => Spec { workers: 2, commit: CommitPoint::Safe, ..manual },
        }
    }
}

//! What the model was checked against. `tests/recordings.rs` ties these to the recordings.

/// Each ran as both the broker and the Java client. Oldest first.
pub const KAFKA_VERSIONS: [&str; 2] = ["4.0.2", "4.4.0"];

pub const LIBRDKAFKA_VERSION: &str = "2.16.0";

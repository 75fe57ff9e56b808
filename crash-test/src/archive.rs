//! The files in `tests/recordings`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};

use crate::evidence::{Recording, Session};

pub const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// What was recorded earlier with the same client and versions.
pub fn load(like: &Session) -> Result<Vec<Recording>> {
    let text = match fs::read_to_string(path(like)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        text => text?,
    };
    let earlier = Session::parse(&text).map_err(Error::msg)?;
    Ok(if earlier.client_version == like.client_version { earlier.recordings } else { Vec::new() })
}

pub fn save(session: &Session) -> Result<()> {
    let path = path(session);
    fs::write(&path, session.to_string()).with_context(|| format!("cannot write {}", path.display()))
}

fn path(session: &Session) -> PathBuf {
    Path::new(REPOSITORY).join(format!(
        "tests/recordings/kafka-{}-{}.txt",
        session.kafka_version,
        session.setup.name()
    ))
}

//! Turns the project's data files into Rust, and fails the build where they disagree.

mod lessons;
mod messages;

use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), messages::generate()?)?;
    let course = lessons::generate()?;
    fs::write(out.join("lessons.rs"), course.code)?;
    fs::write(out.join("course.txt"), course.bundle)?;
    Ok(())
}

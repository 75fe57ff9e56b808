//! The `offset-lab` command.

mod check;
mod export;
mod input;
mod json_lines;
mod run;
mod table;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// Step through Kafka consumer reads, sink writes, commits and crashes.
#[derive(Parser)]
#[command(name = "offset-lab", version)]
enum Command {
    Run(run::Options),
    Check(check::Options),
    Export(export::Options),
}

/// The exit status. With several scenarios the worst one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Passed = 0,
    ExpectFailed = 1,
    Error = 2,
    /// A search ran out of budget.
    Undecided = 3,
}

pub fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = match Command::parse() {
        Command::Run(options) => run::run(&options, &mut out),
        Command::Export(options) => export::run(&options, &mut out),
        Command::Check(options) => check::run(&options, &mut out),
    };
    let status = outcome.and_then(|status| out.flush().map(|()| status)).unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough needs no message.
        if error.kind() != ErrorKind::BrokenPipe {
            eprintln!("offset-lab: {error}");
        }
        Status::Error
    });
    ExitCode::from(status as u8)
}

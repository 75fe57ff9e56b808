//! `offset-lab run`: plays scenarios and checks their `expect` lines.

use std::io::{self, Write};
use std::path::PathBuf;

use super::input::{self, Source};
use super::json_lines::JsonLines;
use super::{Status, table};
use crate::playback::Playback;
use crate::scenario;
use crate::text::Lang;
use crate::view::{problem, run_table};

/// Play scenarios and check their `expect` lines
///
/// Exits 0 if all hold, 1 if one fails, and 2 on an error in a scenario.
#[derive(clap::Args)]
pub struct Options {
    /// Scenario files, Markdown files with `offset-lab` fences, or - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object a line: the start, then each step
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut dyn Write) -> io::Result<Status> {
    let (mut worst, mut found) = (Status::Passed, 0);
    for path in &options.files {
        let sources = input::read(path).unwrap_or_else(|message| {
            eprintln!("{message}");
            worst = Status::Error;
            Vec::new()
        });
        found += sources.len();
        for source in &sources {
            if !options.json && (options.files.len() > 1 || source.lines_above > 0) {
                writeln!(out, "\n{}", source.place(1))?;
            }
            let complaints = play(source, options, out)?;
            out.flush()?;
            for (status, line, message) in complaints {
                eprintln!("{}: {message}", source.place(line));
                worst = worst.max(status);
            }
        }
    }
    if found == 0 && worst == Status::Passed {
        eprintln!("offset-lab: Nothing was checked: there is no fence that opens with ```offset-lab.");
    }
    Ok(worst)
}

fn play(source: &Source, options: &Options, out: &mut dyn Write) -> io::Result<Vec<(Status, usize, String)>> {
    let complaint =
        |error: scenario::Error| (Status::Error, error.line, problem::cause(Lang::En, &error.problem));
    let scenario = match scenario::parse(&source.text) {
        Ok(scenario) => scenario,
        Err(error) => return Ok(vec![complaint(error)]),
    };
    let mut complaints = Vec::new();
    let (mut json, mut written) = (JsonLines::new(&scenario), Ok(()));
    let mut rows = vec![run_table::header(Lang::En)];
    let played = Playback::visit(&scenario, &mut |now| {
        let failed = now.mismatches(&scenario);
        complaints
            .extend(failed.iter().map(|m| (Status::ExpectFailed, m.line, problem::mismatch(Lang::En, m))));
        if !options.json {
            rows.push(run_table::row(Lang::En, &scenario, now));
        } else if written.is_ok() {
            written = json.write(out, now);
        }
    });
    written?;
    if !options.json {
        table::write(out, &rows)?;
    }
    complaints.extend(played.err().map(complaint));
    Ok(complaints)
}

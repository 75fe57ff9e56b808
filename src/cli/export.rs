//! `offset-lab export`: one step as a picture, or the run as a table.

use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Status, input};
use crate::board::BoardState;
use crate::keyword::Keyword;
use crate::scenario::Theme;
use crate::text::Lang;
use crate::ui::lanes::Palette;
use crate::ui::picture::{Picture, PictureProps};
use crate::ui::render_to_string;
use crate::view::{problem, run_table};

/// Print one step as an SVG picture, or the whole run as a Markdown table
#[derive(clap::Args)]
pub struct Options {
    format: Format,
    /// A scenario file, a Markdown file, or - for standard input
    file: PathBuf,
    /// The step to draw; 0 is the start [default: the scenario's `at`, else its last step]
    #[arg(long)]
    at: Option<usize>,
    /// [default: the scenario's `lang`, else en]
    #[arg(long, value_parser = keyword::<Lang>())]
    lang: Option<Lang>,
    /// [default: the scenario's `theme`, else light]
    #[arg(long, value_parser = keyword::<Theme>())]
    theme: Option<Theme>,
    /// Which `offset-lab` fence of a Markdown file to use, counted from 1
    #[arg(long, default_value_t = 1)]
    fence: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Svg,
    Markdown,
}

fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::NAMES).try_map(|name| K::from_name(&name).ok_or("not a choice"))
}

pub fn run(options: &Options, out: &mut dyn Write) -> io::Result<Status> {
    match export(options) {
        Ok(text) => writeln!(out, "{}", text.trim_end()).map(|()| Status::Passed),
        Err(message) => {
            eprintln!("{message}");
            Ok(Status::Error)
        }
    }
}

fn export(options: &Options) -> Result<String, String> {
    let (file, sources) = (options.file.display(), input::read(&options.file)?);
    let source = options.fence.checked_sub(1).and_then(|index| sources.get(index));
    let source =
        source.ok_or(format!("{file}: There is no scenario {}; it has {}.", options.fence, sources.len()))?;
    let mut board = BoardState::new(&source.text, usize::MAX);
    if let Some(error) = board.timeline.error() {
        return Err(format!("{}: {}", source.place(error.line), problem::cause(Lang::En, &error.problem)));
    }
    let (display, end) = (board.timeline.scenario().display.clone(), board.timeline.end());
    if let Some(at) = options.at.filter(|at| *at > end) {
        return Err(format!("{file}: There is no step {at}. Use --at 0 to {end}."));
    }
    board.timeline.jump(options.at.or(display.at).unwrap_or(end));
    let t = options.lang.or(display.lang).unwrap_or_default();
    Ok(match options.format {
        Format::Markdown => run_table::markdown(t, board.timeline.scenario()),
        Format::Svg => {
            let palette = Palette::literal(options.theme.or(display.theme));
            render_to_string::<Picture>(PictureProps { t, board: Rc::new(board), palette })
        }
    })
}

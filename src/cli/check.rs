//! `offset-lab check`: one consumer loop in full, or a table of all the presets.

use std::cell::LazyCell;
use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use serde::Serialize;

use super::{Status, table};
use crate::check::{
    BadChoice, Change, Choice, DEFAULT_BUDGET, Findings, Harm, Machine, Preset, Report, Search, Spec,
};
use crate::keyword::Keyword;
use crate::text::Lang;
use crate::view::check::verdict::{self, Fix};
use crate::view::check::{code, names};

/// Search every schedule of a consumer loop for a lost or a duplicated record
///
/// With no preset and no choice of loop it compares all the presets. A choice overrides the preset's;
/// without a preset it changes java-defaults. Exits 0 once both questions are answered, whatever the
/// answers, 3 if the budget ran out first, and 2 on a bad choice.
#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = PossibleValuesParser::new(Preset::NAMES), ignore_case = true)]
    preset: Option<String>,
    #[command(flatten)]
    choices: Choices,
    /// Give up on a search after this many states
    #[arg(long, default_value_t = DEFAULT_BUDGET, value_parser = RangedU64ValueParser::<usize>::from(1..=u64::from(u32::MAX)))]
    max_states: usize,
    /// Print one JSON object a line, one for each loop
    #[arg(long)]
    json: bool,
}

/// One option for each [`Choice`], under the name that links use.
struct Choices(Vec<(Choice, String)>);

impl clap::Args for Choices {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(Choice::ALL.iter().map(|choice| {
            clap::Arg::new(choice.name())
                .long(choice.name())
                .value_name("VALUE")
                .help(names::choice(Lang::En, *choice))
                .value_parser(PossibleValuesParser::new(choice.values()))
                .ignore_case(true)
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Choices::augment_args(command)
    }
}

impl clap::FromArgMatches for Choices {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Choices, clap::Error> {
        let given = |choice: &Choice| Some((*choice, matches.get_one::<String>(choice.name())?.clone()));
        Ok(Choices(Choice::ALL.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        Choices::from_arg_matches(matches).map(|choices| *self = choices)
    }
}

struct Checked {
    preset: Preset,
    spec: Spec,
    report: Report,
}

impl Checked {
    fn scenario(&self, harm: Harm) -> Option<String> {
        Some(Machine { spec: self.spec }.scenario(self.report.counterexample(harm)?).to_string())
    }
}

#[derive(Serialize)]
struct JsonLine {
    preset: &'static str,
    choices: serde_json::Map<String, serde_json::Value>,
    complete: bool,
    states: usize,
    loss: Option<String>,
    duplication: Option<String>,
}

pub fn run(options: &Options, out: &mut dyn Write) -> io::Result<Status> {
    let changes: Vec<_> = options.choices.0.iter().map(|(choice, value)| (*choice, value.as_str())).collect();
    let changes_loop = changes.iter().any(|(choice, _)| Choice::OF_THE_LOOP.contains(choice));
    let single = options.preset.as_deref().and_then(Preset::from_name).or(changes_loop.then(Preset::default));

    let mut all = Vec::new();
    for &preset in Preset::ALL.iter().filter(|preset| single.is_none_or(|single| single == **preset)) {
        match preset.spec().with(&changes) {
            Ok(spec) => {
                all.push(Checked { preset, spec, report: Search::new(spec, options.max_states).finish() })
            }
            Err(bad) => {
                eprintln!("offset-lab: {}", complaint(bad));
                return Ok(Status::Error);
            }
        }
    }
    match &all[..] {
        _ if options.json => all.iter().try_for_each(|checked| write_json(out, checked))?,
        [checked] => write_in_full(out, checked, options.max_states)?,
        _ => write_table(out, &all)?,
    }
    Ok(if all.iter().all(|checked| checked.report.is_complete()) {
        Status::Passed
    } else {
        Status::Undecided
    })
}

fn complaint(bad: BadChoice) -> String {
    match bad {
        BadChoice::NotAValue(choice) => {
            format!("--{} must be one of: {}.", choice.name(), choice.values().join(", "))
        }
        BadChoice::JavaCannotStore => {
            "The Java client has no stored offset. Use librdkafka, or another way to commit.".to_owned()
        }
    }
}

fn write_json(out: &mut dyn Write, checked: &Checked) -> io::Result<()> {
    let choice = |choice: &Choice| (choice.name().to_owned(), checked.spec.get(*choice).into());
    let line = JsonLine {
        preset: checked.preset.name(),
        choices: Choice::ALL.iter().map(choice).collect(),
        complete: checked.report.is_complete(),
        states: checked.report.states,
        loss: checked.scenario(Harm::Loss),
        duplication: checked.scenario(Harm::Duplication),
    };
    writeln!(out, "{}", serde_json::to_string(&line)?)
}

fn write_table(out: &mut dyn Write, all: &[Checked]) -> io::Result<()> {
    let [loss, duplication] = Harm::BOTH.map(|harm| verdict::question(Lang::En, harm));
    let headings = ["Preset", "Records", "Batch", "Faults, at most", loss, duplication, "States"];
    let mut rows = vec![headings.map(str::to_owned).to_vec()];
    for Checked { preset, spec, report } in all {
        let [loss, duplication] = Harm::BOTH.map(|harm| verdict::answer(Lang::En, Some(report), harm).1);
        rows.push(vec![
            preset.name().to_owned(),
            spec.records.to_string(),
            spec.batch.to_string(),
            verdict::faults(Lang::En, spec.faults),
            loss,
            duplication,
            report.states.to_string(),
        ]);
    }
    table::write(out, &rows)
}

fn write_in_full(out: &mut dyn Write, checked: &Checked, budget: usize) -> io::Result<()> {
    let Checked { spec, report, .. } = checked;
    for line in code::listing(spec) {
        writeln!(out, "{}{}", "  ".repeat(line.depth.into()), line.text)?;
    }
    writeln!(out, "\n{}\n{}", verdict::bounds(Lang::En, spec), verdict::extent(Lang::En, report))?;

    let search = |changes: Vec<Change>| {
        let mut findings = Findings::of(changes.iter().map(|change| change.spec), budget);
        findings.0.push((*spec, report.clone()));
        findings
    };
    let changed = LazyCell::new(|| search(spec.single_changes()));
    let faulted = LazyCell::new(|| search(spec.untried_faults()));
    for harm in Harm::BOTH {
        let (_, answer) = verdict::answer(Lang::En, Some(report), harm);
        writeln!(out, "\n{} {answer}.", verdict::question(Lang::En, harm))?;
        let Some(scenario) = checked.scenario(harm) else {
            if report.rules_out(harm)
                && let Some((fault, caveat)) = verdict::caveat(Lang::En, spec, &faulted, harm)
            {
                writeln!(out, "  {caveat}: try --{} 1", fault.name())?;
            }
            continue;
        };
        writeln!(out)?;
        scenario.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
        out.flush()?;

        let (fixes, remark) = verdict::fixes(Lang::En, spec, &changed, harm);
        writeln!(out, "\n  {}:", verdict::fixes_heading(Lang::En, harm))?;
        for Fix { choice, value, leaves, price, .. } in fixes {
            writeln!(out, "    --{} {value}\n      {leaves}. {price}", choice.name())?;
        }
        remark.iter().try_for_each(|remark| writeln!(out, "    {remark}"))?;
    }
    Ok(())
}

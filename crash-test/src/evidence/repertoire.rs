//! The scenarios that the product shows or tests, all of which must have met real Kafka.

use std::fs;
use std::path::Path;

use offset_lab::check::{DEFAULT_BUDGET, Harm, Machine, Preset, Search};
use offset_lab::keyword::Keyword;
use offset_lab::lesson;
use offset_lab::playback::Playback;
use offset_lab::scenario::{self, Scenario};

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub name: String,
    pub scenario: Scenario,
}

impl Script {
    /// Keeps the settings and the steps alone, so that scripts which play alike are equal.
    pub fn parse(name: String, text: &str) -> Result<Script, String> {
        let mut scenario = scenario::parse(text).map_err(|error| complaint(&name, &error))?;
        for entry in &mut scenario.steps {
            entry.line = 0;
            entry.remarks.clear();
        }
        let Scenario { settings, steps, .. } = scenario;
        Ok(Script { name, scenario: Scenario { settings, steps, ..Scenario::default() } })
    }

    pub fn read(name: String, path: &Path) -> Result<Script, String> {
        let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let playable = scenario::parse(&text).and_then(|scenario| Playback::visit(&scenario, &mut |_| ()));
        playable.map_err(|error| complaint(&name, &error))?;
        Script::parse(name, &text)
    }
}

fn complaint(name: &str, error: &scenario::Error) -> String {
    format!("{name}: line {} has an error, which `offset-lab run` explains", error.line)
}

/// Cases, lessons and counterexamples. Of those that play alike, the first stands for all.
pub fn repertoire(repository: &Path) -> Result<Vec<Script>, String> {
    let mut distinct: Vec<Script> = Vec::new();
    for script in [cases(repository)?, lessons()?, counterexamples()?].concat() {
        if distinct.iter().all(|earlier| earlier.scenario != script.scenario) {
            distinct.push(script);
        }
    }
    Ok(distinct)
}

fn cases(repository: &Path) -> Result<Vec<Script>, String> {
    let files = fs::read_dir(repository.join("tests/cases"))
        .and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut paths: Vec<_> = files.map_err(|error| format!("tests/cases: {error}"))?;
    paths.sort();
    (paths.iter())
        .map(|path| Script::read(format!("case/{}", path.file_stem().unwrap_or_default().display()), path))
        .collect()
}

fn lessons() -> Result<Vec<Script>, String> {
    lesson::scenarios()?
        .into_iter()
        .map(|(name, text)| Script::parse(format!("lesson/{name}"), &text))
        .collect()
}

fn counterexamples() -> Result<Vec<Script>, String> {
    let mut scripts = Vec::new();
    for preset in Preset::ALL {
        let spec = preset.spec();
        let report = Search::new(spec, DEFAULT_BUDGET).finish();
        for harm in Harm::BOTH {
            if let Some(moves) = report.counterexample(harm) {
                let name = format!("check/{}/{}", preset.name(), harm.reading().name());
                scripts.push(Script::parse(name, &Machine { spec }.scenario(moves).to_string())?);
            }
        }
    }
    Ok(scripts)
}

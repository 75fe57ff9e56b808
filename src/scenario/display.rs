//! Options that change how a scenario is shown, and never what happens in it.

use super::{MAX_STEPS, Problem, StepName, values, words};
use crate::keyword::{Keyword, keywords};
use crate::text::Lang;

keywords! {
    pub enum DisplayKey { Lang = "lang", Theme = "theme", Controls = "controls", At = "at" }
}

keywords! {
    pub enum Theme { Auto = "auto", Light = "light", Dark = "dark" }
}

/// Which step buttons a board offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Controls {
    All,
    Only(Vec<StepName>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DisplayOptions {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub controls: Option<Controls>,
    pub at: Option<usize>,
}

impl DisplayOptions {
    /// Takes a value from a setting, a link key or an element attribute.
    pub fn assign(&mut self, key: DisplayKey, value: &str) -> Result<(), Problem> {
        let value = &words::clean(value);
        match key {
            DisplayKey::Lang => {
                self.lang =
                    Some(Lang::from_tag(value).map_or_else(|| values::choice(key.name(), value), Ok)?);
            }
            DisplayKey::Theme => self.theme = Some(values::choice(key.name(), value)?),
            DisplayKey::Controls => self.controls = Some(controls(value)?),
            DisplayKey::At => self.at = Some(values::count(value, 0, MAX_STEPS as u32)? as usize),
        }
        Ok(())
    }

    /// The option as it would be written, if it is set.
    pub fn value(&self, key: DisplayKey) -> Option<String> {
        Some(match key {
            DisplayKey::Lang => self.lang?.name().to_owned(),
            DisplayKey::Theme => self.theme?.name().to_owned(),
            DisplayKey::At => self.at?.to_string(),
            DisplayKey::Controls => match self.controls.as_ref()? {
                Controls::All => "all".to_owned(),
                Controls::Only(names) if names.is_empty() => "none".to_owned(),
                Controls::Only(names) => names.iter().map(|name| name.name()).collect::<Vec<_>>().join(","),
            },
        })
    }

    /// These options, with `fallback` filling those that are not set.
    #[must_use]
    pub fn or(&self, fallback: &DisplayOptions) -> DisplayOptions {
        DisplayOptions {
            lang: self.lang.or(fallback.lang),
            theme: self.theme.or(fallback.theme),
            controls: self.controls.as_ref().or(fallback.controls.as_ref()).cloned(),
            at: self.at.or(fallback.at),
        }
    }
}

fn controls(list: &str) -> Result<Controls, Problem> {
    if list.eq_ignore_ascii_case("all") {
        return Ok(Controls::All);
    }
    let mut names = Vec::new();
    for word in list.split(' ').filter(|_| !values::is_none(list)) {
        let name = values::choice(DisplayKey::Controls.name(), word)?;
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(Controls::Only(names))
}

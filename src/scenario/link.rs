//! The URL fragment: `#v=1&s=LINE;LINE;…`. Links outlive releases, so they hold names, never indices.

use percent_encoding::percent_decode_str;

use super::{DisplayKey, DisplayOptions, lines};
use crate::keyword::Keyword;

const VERSION: &str = "1";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub route: Route,
    pub display: DisplayOptions,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Home,
    Scenario(String),
    Lesson {
        slug: String,
        beat: Option<String>,
    },
    /// A preset's name, and the choices that differ from it.
    Check {
        preset: String,
        choices: Vec<(String, String)>,
    },
}

/// What was wrong with a link. The rest of it is still used.
#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    Garbled,
    UnknownVersion(String),
    BadOption(&'static str),
}

impl Link {
    /// Reads a fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> (Link, Option<Damage>) {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let mut link = Link::default();
        let (mut damage, mut version) = (None, None);
        let mut others = Vec::new();
        for (key, raw) in fragment.split('&').filter(|part| !part.is_empty()).map(split_pair) {
            let separator = if key == "s" { ';' } else { '&' };
            let parts: Vec<String> = raw.split(separator).map(|part| decode(part, &mut damage)).collect();
            let value = parts.join("\n");
            match (key, DisplayKey::from_name(key)) {
                (_, Some(key)) if link.display.assign(key, &value).is_err() => {
                    damage.get_or_insert(Damage::BadOption(key.name()));
                }
                (_, Some(_)) => {}
                ("v", _) => version = Some(value),
                ("s", _) => link.route = Route::Scenario(value),
                ("lesson", _) => link.route = Route::Lesson { slug: value, beat: None },
                ("check", _) => link.route = Route::Check { preset: value, choices: Vec::new() },
                _ => others.push((key.to_owned(), value)),
            }
        }
        match &mut link.route {
            Route::Check { choices, .. } => choices.append(&mut others),
            Route::Lesson { beat, .. } => {
                *beat = others.pop_if(|(key, _)| key == "beat").map(|(_, name)| name)
            }
            Route::Home | Route::Scenario(_) => {}
        }
        let has_content = link.route != Route::Home;
        match version {
            Some(version) if version != VERSION && version.parse::<u64>().is_ok() => {
                return (Link { route: Route::Home, ..link }, Some(Damage::UnknownVersion(version)));
            }
            Some(version) if version == VERSION && others.is_empty() => {}
            None if !has_content && others.is_empty() => {}
            _ => damage = Some(Damage::Garbled),
        }
        (link, damage)
    }

    /// The fragment, with its `#`.
    pub fn fragment(&self) -> String {
        let mut fragment = format!("#v={VERSION}");
        let mut add = |key: &str, value: &str| {
            fragment.extend(["&", key, "="]);
            for (index, line) in lines(value).enumerate() {
                fragment += if index == 0 { "" } else { ";" };
                fragment.extend(form_urlencoded::byte_serialize(line.as_bytes()));
            }
        };
        // Options go first, so that a link that is cut short loses only its last steps.
        for key in DisplayKey::ALL {
            if let Some(value) = self.display.value(*key) {
                add(key.name(), &value);
            }
        }
        match &self.route {
            Route::Home => {}
            Route::Scenario(text) => add("s", text.strip_suffix('\n').unwrap_or(text)),
            Route::Lesson { slug, beat } => {
                add("lesson", slug);
                beat.iter().for_each(|beat| add("beat", beat));
            }
            Route::Check { preset, choices } => {
                add("check", preset);
                choices.iter().for_each(|(key, value)| add(key, value));
            }
        }
        fragment
    }
}

fn split_pair(part: &str) -> (&str, &str) {
    part.split_once('=').unwrap_or((part, ""))
}

/// A broken escape, or bytes that are not UTF-8, mean that the link was cut or rewritten.
fn decode(part: &str, damage: &mut Option<Damage>) -> String {
    let whole_escape =
        |after: &str| after.get(..2).is_some_and(|hex| hex.bytes().all(|b| b.is_ascii_hexdigit()));
    let spaced = part.replace('+', " ");
    let decoded = percent_decode_str(&spaced);
    if !part.split('%').skip(1).all(whole_escape) || decoded.clone().decode_utf8().is_err() {
        *damage = Some(Damage::Garbled);
    }
    decoded.decode_utf8_lossy().into_owned()
}

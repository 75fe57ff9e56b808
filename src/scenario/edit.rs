//! Changes to scenario text that leave the author's comments and layout alone.

use super::{Scenario, SettingKey, words};
use crate::keyword::Keyword;
use crate::model::Step;

/// The text as far as the moment after `at` steps, with `step` as the next one.
pub fn with_step_after(text: &str, scenario: &Scenario, at: usize, step: &Step) -> String {
    let mut text = up_to(text, scenario, at);
    if at == 0 && !text.is_empty() {
        text.push('\n');
    }
    text + &step.to_string() + "\n"
}

/// The text without the steps that follow the first `at`.
pub fn up_to(text: &str, scenario: &Scenario, at: usize) -> String {
    let kept = scenario.steps.get(at).map_or(usize::MAX, |next| next.line - 1);
    let mut lines: Vec<&str> = words::lines(text).take(kept).collect();
    while lines.last().is_some_and(|line| line.chars().all(words::is_blank)) {
        lines.pop();
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// The text with one setting given a new value, or put back to its default by an empty one.
pub fn with_setting(text: &str, key: SettingKey, value: &str) -> String {
    let mut lines: Vec<&str> = words::lines(text).collect();
    let mut new_line = format!("{}={value}", key.name());
    let (mut after_settings, mut existing) = (0, None);
    for (index, line) in lines.iter().enumerate() {
        let clean = words::clean(line);
        match words::first_word(&clean).0.split_once('=') {
            Some((name, _)) if SettingKey::from_name(name) == Some(key) => {
                existing = existing.or(Some(index))
            }
            Some(_) => after_settings = index + 1,
            None if clean.is_empty() && line.contains('#') && after_settings == index => after_settings += 1,
            None => {}
        }
    }
    let place = existing.unwrap_or(after_settings);
    if let Some((_, comment)) = existing.and_then(|index| lines.remove(index).split_once('#')) {
        new_line = new_line + " #" + comment;
    }
    if !words::clean(value).is_empty() {
        lines.insert(place, &new_line);
    }
    lines.join("\n")
}

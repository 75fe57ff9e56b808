//! A whole run as a table: for the terminal, and as Markdown.

use super::{calls, reading_name, value_text};
use crate::model::Event;
use crate::playback::Playback;
use crate::readings::Reading;
use crate::scenario::Scenario;
use crate::text::{Arg, Lang};

const READINGS: [Reading; 7] = [
    Reading::Position,
    Reading::Committed,
    Reading::Lag,
    Reading::Rows,
    Reading::AtRisk,
    Reading::Lost,
    Reading::Duplicated,
];

pub fn header(t: Lang) -> Vec<String> {
    let names = READINGS.map(|reading| reading_name(t, reading));
    ["#", t.table_step()].iter().chain(&names).chain(&[t.table_note()]).map(Arg::text).collect()
}

pub fn row(t: Lang, scenario: &Scenario, now: &Playback) -> Vec<String> {
    let step = scenario.step_to(now.at).map(|entry| entry.step.to_string());
    let mut row = vec![now.at.text(), step.unwrap_or_else(|| t.timeline_begin().into())];
    let readings = now.readings();
    row.extend(READINGS.map(|reading| value_text(t, &readings.get(reading))));
    let mut notes = scenario.notes(now.at);
    if let Some(Event::Refused(refusal)) = now.events.last() {
        let error = calls::error_name(*refusal, now.world.client());
        notes.insert(0, t.table_refused(&error.unwrap_or(t.told_refused_expiry())));
    }
    row.push(notes.join(" "));
    row
}

/// Every step that can be played.
pub fn markdown(t: Lang, scenario: &Scenario) -> String {
    let header = header(t);
    let mut table = markdown_row(&header) + &"| --- ".repeat(header.len()) + "|\n";
    // The caller reports an impossible step; the table simply ends before it.
    let _ = Playback::visit(scenario, &mut |now| table += &markdown_row(&row(t, scenario, now)));
    table
}

fn markdown_row(cells: &[String]) -> String {
    let mut line = String::new();
    for cell in cells {
        line += "| ";
        for (index, c) in cell.char_indices() {
            // Entities, since not every Markdown dialect honours a backslash before these.
            match c {
                '<' | '>' | '&' | '|' | '{' | '}' | '~' | '$' => {
                    line.extend(["&#", &u64::from(c).text(), ";"])
                }
                // Some dialects make a link of a bare address.
                ':' if cell[index..].starts_with("://") => line += "&#58;",
                '\\' | '`' | '*' | '_' | '[' | ']' => line.extend(['\\', c]),
                _ => line.push(c),
            }
        }
        line += " ";
    }
    line + "|\n"
}

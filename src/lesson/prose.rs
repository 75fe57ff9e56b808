//! A lesson's words in one language: `## beat`, then lines of `field: text`.

use super::error::keyword;
use super::{Beat, Cause, Kind, LessonError, numbered_lines, split_word};
use crate::keyword::{Keyword, keywords};
use crate::scenario::Problem;
use crate::text::Lang;

keywords! {
    pub enum Role {
        Title = "title",
        Text = "text",
        Item = "item",
        Question = "question",
        Answer = "answer",
        Why = "why",
        Hint = "hint",
        Slip = "slip",
        After = "after",
    }
}

/// One paragraph.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub line: usize,
    pub role: Role,
    /// The answer that it is about, or empty.
    pub answer: String,
    pub text: String,
}

impl Beat {
    pub fn fields(&self, lang: Lang) -> &[Field] {
        self.prose.get(lang as usize).map_or(&[], Vec::as_slice)
    }
}

/// Gives each beat its fields in the next language.
pub(super) fn attach(beats: &mut [Beat], text: &str) -> Result<(), LessonError> {
    let mut sections: Vec<(usize, Vec<Field>)> = beats.iter().map(|_| (0, Vec::new())).collect();
    let mut current = None;
    for (line, content) in numbered_lines(text) {
        let blame = |cause| LessonError::at(line, cause);
        if let Some(name) = content.strip_prefix("##").map(str::trim) {
            let index = beats.iter().position(|beat| beat.name == name);
            let index = index.ok_or_else(|| blame(Cause::NotInScript(name.into())))?;
            if std::mem::replace(&mut sections[index].0, line) != 0 {
                return Err(blame(Cause::Repeated(name.into())));
            }
            current = Some(index);
        } else if !content.starts_with('#') {
            let index = current.ok_or_else(|| blame(Cause::Missing("## BEAT".into())))?;
            sections[index].1.push(field(&beats[index], line, content).map_err(blame)?);
        }
    }
    for (beat, (line, fields)) in beats.iter_mut().zip(sections) {
        let missing =
            if line == 0 { Some(["## ", &beat.name].concat()) } else { first_missing(beat, &fields) };
        if let Some(missing) = missing {
            return Err(LessonError::at(line.max(1), Cause::Missing(missing)));
        }
        beat.prose.push(fields);
    }
    Ok(())
}

fn field(beat: &Beat, line: usize, content: &str) -> Result<Field, Cause> {
    let parts = content.split_once(':').filter(|(_, text)| !text.is_empty());
    let (head, text) = parts.ok_or(Problem::Usage("FIELD: TEXT"))?;
    let (word, answer) = split_word(head);
    let role = keyword("FIELD", word)?;
    if matches!(role, Role::Answer | Role::Why) == answer.is_empty() {
        return Err(Problem::Usage("answer NAME: TEXT | why NAME: TEXT | FIELD: TEXT").into());
    }
    if !answer.is_empty() && !beat.runs.iter().any(|run| run.answer == answer) {
        return Err(Cause::NotInScript(answer.into()));
    }
    Ok(Field { line, role, answer: answer.into(), text: text.trim().into() })
}

fn first_missing(beat: &Beat, fields: &[Field]) -> Option<String> {
    let mut needed = vec![(Role::Title, "")];
    match beat.kind {
        Kind::Page => {}
        Kind::Walk => needed.push((Role::After, "")),
        Kind::Task => needed.extend([(Role::Hint, ""), (Role::After, "")]),
        Kind::Question => {
            needed.push((Role::Question, ""));
            for run in &beat.runs {
                needed.extend([(Role::Answer, &*run.answer), (Role::Why, &*run.answer)]);
            }
        }
    }
    if !beat.always.is_empty() {
        needed.push((Role::Slip, ""));
    }
    let given = |role, answer| fields.iter().any(|field| field.role == role && field.answer == answer);
    let (role, answer) = needed.into_iter().find(|(role, answer)| !given(*role, *answer))?;
    Some([role.name(), if answer.is_empty() { "" } else { " " }, answer, ":"].concat())
}

//! A lesson's script: scenario text, divided into beats by lines in square brackets.

use super::error::keyword;
use super::{Beat, Cause, Conditions, Kind, LessonError, Run, numbered_lines, split_word};
use crate::keyword::{Keyword, keywords};
use crate::playback::Playback;
use crate::scenario::{self, Problem, Scenario};
use crate::writes::Writes;

keywords! {
    enum Directive {
        Beat = "beat",
        Page = "page",
        OnCall = "on-call",
        Emails = "emails",
        Additions = "additions",
        Goal = "goal",
        Always = "always",
        Answer = "answer",
        Offer = "offer",
        Steps = "steps",
        Beside = "beside",
    }
}

/// The scenario that a line belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Situation,
    Answer(usize),
    Offer,
    Steps,
    Beside,
}

/// A beat whose scenario lines are not yet read.
struct Draft<'a> {
    beat: Beat,
    section: Section,
    lines: Vec<(Section, usize, &'a str)>,
    seen: Vec<Directive>,
}

pub(super) fn parse(text: &str) -> Result<Vec<Beat>, LessonError> {
    let mut drafts = Vec::new();
    for (line, content) in numbered_lines(text).filter(|(_, content)| !content.starts_with('#')) {
        read_line(&mut drafts, line, content).map_err(|cause| LessonError::at(line, cause))?;
    }
    if drafts.is_empty() {
        return Err(LessonError::at(1, no_beat()));
    }
    let mut beats = Vec::new();
    for draft in drafts {
        beats.push(draft.finish()?);
    }
    Ok(beats)
}

fn no_beat() -> Cause {
    Cause::Missing("[beat NAME]".into())
}

fn read_line<'a>(drafts: &mut Vec<Draft<'a>>, line: usize, content: &'a str) -> Result<(), Cause> {
    let Some(bracketed) = content.strip_prefix('[') else {
        let draft = drafts.last_mut().filter(|draft| draft.beat.kind != Kind::Page).ok_or_else(no_beat)?;
        draft.lines.push((draft.section, line, content));
        return Ok(());
    };
    let closed =
        bracketed.split_once(']').filter(|(_, tail)| tail.is_empty() || tail.trim().starts_with('#'));
    let (word, rest) = split_word(closed.ok_or(Problem::Usage("[DIRECTIVE …]"))?.0.trim());
    let directive = keyword("[…]", word)?;
    let kind = match directive {
        Directive::Beat => Kind::Walk,
        Directive::Page => Kind::Page,
        _ => return drafts.last_mut().ok_or_else(no_beat)?.direct(directive, rest),
    };
    if drafts.iter().any(|draft| draft.beat.name == rest) {
        return Err(Cause::Repeated(rest.into()));
    }
    let beat = Beat { name: name(rest, "[beat lower-case-name]")?, line, kind, ..Beat::default() };
    drafts.push(Draft { beat, section: Section::Situation, lines: Vec::new(), seen: Vec::new() });
    Ok(())
}

/// Names go into links and stored progress, so they are kept plain.
fn name(word: &str, usage: &'static str) -> Result<String, Problem> {
    let plain = word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if plain && !word.is_empty() { Ok(word.into()) } else { Err(Problem::Usage(usage)) }
}

impl Draft<'_> {
    fn direct(&mut self, directive: Directive, rest: &str) -> Result<(), Cause> {
        if directive != Directive::Answer && self.seen.contains(&directive) {
            return Err(Cause::Repeated(directive.name().into()));
        }
        let before_steps = !self.seen.contains(&Directive::Steps);
        self.seen.push(directive);
        let beat = &mut self.beat;
        match (directive, beat.kind) {
            (_, Kind::Page) => return Err(Cause::Misplaced(directive.name())),
            (Directive::Goal, _) => beat.goal = Conditions::parse(rest)?,
            (Directive::Always, _) => beat.always = Conditions::parse(rest)?,
            (Directive::Answer, Kind::Walk | Kind::Question) if before_steps => self.answer(rest)?,
            _ if !rest.is_empty() => return Err(Cause::Misplaced(directive.name())),
            (Directive::OnCall, _) => beat.on_call = true,
            (Directive::Emails, _) if beat.writes == Writes::Rows => beat.writes = Writes::Emails,
            (Directive::Additions, _) if beat.writes == Writes::Rows => beat.writes = Writes::Additions,
            (Directive::Offer, Kind::Walk) => (beat.kind, self.section) = (Kind::Task, Section::Offer),
            (Directive::Steps, _) => self.section = Section::Steps,
            (Directive::Beside, _) => self.section = Section::Beside,
            _ => return Err(Cause::Misplaced(directive.name())),
        }
        Ok(())
    }

    fn answer(&mut self, rest: &str) -> Result<(), Cause> {
        const USAGE: &str = "[answer lower-case-name means READING=VALUE …]";
        let (word, rest) = split_word(rest);
        let claim = match split_word(rest) {
            ("", _) => Conditions::default(),
            ("means", conditions) => Conditions::parse(conditions)?,
            _ => return Err(Problem::Usage(USAGE).into()),
        };
        if self.beat.runs.iter().any(|run| run.answer == word) {
            return Err(Cause::Repeated(word.into()));
        }
        (self.beat.kind, self.section) = (Kind::Question, Section::Answer(self.beat.runs.len()));
        self.beat.runs.push(Run { answer: name(word, USAGE)?, claim, scenario: Scenario::default() });
        Ok(())
    }

    /// Reads these sections as one scenario. Blank lines stand for the rest, so that errors name the file's lines.
    fn scenario(&self, sections: &[Section]) -> Result<Scenario, scenario::Error> {
        let (mut text, mut line) = (String::new(), 1);
        for (_, number, content) in self.lines.iter().filter(|(section, ..)| sections.contains(section)) {
            while line < *number {
                text.push('\n');
                line += 1;
            }
            text.push_str(content);
        }
        scenario::parse(&text)
    }

    fn finish(mut self) -> Result<Beat, LessonError> {
        if self.beat.runs.is_empty() {
            self.beat.runs.push(Run::default());
        }
        let situation = self.scenario(&[Section::Situation])?;
        self.beat.given = situation.steps.len();
        self.beat.offered =
            self.scenario(&[Section::Offer])?.steps.into_iter().map(|entry| entry.step).collect();
        if self.seen.contains(&Directive::Beside) {
            let beside = self.scenario(&[Section::Beside])?;
            Playback::visit(&beside, &mut |_| {})?;
            self.beat.beside = Some(beside);
        }

        let mut right_runs = 0;
        for index in 0..self.beat.runs.len() {
            let scenario = self.scenario(&[Section::Situation, Section::Answer(index), Section::Steps])?;
            let end = Playback::visit(&scenario, &mut |_| {})?;
            if self.beat.kind != Kind::Page && end.at == self.beat.given {
                return Err(LessonError::at(self.beat.line, Cause::Missing("[steps]".into())));
            }
            let (beat, readings) = (&mut self.beat, end.readings());
            if beat.goal.hold(&readings) && beat.runs[index].claim.hold(&readings) {
                beat.right = index;
                right_runs += 1;
            }
            beat.runs[index].scenario = scenario;
        }
        let cause = match self.beat.kind {
            Kind::Task if self.beat.goal.is_empty() => Cause::Missing("[goal …]".into()),
            _ if right_runs != 1 => Cause::RightAnswers(right_runs),
            _ => return Ok(self.beat),
        };
        Err(LessonError::at(self.beat.line, cause))
    }
}

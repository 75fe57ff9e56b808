//! Ties the prose to the model. In English each number carries a tag, as in `43{position}`, that must
//! hold when the learner reads it; a translation must use the same numbers.

use std::collections::BTreeSet;

use super::{Finding, moments};
use crate::keyword::Keyword;
use crate::lesson::prose::{Field, Role};
use crate::lesson::{Beat, Run};
use crate::model::{EntryKind, Offset, OffsetSet, Span};
use crate::playback::Playback;
use crate::readings::{Reading, Value};
use crate::text::Lang;
use crate::view::lesson_markup::{self, Style};

/// A number or a range, as the prose writes it.
struct Mention<'a> {
    written: &'a str,
    tag: Option<&'a str>,
}

pub(super) fn findings(beat: &Beat) -> Vec<Finding> {
    let mut findings = Vec::new();
    for field in beat.fields(Lang::En) {
        for mention in mentions(&without_addresses(&field.text)) {
            if let Err(message) = verify(beat, field, &mention) {
                findings.push(Finding { file: Lang::En.name(), line: field.line, message });
            }
        }
    }
    for lang in &Lang::ALL[1..] {
        findings.extend(translation_findings(beat, *lang));
    }
    findings
}

fn translation_findings(beat: &Beat, lang: Lang) -> Vec<Finding> {
    let numbers = |lang, like: &Field| {
        let mut numbers = BTreeSet::new();
        for field in beat.fields(lang).iter().filter(|field| same_place(field, like)) {
            let text = without_addresses(&field.text);
            numbers.extend(mentions(&text).iter().map(|mention| mention.written.to_owned()));
        }
        Vec::from_iter(numbers).join(", ")
    };
    let count = |lang, like: &Field| beat.fields(lang).iter().filter(|field| same_place(field, like)).count();
    let mut findings = Vec::new();
    for (file, other) in [(lang, Lang::En), (Lang::En, lang)] {
        for field in beat.fields(file) {
            let (here, there) = (numbers(file, field), numbers(other, field));
            let message = if count(file, field) > count(other, field) {
                format!("{}.txt has fewer “{}” lines in this beat.", other.name(), field.role.name())
            } else if file == lang && here != there {
                format!("This has the numbers [{here}], but the English has [{there}].")
            } else {
                continue;
            };
            findings.push(Finding { file: file.name(), line: field.line, message });
        }
    }
    findings
}

fn same_place(a: &Field, b: &Field) -> bool {
    a.role == b.role && a.answer == b.answer
}

/// The digits in a link's address are not the prose's.
fn without_addresses(text: &str) -> String {
    let addresses = lesson_markup::spans(text).into_iter().filter_map(|span| match span.style {
        Style::Link(address) => Some(address),
        _ => None,
    });
    addresses.fold(text.to_owned(), |text, address| text.replace(&address, ""))
}

fn mentions(mut text: &str) -> Vec<Mention<'_>> {
    let mut mentions = Vec::new();
    while let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
        text = &text[start..];
        let length = text.find(|c: char| !c.is_ascii_digit() && !"–.".contains(c)).unwrap_or(text.len());
        let written = text[..length].trim_end_matches(['–', '.']);
        text = &text[written.len()..];
        let tag = text.strip_prefix('{').and_then(|rest| rest.split_once('}')).map(|(tag, _)| tag);
        mentions.push(Mention { written, tag });
    }
    mentions
}

fn verify(beat: &Beat, field: &Field, mention: &Mention) -> Result<(), String> {
    let written = mention.written;
    if mention.tag == Some("fixed") {
        return Ok(());
    }
    let (first, last) = written.split_once('–').unwrap_or((written, written));
    let span = match (first.parse().map(Offset), last.parse().map(Offset)) {
        (Ok(first), Ok(last)) if first <= last && last <= Offset::MAX => Span::new(first, last.next()),
        _ => return Err(format!("{written} is not a number or a range that the model can give.")),
    };
    let mut runs = beat.runs.iter().filter(|run| field.answer.is_empty() || run.answer == field.answer);
    let Some(tag) = mention.tag else {
        return match field.role {
            Role::Answer if runs.any(|run| is_in_answer(beat, run, span)) => Ok(()),
            Role::Answer => Err(format!("{written} is not in this answer's script. Correct it, or tag it.")),
            _ => Err(format!("{written} has no tag. Say what it is, as in {written}{{position}}.")),
        };
    };
    let tag =
        Tag::parse(tag).ok_or(format!("{{{tag}}} is not a tag. docs/writing-lessons.md lists them."))?;
    if runs.all(|run| tag.holds(beat, run, field.role, span)) {
        Ok(())
    } else {
        Err(format!("The model does not agree with {written}{{{}}}.", mention.tag.unwrap_or_default()))
    }
}

/// Whether the answer's claim, or one of the steps that only it takes, has this number.
fn is_in_answer(beat: &Beat, run: &Run, span: Span) -> bool {
    let is_shared =
        |line| beat.runs.iter().all(|run| run.scenario.steps.iter().any(|entry| entry.line == line));
    let mut own_steps = run.scenario.steps.iter().filter(|entry| !is_shared(entry.line));
    let number = span.start.to_string();
    run.claim.values().any(|value| has(value, span))
        || own_steps
            .any(|entry| span.len() == 1 && entry.step.to_string().split(' ').any(|word| word == number))
}

fn has(value: &Value, span: Span) -> bool {
    match value {
        Value::Number(number) => span.len() == 1 && *number == Some(span.start.0 as i64),
        Value::Offsets(offsets) => offsets.first_missing(span).is_none(),
        Value::Flag(_) => false,
    }
}

/// `[beside] [was|will] [count] FACT`.
struct Tag {
    beside: bool,
    was: bool,
    will: bool,
    count: bool,
    fact: Fact,
}

#[derive(Clone, Copy)]
enum Fact {
    Reading(Reading),
    Hand,
    Written,
    Log,
    Marker,
    Aborted,
}

impl Tag {
    fn parse(text: &str) -> Option<Tag> {
        let mut words = text.split(' ').peekable();
        let [beside, was, will, count] =
            ["beside", "was", "will", "count"].map(|modifier| words.next_if_eq(&modifier).is_some());
        let fact = match words.next()? {
            "hand" => Fact::Hand,
            "written" => Fact::Written,
            "log" => Fact::Log,
            "marker" => Fact::Marker,
            "aborted" => Fact::Aborted,
            name => Fact::Reading(Reading::from_name(name)?),
        };
        words.next().is_none().then_some(Tag { beside, was, will, count, fact })
    }

    fn holds(&self, beat: &Beat, run: &Run, role: Role, span: Span) -> bool {
        let scenario = if self.beside { beat.beside.as_ref() } else { Some(&run.scenario) };
        let Some(moments) = scenario.map(moments) else { return false };
        let (start, end) = (if self.beside { 0 } else { beat.given }, moments.len() - 1);
        let now = if matches!(role, Role::Why | Role::After) { end } else { start };
        let (first, last) = (if self.was { 0 } else { now }, if self.will { end } else { now });
        moments[first..=last].iter().any(|moment| match (self.fact.value(moment), self.count) {
            (Value::Offsets(offsets), true) => has(&Value::Number(Some(offsets.len() as i64)), span),
            (value, counted) => !counted && has(&value, span),
        })
    }
}

impl Fact {
    fn value(self, moment: &Playback) -> Value {
        let (world, log) = (&moment.world, moment.world.log());
        Value::Offsets(match self {
            Fact::Reading(reading) => return moment.readings().get(reading),
            Fact::Hand => world.in_hand(),
            Fact::Written => world.sink().written.clone(),
            Fact::Log => log.live().within(Span::onward(log.start())),
            Fact::Aborted => log.aborted().clone(),
            Fact::Marker => {
                let mut markers = OffsetSet::default();
                for offset in log.history().iter() {
                    if matches!(log.kind(offset), Some(EntryKind::CommitMarker | EntryKind::AbortMarker)) {
                        markers.insert(offset);
                    }
                }
                markers
            }
        })
    }
}

//! What a trainer sees when a lesson's files are wrong. Each test spoils one thing in a sound lesson.

use offset_lab::lesson::{Lesson, check};
use offset_lab::text::Lang;
use offset_lab::view::lesson_error;
use offset_lab::view::lesson_markup::{Style, spans};

const SCRIPT: &str = "\
[beat guess]
committed=42
poll
[answer stays means committed=42]
[answer moves means committed=43]
[steps]
write
expect rows=3

[beat try]
committed=42
[goal committed=43]
[always at-risk=none]
[offer]
poll
write
commit
[steps]
poll
write
commit
";

const PROSE: &str = "\
# A lesson
## guess
title: Guess
text: 42{hand} is in hand.
question: What is committed after the write?
answer stays: 42
why stays: 40–42{written} are written, and 42{was hand} has left memory.
answer moves: 43
why moves: 43{position} is the position; 7{count pending} records wait.
## try
title: Try
hint: Write first.
slip: Too early.
after: Done.
";

/// Everything that is reported once `from` is replaced by `to` in the named files.
fn report(files: &[&str], from: &str, to: &str) -> String {
    let [script, en, vi] = [("script", SCRIPT), ("en", PROSE), ("vi", PROSE)].map(|(file, text)| {
        assert!(!files.contains(&file) || text.contains(from), "{file} has no {from}");
        if files.contains(&file) { text.replacen(from, to, 1) } else { text.to_owned() }
    });
    match Lesson::parse(&script, &[&en, &vi]) {
        Err(error) => lesson_error::describe(Lang::En, "x", &error),
        Ok(lesson) => check::findings(&lesson)
            .iter()
            .map(|finding| format!("{}.txt: Line {}: {}\n", finding.file, finding.line, finding.message))
            .collect(),
    }
}

fn assert_reports(files: &[&str], cases: &[(&str, &str, &str)]) {
    for (from, to, expected) in cases {
        let report = report(files, from, to);
        let place = format!("{}.txt: {expected}", files[0]);
        assert!(report.contains(&place), "{from:?} -> {to:?}\n  wanted: {place}\n  got: {report}");
    }
}

#[test]
fn the_sound_lesson_has_nothing_to_report() {
    assert_eq!(report(&[], "", ""), "");
    assert_eq!(report(&["script"], "[steps]\n", "  [Steps] # the learner's\r\n"), "");
}

#[test]
fn a_mistake_in_the_script_names_its_line_and_cause() {
    assert_reports(
        &["script"],
        &[
            ("[beat guess]\n", "", "Line 1: “[beat NAME]” is missing"),
            ("[beat guess]", "[beat My Guess]", "Line 1: Write this as: [beat lower-case-name]"),
            ("[beat try]", "[beat guess]", "Line 10: guess is given twice"),
            ("[steps]", "[steps", "Line 6: Write this as: [DIRECTIVE"),
            ("[steps]", "[stesp]", "Line 6: “stesp” is not a value of […]. Did you mean “steps”?"),
            ("[steps]", "[offer]", "Line 6: [offer] does not fit here"),
            ("expect rows=3", "[answer late]", "Line 8: [answer] does not fit here"),
            ("[answer moves", "[answer stays", "Line 5: stays is given twice"),
            ("means committed=43", "means comitted=43", "Line 5: “comitted” is not a value of READING"),
            ("means committed=43", "means committed=x", "Line 5: “x” is not an offset"),
            ("write\nexpect", "wirte\nexpect", "Line 7: “wirte” is not a step"),
            ("write\nexpect", "write 45\nexpect", "Line 7: Consumer A does not have 45 in hand"),
            ("[steps]\nwrite\n", "", "Line 1: “[steps]” is missing"),
            ("[goal committed=43]\n", "", "Line 10: “[goal …]” is missing"),
            ("expect rows=3", "expect rows=4", "Line 8: Expected rows=4, but it is 3"),
        ],
    );
}

#[test]
fn the_model_must_find_exactly_one_answer_right() {
    let expected = "Line 1: Exactly one answer or solution must meet its conditions, but";
    assert_reports(
        &["script"],
        &[
            ("means committed=42", "means committed=41", &format!("{expected} 0 do")),
            ("means committed=43", "means lost=none", &format!("{expected} 2 do")),
        ],
    );
}

#[test]
fn a_task_must_start_unsolved_and_have_an_honest_par() {
    assert_reports(
        &["script"],
        &[
            ("[goal committed=43]", "[goal lost=none]", "Line 10: The goal already holds"),
            ("[goal committed=43]", "[goal committed=44]", "Line 10: Exactly one answer or solution"),
            ("[offer]\npoll\n", "[offer]\n", "Line 10: The solution uses “poll”"),
            ("[always at-risk=none]\n", "", "Line 10: A shorter solution exists: poll; commit."),
            ("[always at-risk=none]", "[always rows=2]", "Line 10: The solution breaks the [always] rule"),
        ],
    );
}

#[test]
fn a_mistake_in_the_prose_names_its_language_line_and_cause() {
    assert_reports(
        &["vi"],
        &[
            ("## guess\n", "", "Line 2: “## BEAT” is missing"),
            ("## try", "## tyr", "Line 10: The script has no “tyr”"),
            ("## try", "## guess", "Line 10: guess is given twice"),
            ("title: Guess", "titel: Guess", "Line 3: “titel” is not a value of FIELD"),
            ("title: Guess", "Guess", "Line 3: Write this as: FIELD: TEXT"),
            ("why moves", "why mvoes", "Line 9: The script has no “mvoes”"),
            ("why moves", "why stays", "Line 2: “why moves:” is missing"),
            ("slip: Too early.\n", "", "Line 10: “slip:” is missing"),
            ("42{hand}", "24", "Line 4: This has the numbers [24], but the English has [42]"),
            ("after: Done.", "after: Done.\nafter: More.", "Line 14: en.txt has fewer “after” lines"),
        ],
    );
}

#[test]
fn every_number_in_the_prose_must_agree_with_the_model() {
    assert_reports(
        &["en", "vi"],
        &[
            ("42{hand}", "42", "Line 4: 42 has no tag"),
            ("42{hand}", "42{hnad}", "Line 4: {hnad} is not a tag"),
            ("42{hand}", "43{hand}", "Line 4: The model does not agree with 43{hand}"),
            ("42{hand}", "42{written}", "Line 4: The model does not agree"),
            ("42{hand}", "42{beside hand}", "Line 4: The model does not agree"),
            ("42{was hand}", "42{hand}", "Line 7: The model does not agree"),
            ("40–42", "40–43", "Line 7: The model does not agree"),
            ("40–42", "42–40", "Line 7: 42–40 is not a number or a range"),
            ("7{count", "8{count", "Line 9: The model does not agree"),
            ("answer moves: 43", "answer moves: 42", "Line 8: 42 is not in this answer's script"),
        ],
    );
}

#[test]
fn no_damage_to_a_lesson_causes_a_panic() {
    const PIECES: [&str; 12] =
        ["[", "]", "\n", ":", "{", "}", "–", "é", "9999999999999999999", "=", "**", " "];
    let mut rng = fastrand::Rng::with_seed(3);
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..1500 {
        let mut files = [SCRIPT, PROSE, PROSE].map(str::to_owned);
        let file = &mut files[rng.usize(..3)];
        let start = file.floor_char_boundary(rng.usize(..file.len()));
        let end = file.floor_char_boundary(start + rng.usize(..20));
        file.replace_range(start..end, PIECES[rng.usize(..PIECES.len())]);
        match Lesson::parse(&files[0], &[&files[1], &files[2]]) {
            Ok(lesson) => accepted += usize::from(check::findings(&lesson).is_empty()),
            Err(error) => refused += usize::from(error.line > 0),
        }
    }
    assert!(accepted > 10 && refused > 500, "{accepted} accepted, {refused} refused");
}

#[test]
fn markup_is_read_and_tags_are_dropped() {
    let read = |text| spans(text).into_iter().map(|span| (span.style, span.text)).collect::<Vec<_>>();
    assert_eq!(
        read("**Lag** 8{lag} `a{b}`[docs](https://x.test)"),
        [
            (Style::Strong, "Lag".into()),
            (Style::Plain, " 8 ".into()),
            (Style::Code, "a{b}".into()),
            (Style::Link("https://x.test".into()), "docs".into()),
        ]
    );
    for plain in ["**chưa đóng", "[notes](notes.html)", "a ` b"] {
        assert_eq!(read(plain), [(Style::Plain, plain.into())]);
    }
}

#[test]
fn the_manuals_example_is_a_sound_lesson() {
    let manual = include_str!("../docs/writing-lessons.md");
    let blocks: Vec<&str> =
        manual.split("```text\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let lesson = Lesson::parse(blocks[0], &[blocks[1], blocks[1]]).unwrap();
    assert_eq!(check::findings(&lesson), []);
}

use offset_lab::scenario::{self, MAX_STEPS, MAX_TEXT_BYTES, SettingKey, edit};
use offset_lab::text::Lang;
use offset_lab::view::problem;

use crate::{parsed, text};

const CLEAN: &str = "log-start=40; written=40,43-45; max.poll.records=9; auto.offset.reset=earliest; poll; \
    write 41,46-47; dead-letter 42; B: start enable.auto.commit=true max.poll.records=2; B: commit safe; \
    txn produce 2 event=e42; reset-offsets latest; expect lag=-2 at-risk=41,43-45 refused=no position=none; ask lost";

#[test]
fn text_as_people_type_it_means_the_same() {
    let clean = text(CLEAN);
    type Habit = fn(&str) -> String;
    let habits: [(&str, Habit); 13] = [
        ("capitals", str::to_uppercase),
        ("CRLF", |text| text.replace('\n', "\r\n")),
        ("CR", |text| text.replace('\n', "\r")),
        ("BOM", |text| format!("\u{feff}{text}")),
        ("indentation", |text| text.replace('\n', " \n\t  ")),
        ("tabs", |text| text.replace(' ', "\t")),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}\u{202f}")),
        ("zero-width spaces", |text| text.replace(' ', "\u{200b} ")),
        ("spaced signs", |text| {
            text.replace('=', " = ").replace(',', " , ").replace('-', " - ").replace(':', " :")
        }),
        ("spaces for commas", |text| text.replace(',', " ")),
        ("en dashes", |text| text.replace('-', "–")),
        ("comments", |text| text.replace('\n', " # poll, lag=3\n")),
        ("tight prefix", |text| text.replace("B: ", "b:").replace("\npoll", "\nA: poll")),
    ];
    for (name, habit) in habits {
        assert_eq!(scenario::parse(&habit(&clean)), Ok(parsed(CLEAN)), "{name}");
    }
}

#[test]
fn a_note_is_taken_as_typed() {
    let scenario = parsed("poll; NOTE\u{a0} #1, a = b – <i>x</i> \u{1b}[0m; note: second");
    assert_eq!(scenario.notes(1), ["#1, a = b – <i>x</i> [0m", "second"]);
    assert_eq!(scenario.steps.len(), 1);
}

#[test]
fn errors_name_the_line_the_cause_and_the_way_out() {
    let cases = [
        ("poll; comit", "Line 2: “comit” is not a step. Did you mean “commit”?"),
        (
            "max_poll_records=2",
            "Line 1: “max_poll_records” is not a setting. Did you mean “max.poll.records”?",
        ),
        ("poll; expect lgo-end=1", "Line 2: “lgo-end” is not a reading. Did you mean “log-end”?"),
        ("sink=kafka", "Line 1: “kafka” is not a value of sink. Use one of: insert, upsert, offset-in-sink."),
        ("records=1; #; Records=2", "Line 3: records is given twice. Keep one of them."),
        (
            "poll; lang=vi",
            "Line 2: lang is a setting, and settings go before the first step. Move this line up.",
        ),
        ("records=1 sink=upsert", "Line 1: Put each setting on a line of its own."),
        ("committed: 42", "Line 1: committed is a setting. Write it as committed=VALUE."),
        (
            "auto.offset.reset=by_duration:PT1H",
            "Line 1: Kafka has by_duration, but this model has no clock. Use latest, earliest or none.",
        ),
        ("C: poll", "Line 1: There is no consumer “C”. The group has A and B."),
        ("B: compact", "Line 1: “compact” is not something a consumer does. Remove the prefix."),
        ("poll 3", "Line 1: Write this as: poll"),
        ("commit 1,000", "Line 1: Write this as: commit [N|safe]"),
        ("produce key=", "Line 1: Write this as: produce [N] [key=K] [event=E]"),
        ("seek 4.5", "Line 1: “4.5” is not an offset. Use a whole number, such as 42."),
        ("commit -1", "Line 1: “-1” is negative, and offsets start at 0."),
        ("committed = –1", "Line 1: “-1” is negative, and offsets start at 0."),
        ("seek 9007199254740992", "Line 1: “9007199254740992” is past the largest offset, 9007199254740991."),
        ("write 45-43", "Line 1: The range 45-43 runs backwards. Write 43-45."),
        ("records=10001", "Line 1: “10001” is out of range. Use a whole number from 0 to 10000."),
        ("max.poll.records=0", "Line 1: “0” is out of range. Use a whole number from 1 to 2147483647."),
        (
            "#; written=42; records=2",
            "Line 2: written names 42, which is not in the log. Change written, log-start or records.",
        ),
        (
            "log-start=9007199254740991",
            "Line 1: The log would end past the largest offset, 9007199254740991. Lower log-start.",
        ),
    ];
    for (lines, message) in cases {
        assert_eq!(problem::error(Lang::En, &scenario::parse(&text(lines)).unwrap_err()), message);
    }
}

#[test]
fn start_changes_only_the_dotted_settings() {
    let error = scenario::parse("crash\nstart sink=upsert").unwrap_err();
    assert!(problem::error(Lang::En, &error).contains("Use one of: max.poll.records, enable.auto.commit,"));
}

#[test]
fn the_limits_are_exact() {
    let steps = "poll\nnote not a step\n".repeat(MAX_STEPS);
    assert_eq!(scenario::parse(&steps).unwrap().steps.len(), MAX_STEPS);
    let error = scenario::parse(&(steps + "poll")).unwrap_err();
    assert_eq!(problem::error(Lang::En, &error), "Line 20001: A scenario can have at most 10,000 steps.");

    assert!(scenario::parse(&"#".repeat(MAX_TEXT_BYTES)).is_ok());
    assert_eq!(
        scenario::parse(&"#".repeat(MAX_TEXT_BYTES + 1)).unwrap_err().problem,
        scenario::Problem::TooLarge
    );
}

#[test]
fn changing_a_setting_keeps_the_authors_text() {
    let set = |lines, key, value| edit::with_setting(&text(lines), key, value).replace('\n', "; ");
    assert_eq!(
        set("# Why; SINK = insert # for now; ; poll", SettingKey::Sink, "upsert"),
        "# Why; sink=upsert # for now; ; poll"
    );
    assert_eq!(
        set("# Why; records=3; ; poll", SettingKey::Sink, "upsert"),
        "# Why; records=3; sink=upsert; ; poll"
    );
    assert_eq!(set("# Why; poll", SettingKey::Sink, "upsert"), "# Why; sink=upsert; poll");
    assert_eq!(set("records=3; poll", SettingKey::Records, " "), "poll");
    assert_eq!(
        set("B:start max.poll.records=2", SettingKey::MaxPollRecords, "3"),
        "max.poll.records=3; B:start max.poll.records=2"
    );
}

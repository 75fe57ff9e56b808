//! Seeded scenarios and seeded damage, written as text so that they share no code with the printer.

use fastrand::Rng;
use offset_lab::model::World;
use offset_lab::scenario::{self, parse_step};

const SETTINGS: [&[&str]; 11] = [
    &["records=0", "records=3", "records=6"],
    &["committed=none", "committed=38", "committed=41", "committed=42", "committed=60"],
    &["consumer=stopped"],
    &["client=librdkafka"],
    &["sink=upsert", "sink=offset-in-sink"],
    &["lang=vi", "theme=dark", "controls=poll,write", "controls=none", "at=2"],
    &["max.poll.records=2", "max.poll.records=5"],
    &["enable.auto.commit=true"],
    &["enable.auto.offset.store=false"],
    &["auto.offset.reset=earliest", "auto.offset.reset=none"],
    &["isolation.level=read_committed", "isolation.level=read_uncommitted"],
];

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

pub fn step(rng: &mut Rng) -> String {
    let consumer = "poll;poll;poll;poll;write;write;write;write #;write #,#;fail;dead-letter;commit;commit #;\
        commit safe;store;store #;tick;tick;seek #;evict;crash;close;start;start;start OPTION";
    let other = "produce;produce 2 key=a;produce key=b event=e#;produce event=x;txn produce key=a;\
        txn produce 2;txn produce event=e#;txn commit;txn abort;delete-before #;compact;reset-offsets #;\
        reset-offsets earliest;reset-offsets latest;expire-commit";
    let (prefix, forms) = match rng.u8(..10) {
        0..6 => ("", consumer),
        6..8 => ("B: ", consumer),
        _ => ("", other),
    };
    let option = SETTINGS[rng.usize(6..SETTINGS.len())];
    let mut step = pick(rng, &forms.split(';').collect::<Vec<_>>()).replace("OPTION", pick(rng, option));
    while step.contains('#') {
        step = step.replacen('#', &rng.u64(38..52).to_string(), 1);
    }
    prefix.to_owned() + &step
}

/// A scenario whose steps are all possible.
pub fn scenario(rng: &mut Rng, steps: usize) -> String {
    let mut text = String::new();
    for choices in SETTINGS {
        if rng.bool() {
            text += &format!("{}\n", pick(rng, choices));
        }
    }
    let mut world = World::new(&scenario::parse(&text).unwrap().settings);
    let mut taken = 0;
    while taken < steps {
        let line = step(rng);
        if world.apply(&parse_step(&line).unwrap(), &mut Vec::new()).is_ok() {
            let remarks = [
                "",
                "",
                "",
                "",
                "\nnote a; b & <c> #1 100% + đã ghi",
                "\nask lost",
                "\nexpect lag=-2 lost=41,43-45",
            ];
            text += &format!("{line}{}\n", pick(rng, &remarks));
            taken += 1;
        }
    }
    text
}

/// Cuts, repeats and sprinkles `text` with what parsers trip on.
pub fn damage(rng: &mut Rng, text: &str) -> String {
    const SPRINKLES: &[&str] = &[
        "-",
        "=",
        ",",
        ":",
        "#",
        ";",
        "&",
        "%",
        "%E1",
        "+",
        " ",
        "\n",
        "\r",
        "\0",
        "\u{feff}",
        "\u{a0}",
        "–",
        "ệ",
        "😀",
        "none",
        "0",
        "9007199254740991",
        "18446744073709551616",
        "10000",
        "B:",
        "note",
        "expect",
        "log-start=",
        "written=",
        "key=",
        "event=e",
        "txn ",
        "v=",
        "s=",
        "lesson=",
        "check=",
    ];
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..5) {
        let from = rng.usize(..=chars.len());
        let to = (from + rng.usize(..8)).min(chars.len());
        let replacement: Vec<char> = match rng.u8(..4) {
            0 => Vec::new(),
            1 => chars[from..to].repeat(2),
            _ => pick(rng, SPRINKLES).chars().collect(),
        };
        chars.splice(from..if rng.bool() { to } else { from }, replacement);
    }
    chars.into_iter().collect()
}

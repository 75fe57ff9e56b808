//! A spec's choices: reading them, changing them, and which one an error is laid to.

use offset_lab::check::{BadChoice, Choice, Harm};
use offset_lab::keyword::Keyword;

use super::spec;

#[test]
fn each_choice_reads_back_as_it_was_set() {
    let base = spec("librdkafka-defaults");
    for &choice in Choice::ALL {
        for value in choice.values() {
            assert_eq!(base.with(&[(choice, value)]).unwrap().get(choice), *value, "{choice:?}");
        }
    }
}

#[test]
fn the_single_changes_are_every_other_value_of_each_choice_of_the_loop() {
    let base = spec("java-defaults");
    let mut changed = Vec::new();
    for change in base.single_changes() {
        let words = format!("{}={}", change.choice.name(), change.spec.get(change.choice));
        assert_eq!(change.spec, spec(&format!("java-defaults {words}")));
        changed.push(words);
    }
    // Java has no store-after-write.
    assert_eq!(
        changed.join(" "),
        "commit=before-write commit=after-each commit=after-batch commit=highest-finished commit=safe \
         on-error=carry-on on-error=seek-back on-error=dead-letter sink=upsert sink=offset-in-sink \
         workers=2 workers=3 workers=4 client=librdkafka"
    );
}

#[test]
fn an_error_blames_only_the_choices_that_have_a_part_in_it() {
    let blamed = |choice, value| -> Vec<Choice> {
        let bad: BadChoice = spec("java-defaults").with(&[(choice, value)]).unwrap_err();
        Choice::ALL.iter().copied().filter(|choice| bad.blames(*choice)).collect()
    };
    assert_eq!(blamed(Choice::Workers, "5"), [Choice::Workers]);
    assert_eq!(blamed(Choice::Commit, "store-after-write"), [Choice::Client, Choice::Commit]);
}

#[test]
fn each_harm_is_the_others_other() {
    assert_eq!([Harm::Loss, Harm::Duplication].map(Harm::other), [Harm::Duplication, Harm::Loss]);
}

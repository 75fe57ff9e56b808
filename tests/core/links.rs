//! Links of format 1. These strings stand for links in people's documents: never change one.

use offset_lab::scenario::link::{Damage, Link, Route};
use offset_lab::scenario::{Controls, DisplayOptions, StepName, Theme};
use offset_lab::text::Lang;

#[test]
fn format_1_reads_and_writes() {
    let display = DisplayOptions {
        lang: Some(Lang::Vi),
        theme: Some(Theme::Dark),
        controls: Some(Controls::Only(vec![StepName::Poll, StepName::Crash])),
        at: Some(1),
    };
    let cases = [
        (
            "#v=1&lang=vi&theme=dark&controls=poll%2Ccrash&at=1&s=committed%3D42;;B%3A+start;note+%C4%91%C3%A3%3B+%26",
            Link { route: Route::Scenario("committed=42\n\nB: start\nnote đã; &".into()), display },
        ),
        (
            "#v=1&lesson=lag&beat=markers",
            Link {
                route: Route::Lesson { slug: "lag".into(), beat: Some("markers".into()) },
                ..Link::default()
            },
        ),
        (
            "#v=1&check=thread-pool&sink=upsert",
            Link {
                route: Route::Check {
                    preset: "thread-pool".into(),
                    choices: vec![("sink".into(), "upsert".into())],
                },
                ..Link::default()
            },
        ),
    ];
    for (fragment, link) in cases {
        assert_eq!(link.fragment(), fragment);
        assert_eq!(Link::parse(fragment), (link, None));
    }
}

#[test]
fn a_link_typed_by_hand_works() {
    let (link, damage) = Link::parse("s=committed=42;write%2042,43&v=1&lang=VI");
    assert_eq!(
        (link.route, link.display.lang, damage),
        (Route::Scenario("committed=42\nwrite 42,43".into()), Some(Lang::Vi), None)
    );
    assert_eq!(Link::parse("#lang=vi").1, None);
    assert_eq!(Link::parse(""), (Link::default(), None));
}

#[test]
fn a_damaged_link_says_so_and_keeps_what_it_can() {
    let scenario = |text: &str| Route::Scenario(text.into());
    let cases = [
        ("#v=1&s=poll;note+%C4%9", scenario("poll\nnote \u{fffd}%9"), Damage::Garbled),
        ("#v=1&s=poll;note+%C4", scenario("poll\nnote \u{fffd}"), Damage::Garbled),
        ("#s=poll", scenario("poll"), Damage::Garbled),
        ("#v=1&amp;s=poll", Route::Home, Damage::Garbled),
        ("#v=", Route::Home, Damage::Garbled),
        ("#v=2&s=poll", Route::Home, Damage::UnknownVersion("2".into())),
        ("#v=1&at=x&s=poll", scenario("poll"), Damage::BadOption("at")),
    ];
    for (fragment, route, damage) in cases {
        let (link, found) = Link::parse(fragment);
        assert_eq!((link.route, found), (route, Some(damage)), "{fragment}");
    }
}

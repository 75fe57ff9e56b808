//! What the Share and Embed dialogs hand out.

use offset_lab::scenario::link::{Link, Route};
use offset_lab::share::{Embed, Published};
use offset_lab::text::Lang;
use pulldown_cmark::{Event, Parser};

fn published() -> Published {
    Published::at("https://docs.example/lab/").unwrap()
}

fn scenario(text: &str) -> Embed<'_> {
    Embed { text, lesson: None, lang: Lang::Vi }
}

#[test]
fn an_address_that_others_cannot_open_is_not_published() {
    let local = [
        "localhost:8080",
        "LOCALHOST.",
        "app.localhost",
        "me@localhost",
        "127.0.0.1",
        "0.0.0.0",
        "[::1]:80",
        "",
        ":80",
    ];
    for host in local {
        assert_eq!(Published::at(&format!("http://{host}/lab/")), None, "{host}");
    }
    for address in
        ["", "docs.example", "file:///lab/offline.html", "javascript://x", "https://a.example/\"><b>"]
    {
        assert_eq!(Published::at(address), None, "{address}");
    }
}

#[test]
fn an_address_is_taken_as_people_paste_it() {
    for (typed, page) in [
        (" https://docs.example ", "https://docs.example/"),
        ("https://docs.example/lab", "https://docs.example/lab/"),
        ("https://docs.example/lab/?a=b#v=1&s=poll", "https://docs.example/lab/"),
        ("https://docs.example/lab/offline.html", "https://docs.example/lab/offline.html"),
        ("https://docs.example/lab/offset-lab.js", "https://docs.example/lab/"),
        ("https://docs.example/lab/embed.html#v=1", "https://docs.example/lab/"),
        ("http://192.168.1.5:8000/", "http://192.168.1.5:8000/"),
        ("https://localhost.example/", "https://localhost.example/"),
    ] {
        assert_eq!(Published::at(typed).unwrap().link(&Link::default()), format!("{page}#v=1"));
    }
}

#[test]
fn the_element_has_no_markup_and_no_blank_line_inside() {
    let expected = r#"<script src="https://docs.example/lab/offset-lab.js"></script>
<offset-lab lang="vi">
  poll
  note &lt;/offset-lab&gt; &amp;amp;
</offset-lab>"#;
    assert_eq!(scenario("poll\n\nnote </offset-lab> &amp;\n").element(&published()), expected);
}

#[test]
fn nothing_in_a_scenario_closes_its_fence() {
    let text = "lang=en\npoll\nnote ```\n````\n<b>\n";
    let fence = scenario(text).markdown();
    let events: Vec<_> = Parser::new(&fence).collect();
    assert!(matches!(&events[..], [Event::Start(_), Event::Text(code), Event::End(_)] if &**code == text));
}

#[test]
fn the_frame_holds_the_scenario_and_the_language() {
    let text = "poll\nnote \"><b> & ; # đã";
    let frame = scenario(text).frame(&published());
    let source = frame.split('"').nth(1).unwrap();
    let (link, damage) = Link::parse(source.strip_prefix("https://docs.example/lab/embed.html").unwrap());
    assert_eq!((link.route, link.display.lang, damage), (Route::Scenario(text.into()), Some(Lang::Vi), None));
}

#[test]
fn a_lesson_is_embedded_by_name_in_every_form() {
    let embed = Embed { lesson: Some("lag"), ..scenario("poll") };
    assert_eq!(embed.markdown(), r#"<offset-lab lang="vi" lesson="lag"></offset-lab>"#);
    assert!(embed.element(&published()).ends_with(&embed.markdown()));
    assert!(embed.frame(&published()).contains("embed.html#v=1&lang=vi&lesson=lag\""));
}

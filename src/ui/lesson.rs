//! One beat of a lesson: its words beside the board. It knows nothing of the URL or of storage.

use yew::Callback;

use super::board;
use super::html::{El, button, div, el, span, styled};
use super::icons::{self, icon};
use crate::board::BoardState;
use crate::lesson::{Course, CourseIntent, Intent, Kind, Phase, Player};
use crate::text::{Arg, Lang};
use crate::view::Tone;
use crate::view::board::{BoardOptions, Parts};
use crate::view::controls::Offer;
use crate::view::lesson::{self, Answer, LessonView};
use crate::view::lesson_markup::{Paragraph, Style};
use crate::writes::Writes;

pub(super) fn beat(
    t: Lang,
    course: &Course,
    player: &Player,
    sandbox_link: Option<&str>,
    send: &Callback<CourseIntent>,
) -> El {
    let view = LessonView::new(t, player);
    let has_board = player.beat().kind != Kind::Page;
    let mut answers = div("answers").fixed("role", "group").fixed("aria-label", t.lesson_answers());
    for (index, each) in view.answers.iter().enumerate() {
        answers.push(answer(t, each, send, index));
    }
    let intro = div("intro")
        .child(eyebrow(t, course, send))
        .child(inline(title(course), &view.title))
        .maybe(block(el("ul"), "li", &view.items))
        .maybe(block(div("prose"), "p", &view.text))
        .maybe(block(div("prose asks"), "p", &view.question))
        .maybe((!view.answers.is_empty()).then_some(answers))
        .maybe(view.cue.as_ref().map(|cue| styled("p", "cue").fixed("role", "status").text(cue)));

    let feedback = view.feedback.as_ref().map(|feedback| {
        let headline = styled("p", "feedback").child(el("strong").text(&feedback.headline)).text(" ");
        inline(headline.fixed("data-tone", feedback.tone.class()), &feedback.text)
    });
    let told = div("prose").fixed("role", "status").maybe(feedback).maybe(block(
        div("prose after"),
        "p",
        &view.after,
    ));
    let mut helps = div("helps");
    for (label, intent) in view.helps {
        helps.push(button("", label, send, CourseIntent::Lesson(intent)));
    }
    // The sandbox knows only rows, and would tell another story.
    let takeover = sandbox_link
        .filter(|_| has_board && view.board.writes == Writes::Rows)
        .map(|link| styled("a", "to-sandbox").attr("href", link).text(t.lesson_to_sandbox()));
    let tools = div("tools").child(told).child(helps).child(way_on(t, course, player, send)).maybe(takeover);

    let stage = has_board.then(|| {
        let to_board = send.reform(|intent| CourseIntent::Lesson(Intent::Board(intent)));
        div("stage")
            .when(player.chosen().is_some(), "data-guided", "")
            .node(board::draw(t, player.board(), &view.board, to_board))
            .maybe(beside(t, player, &view.board))
    });
    div(if has_board { "page lesson" } else { "lesson leaf" })
        .attr("data-beat", &player.beat().name)
        .child(intro)
        .maybe(stage)
        .child(tools)
}

/// A widget is a guest in a page that has its own main heading.
pub(super) fn title(course: &Course) -> El {
    styled(if course.alone { "p" } else { "h1" }, "title").fixed("tabindex", "-1")
}

/// Which lesson this is, and the way to the others.
pub(super) fn eyebrow(t: Lang, course: &Course, send: &Callback<CourseIntent>) -> El {
    let menu = button("quiet small", t.lesson_all(), send, CourseIntent::ToggleMenu);
    div("row eyebrow")
        .child(span("fine", &lesson::heading(t, course.entry)))
        .maybe((!course.alone).then_some(menu))
}

fn answer(t: Lang, answer: &Answer, send: &Callback<CourseIntent>, index: usize) -> El {
    let mark = match answer.tone {
        Tone::Good => Some(t.lesson_mark_right()),
        Tone::Bad => Some(t.lesson_mark_wrong()),
        Tone::Plain | Tone::Warn => None,
    };
    button("guess", "", send, CourseIntent::Lesson(Intent::Answer(index)))
        .attr("data-answer", &answer.name)
        .fixed("data-tone", answer.tone.class())
        .state("aria-pressed", answer.chosen)
        .child(inline(el("span"), &answer.label))
        .maybe(mark.map(|mark| span("mark", mark)))
}

/// A dot for each beat, and the button that leaves this one. No beat is locked.
fn way_on(t: Lang, course: &Course, player: &Player, send: &Callback<CourseIntent>) -> El {
    let count = player.lesson().beats.len();
    let mut dots = div("dots");
    for index in (0..count).filter(|_| count > 1) {
        let (number, done) = (index + 1, player.is_done(index));
        let name = if done { t.lesson_beat_done(&number) } else { t.lesson_beat(&number) };
        let dot = button(
            if done { "dot done" } else { "dot" },
            &number.text(),
            send,
            CourseIntent::Lesson(Intent::Open(index)),
        );
        dots.push(dot.attr("aria-label", &name).when(index == player.index(), "aria-current", "step"));
    }
    let next = match player.is_last_beat() {
        true => course.entry.next().filter(|_| !course.alone).map(CourseIntent::Open),
        false => Some(CourseIntent::Lesson(Intent::Open(player.index() + 1))),
    };
    let (class, label) = match player.phase() {
        Phase::Finished => ("next primary", t.lesson_next()),
        _ => ("next quiet", t.lesson_skip()),
    };
    div("row")
        .child(dots)
        .maybe(next.map(|next| button(class, label, send, next).child(icon(icons::FORWARD))))
}

fn beside(t: Lang, player: &Player, main: &BoardOptions) -> Option<El> {
    let board = BoardState::new(&player.beat().beside_text()?, player.taken());
    let offer = Offer::Exactly(Vec::new());
    let options = BoardOptions { offer, parts: Parts::Picture, partition: 1, ..main.clone() };
    let caption = styled("p", "fine").text(t.lesson_beside());
    Some(div("beside").node(board::draw(t, &board, &options, Callback::noop())).child(caption))
}

fn block(mut parent: El, tag: &'static str, paragraphs: &[Paragraph]) -> Option<El> {
    for paragraph in paragraphs {
        parent.push(inline(el(tag), std::slice::from_ref(paragraph)));
    }
    (!paragraphs.is_empty()).then_some(parent)
}

/// Runs the paragraphs together inside one element.
fn inline(mut parent: El, paragraphs: &[Paragraph]) -> El {
    for (index, paragraph) in paragraphs.iter().enumerate() {
        if index > 0 {
            parent = parent.text(" ");
        }
        for span in paragraph {
            let element = match &span.style {
                Style::Plain => el("span"),
                Style::Strong => el("strong"),
                Style::Code => el("code"),
                Style::Link(address) => el("a").attr("href", address).fixed("target", "_blank"),
            };
            parent.push(element.text(&span.text));
        }
    }
    parent
}

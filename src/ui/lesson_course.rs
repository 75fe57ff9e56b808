//! The course page: the open lesson, the list of all of them, or why neither can be shown.

use yew::Callback;

use super::html::{El, button, div, el, span, styled};
use super::lesson;
use crate::lesson::{Course, CourseIntent, INDEX, Part, Shown};
use crate::text::{Arg, Lang};
use crate::view::lesson::part_name;
use crate::view::{lesson_error, shorten};

/// `sandbox_link` opens the lesson's board, as it stands, in the sandbox.
pub fn page(t: Lang, course: &Course, sandbox_link: Option<&str>, send: &Callback<CourseIntent>) -> El {
    let content = match &course.shown {
        _ if course.menu_open => menu(t, course, send),
        Shown::Lesson(player) => lesson::beat(t, course, player, sandbox_link, send),
        Shown::Loading => absent(t, course, t.lesson_loading(), send),
        // A release cannot be built from a faulty lesson, so there the download is at fault.
        Shown::Faulty(error) if cfg!(debug_assertions) => {
            absent(t, course, &lesson_error::describe(t, course.entry.slug, error), send)
        }
        Shown::Unavailable | Shown::Faulty(_) => absent(t, course, t.lesson_unavailable(), send),
    };
    let unknown = course
        .unknown
        .as_ref()
        .map(|name| styled("p", "notice").fixed("role", "alert").text(&t.lesson_unknown(&shorten(name, 40))));
    div("course").maybe(unknown).child(content)
}

/// It has a beat's outline, so that the heading keeps its focus when the lesson arrives.
fn absent(t: Lang, course: &Course, why: &str, send: &Callback<CourseIntent>) -> El {
    let retry = matches!(course.shown, Shown::Unavailable | Shown::Faulty(_))
        .then(|| button("primary", t.lesson_retry(), send, CourseIntent::Retry));
    let intro = div("intro")
        .child(lesson::eyebrow(t, course, send))
        .child(lesson::title(course).text(course.entry.title(t)))
        .maybe(None)
        .maybe(None)
        .child(el("p").fixed("role", "alert").text(why))
        .maybe(retry);
    div("lesson leaf absent").child(intro).maybe(None).maybe(None)
}

fn menu(t: Lang, course: &Course, send: &Callback<CourseIntent>) -> El {
    let mut parts = div("parts");
    for part in [Part::Core, Part::Field, Part::Challenge, Part::Summary] {
        let mut list = el("ol");
        for entry in INDEX.iter().filter(|entry| entry.part == part) {
            let is_open = entry.slug == course.entry.slug;
            let intent = if is_open { CourseIntent::ToggleMenu } else { CourseIntent::Open(entry) };
            let choice = button("entry", "", send, intent)
                .fixed("data-lesson", entry.slug)
                .when(is_open, "aria-current", "page")
                .maybe((part != Part::Summary).then(|| span("fine", &entry.number().text())))
                .child(el("span").text(entry.title(t)))
                .maybe(course.progress.has_lesson(entry).then(|| span("mark", t.lesson_mark_done())));
            list.push(el("li").child(choice));
        }
        parts.push(el("section").child(el("h2").text(part_name(t, part))).child(list));
    }
    let done = INDEX.iter().filter(|entry| course.progress.has_lesson(entry)).count();
    let progress = div("helps")
        .child(styled("p", "fine").fixed("role", "status").text(&t.lesson_progress(&done, &INDEX.len())))
        .child(button("", t.lesson_reset_progress(), send, CourseIntent::ResetProgress));
    let head = div("row").child(lesson::title(course).text(t.lesson_all())).child(button(
        "quiet",
        t.lesson_back_to_lesson(),
        send,
        CourseIntent::ToggleMenu,
    ));
    styled("section", "leaf menu")
        .child(head)
        .child(parts)
        .child(progress)
        .child(styled("p", "fine").text(t.lesson_keys()))
}

//! The course page's state: links, loading and the clicker.

use offset_lab::lesson::{Course, CourseIntent, INDEX, Intent, Shown, bundle};
use offset_lab::scenario::link::{Link, Route};

fn loaded() -> CourseIntent {
    CourseIntent::Loaded(Some(bundle().to_owned()))
}

fn press(course: &mut Course, intent: &Intent, times: usize) {
    (0..times).for_each(|_| course.reduce(CourseIntent::Lesson(intent.clone())));
}

fn route(slug: &str, beat: Option<&str>) -> Route {
    Route::Lesson { slug: slug.into(), beat: beat.map(Into::into) }
}

#[test]
fn the_bundle_is_asked_for_once_on_the_first_interaction() {
    let mut course = Course::default();
    course.reduce(CourseIntent::Restore(String::new()));
    assert!(course.player().is_some() && !course.take_request());
    press(&mut course, &Intent::Forward, 1);
    assert!(course.take_request());
    course.follow("lag", None);
    assert!(!course.take_request());
}

#[test]
fn a_link_waits_for_the_bundle_and_stays_as_it_was() {
    let mut course = Course::default();
    course.follow("lag", Some("markers".into()));
    assert!(course.shown == Shown::Loading && course.take_request());
    course.reduce(loaded());
    assert_eq!(course.player().unwrap().beat().name, "markers");
    assert_eq!(course.route(), route("lag", Some("markers")));
}

#[test]
fn a_failed_or_foreign_download_can_be_tried_again_at_the_same_beat() {
    for download in [None, Some("<html>Sign in to the Wi-Fi</html>".to_owned())] {
        let mut course = Course::default();
        course.follow("lag", Some("markers".into()));
        assert!(course.take_request());
        course.reduce(CourseIntent::Loaded(download));
        assert!(course.shown == Shown::Unavailable && !course.take_request());
        course.reduce(CourseIntent::Retry);
        assert!(course.take_request());
        course.reduce(loaded());
        assert_eq!(course.player().unwrap().beat().name, "markers");
    }
}

#[test]
fn unknown_names_in_a_link_are_reported() {
    let mut course = Course::default();
    course.follow("gone", None);
    assert_eq!((course.unknown.as_deref(), course.menu_open), (Some("gone"), true));
    course.follow("three-offsets", Some("lost".into()));
    assert_eq!((course.unknown.as_deref(), course.player().unwrap().index()), (Some("lost"), 0));
}

#[test]
fn a_clicker_runs_through_the_whole_course_and_back() {
    let mut course = Course::default();
    course.reduce(loaded());
    press(&mut course, &Intent::Forward, 1000);
    assert_eq!(course.route(), route("checklist", None));
    press(&mut course, &Intent::Back, 9);
    assert_eq!(course.route(), route("rebalance", Some("guard")));
    press(&mut course, &Intent::Back, 1000);
    assert_eq!(course.route(), route("three-offsets", Some("read")));
}

#[test]
fn a_lesson_on_its_own_ends_with_its_last_beat_and_fetches_nothing_ahead() {
    let mut course = Course::new(&INDEX[0], true);
    press(&mut course, &Intent::Forward, 100);
    assert!(course.player().unwrap().is_complete() && !course.take_request());
    assert_eq!(course.route(), route("three-offsets", Some("next-offset")));
}

#[test]
fn progress_stays_reset_even_on_a_finished_beat() {
    let mut course = Course::default();
    press(&mut course, &Intent::Forward, 2);
    assert!(course.progress.has_beat(course.entry, "read"));
    course.reduce(CourseIntent::ResetProgress);
    press(&mut course, &Intent::Forward, 1);
    assert!(course.progress.is_empty());
}

#[test]
fn every_link_in_the_teaching_notes_opens_its_beat() {
    let notes = std::fs::read_to_string("docs/teaching.md").unwrap();
    let links: Vec<&str> = notes.split('`').filter(|code| code.starts_with("#v=1")).collect();
    assert!(links.len() > 10);
    for link in links {
        let (Link { route: Route::Lesson { slug, beat }, .. }, None) = Link::parse(link) else {
            panic!("{link} is not a lesson's link")
        };
        let mut course = Course::default();
        course.reduce(loaded());
        course.follow(&slug, beat);
        assert_eq!((course.unknown, course.entry.slug), (None, slug.as_str()), "{link}");
    }
}

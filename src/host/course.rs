//! What the course needs of the browser: its text, and somewhere to keep progress.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::Callback;

use super::{browser, load_course};
use crate::lesson::{Course, CourseIntent, Progress};

const PROGRESS: &str = "progress";

pub fn fetch_if_wanted(course: &mut Course, send: &Callback<CourseIntent>) {
    if course.take_request() {
        load_course(send.reform(CourseIntent::Loaded));
    }
}

pub fn save(progress: &Progress) {
    browser::save(PROGRESS, &progress.stored());
}

/// Sends the stored progress now, and whenever another tab changes it, so that tabs do not undo each other.
pub fn restore(send: Callback<CourseIntent>) -> EventListener {
    let restore = move || {
        browser::load(PROGRESS).into_iter().for_each(|stored| send.emit(CourseIntent::Restore(stored)))
    };
    restore();
    EventListener::new(&window(), "storage", move |_| restore())
}

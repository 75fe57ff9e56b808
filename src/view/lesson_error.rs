//! A mistake in a lesson's files, in words.

use super::problem;
use crate::lesson::{Cause, LessonError};
use crate::text::Lang;

pub fn describe(t: Lang, slug: &str, error: &LessonError) -> String {
    let cause = match &error.cause {
        Cause::Scenario(problem) => problem::cause(t, problem),
        Cause::Missing(what) => t.lesson_error_missing(what),
        Cause::Repeated(name) => t.error_repeated(name),
        Cause::NotInScript(name) => t.lesson_error_not_in_script(name),
        Cause::Misplaced(directive) => t.lesson_error_misplaced(directive),
        Cause::RightAnswers(count) => t.lesson_error_right_answers(count),
    };
    ["lessons/", slug, "/", error.file, ".txt: ", &t.error_at_line(&error.line, &cause)].concat()
}

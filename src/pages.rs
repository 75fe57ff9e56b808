//! Which of the app's pages this module holds. One that holds a single page ignores links to the
//! others, and the whole app takes over from it. The compiler drops whatever stands behind a `false`.

pub const HAS_LESSONS: bool = !cfg!(feature = "only-sandbox");
/// A lesson offers exact steps and asks its own questions, so without the sandbox a board has no free
/// choice, no typing and no `ask`.
pub const HAS_SANDBOX: bool = !cfg!(feature = "only-lessons");
pub const HAS_CHECKER: bool = HAS_LESSONS && HAS_SANDBOX;

//! The state of one `<offset-lab>` element.

use crate::app::Direction;
use crate::board::{BoardIntent, BoardState};
use crate::keyword::Keyword;
use crate::lesson::{Course, CourseIntent, Entry};
use crate::scenario::link::{Damage, Link, Route};
use crate::scenario::{DisplayKey, DisplayOptions, Problem, Theme};
use crate::text::Lang;

/// What the element holds, and what the page around it is like.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    pub text: String,
    pub link: Option<String>,
    pub lesson: Option<String>,
    pub beat: Option<String>,
    pub attributes: Vec<(DisplayKey, String)>,
    pub page_lang: String,
    pub page_is_dark: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Complaint {
    Attribute(DisplayKey, Problem),
    Link(Damage),
    UnknownLesson(String),
    Checker,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    pub content: Content,
    pub display: DisplayOptions,
    pub complaints: Vec<Complaint>,
    /// What is on show and the step it opened at. While these stay, the reader's place is kept.
    opened: (Route, Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Scenario(Box<BoardState>),
    Lesson(Box<Course>),
    /// A complaint says why.
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WidgetIntent {
    Board(BoardIntent),
    Course(CourseIntent),
    Turn(Direction),
}

impl Widget {
    pub fn new(source: &Source) -> Widget {
        let mut complaints = Vec::new();
        let (mut link, damage) =
            Link::parse(source.link.as_deref().map_or("", |link| link.rsplit('#').next().unwrap_or(link)));
        complaints.extend(damage.map(Complaint::Link));
        for (key, value) in &source.attributes {
            complaints.extend(
                link.display.assign(*key, value).err().map(|problem| Complaint::Attribute(*key, problem)),
            );
        }
        let name = |typed: &String| typed.trim().to_ascii_lowercase();
        let route = match (&source.lesson, link.route) {
            (Some(slug), _) => Route::Lesson { slug: name(slug), beat: source.beat.as_ref().map(name) },
            (None, Route::Home) => Route::Scenario(without_opening_blank_line(&source.text).to_owned()),
            (None, route) => route,
        };

        let text = if let Route::Scenario(text) = &route { text } else { "" };
        let mut display = link.display.or(&crate::scenario::parse_prefix(text).0.display);
        display.lang = display.lang.or(Lang::from_tag(&source.page_lang));
        if display.theme.is_none_or(|theme| theme == Theme::Auto) {
            display.theme = Some(if source.page_is_dark { Theme::Dark } else { Theme::Light });
        }
        let content = match &route {
            Route::Lesson { slug, beat } => lesson(slug, beat.clone()),
            Route::Check { .. } => Err(Complaint::Checker),
            _ => Ok(Content::Scenario(Box::new(BoardState::new(text, display.at.unwrap_or(0))))),
        };
        let content = content.unwrap_or_else(|complaint| {
            complaints.push(complaint);
            Content::Nothing
        });
        Widget { content, opened: (route, display.at), display, complaints }
    }

    /// Takes changed attributes or text. A new language or theme keeps the reader's place.
    pub fn follow(&mut self, source: &Source) {
        let fresh = Widget::new(source);
        if fresh.opened == self.opened {
            (self.display, self.complaints) = (fresh.display, fresh.complaints);
        } else {
            *self = fresh;
        }
    }

    pub fn reduce(&mut self, intent: WidgetIntent) {
        match (&mut self.content, intent) {
            (Content::Scenario(board), WidgetIntent::Board(intent)) => board.reduce(intent),
            (Content::Scenario(board), WidgetIntent::Turn(direction)) => board.reduce(direction.into()),
            (Content::Lesson(course), WidgetIntent::Course(intent)) => course.reduce(intent),
            (Content::Lesson(course), WidgetIntent::Turn(direction)) => course.reduce(direction.into()),
            // It was meant for what the element held before.
            _ => {}
        }
    }

    /// `None` while a lesson is loading, and where there is nothing to show.
    pub fn board(&self) -> Option<&BoardState> {
        match &self.content {
            Content::Scenario(board) => Some(board),
            Content::Lesson(course) => Some(course.player()?.board()),
            Content::Nothing => None,
        }
    }

    /// The reader has answered and reached the author's last step, or has done every beat of the lesson.
    pub fn is_complete(&self) -> bool {
        match &self.content {
            Content::Scenario(board) => {
                let timeline = &board.timeline;
                let at_end = timeline.end() > 0 && timeline.at() == timeline.end();
                at_end
                    && !timeline.has_branched()
                    && timeline.error().is_none()
                    && board.open_quiz().is_none()
            }
            Content::Lesson(course) => course.progress.has_lesson(course.entry),
            Content::Nothing => false,
        }
    }

    pub fn theme_name(&self) -> &'static str {
        self.display.theme.unwrap_or(Theme::Auto).name()
    }
}

fn lesson(slug: &str, beat: Option<String>) -> Result<Content, Complaint> {
    let entry = Entry::find(slug).ok_or_else(|| Complaint::UnknownLesson(slug.to_owned()))?;
    let mut course = Box::new(Course::new(entry, true));
    course.follow(slug, beat);
    Ok(Content::Lesson(course))
}

/// The line break after an opening tag is not the scenario's first line.
fn without_opening_blank_line(text: &str) -> &str {
    text.split_once('\n').filter(|(first, _)| first.trim().is_empty()).map_or(text, |(_, rest)| rest)
}

//! The whole app's state, its one reducer, and the link that stands for it.

use crate::board::{BoardIntent, BoardState};
use crate::disclosure::Disclosure;
use crate::inspection::{Inspection, InspectionIntent};
use crate::lesson::{self, Course, CourseIntent, INDEX, Player};
use crate::pages::{HAS_CHECKER, HAS_LESSONS, HAS_SANDBOX};
use crate::sandbox::{Sandbox, SandboxIntent};
use crate::scenario::link::{Damage, Link, Route};
use crate::scenario::{DisplayOptions, Theme};
use crate::share::DialogKind;
use crate::text::Lang;
use crate::writes::Writes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Lessons,
    Sandbox,
    Check,
}

#[derive(Clone, Debug, PartialEq)]
pub struct App {
    pub page: Page,
    pub course: Course,
    pub sandbox: Sandbox,
    pub inspection: Inspection,
    /// What was wrong with the link that the page was opened by.
    pub damage: Option<Damage>,
    /// The options that the link gave or the reader chose; links carry them on.
    chosen: DisplayOptions,
    /// The browser's language, and choices made on earlier visits.
    preferred: DisplayOptions,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// The URL's fragment changed.
    Open(String),
    /// An arrow key, or a presenter's clicker.
    Turn(Direction),
    ChooseLang(Lang),
    ChooseTheme(Theme),
    DismissDamage,
    /// The root component opens it; the app's state stays as it is.
    Dialog(DialogKind),
    Course(CourseIntent),
    Sandbox(SandboxIntent),
    Inspection(InspectionIntent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

impl From<Direction> for BoardIntent {
    fn from(direction: Direction) -> BoardIntent {
        match direction {
            Direction::Back => BoardIntent::Back,
            Direction::Forward => BoardIntent::Forward,
        }
    }
}

impl From<Direction> for CourseIntent {
    fn from(direction: Direction) -> CourseIntent {
        CourseIntent::Lesson(match direction {
            Direction::Back => lesson::Intent::Back,
            Direction::Forward => lesson::Intent::Forward,
        })
    }
}

impl App {
    pub fn new(fragment: &str, preferred: DisplayOptions) -> App {
        let mut app = App {
            page: if HAS_LESSONS { Page::Lessons } else { Page::Sandbox },
            course: if HAS_LESSONS { Course::default() } else { Course::unopened(&INDEX[0], false) },
            sandbox: Sandbox::default(),
            inspection: Inspection::default(),
            damage: None,
            chosen: DisplayOptions::default(),
            preferred,
        };
        app.open(fragment);
        app
    }

    /// What [`Self::carry_on`] needs, in the module that takes over: the page's link, then the work on it.
    pub fn handover(&self) -> String {
        let work = match self.page {
            Page::Lessons if HAS_LESSONS => self.course.player().map(Player::attempt).unwrap_or_default(),
            Page::Sandbox if HAS_SANDBOX => self.sandbox.work(),
            _ => String::new(),
        };
        self.link().fragment() + "\n" + &work
    }

    /// Opens `fragment` after the sandbox's `draft` link and another module's `handover`; either may be empty.
    pub fn carry_on(draft: &str, handover: &str, fragment: &str, preferred: DisplayOptions) -> App {
        let (earlier, work) = handover.split_once('\n').unwrap_or_default();
        let mut links = [draft, earlier].into_iter().filter(|link| !link.is_empty());
        let Some(first) = links.next() else { return App::new(fragment, preferred) };
        let mut app = App::new(first, preferred);
        links.for_each(|link| app.open(link));
        match app.page {
            _ if work.is_empty() => {}
            Page::Sandbox if HAS_SANDBOX => app.sandbox.resume(work),
            // Only the whole app ever takes a lesson over.
            Page::Lessons if HAS_CHECKER => app.course.resume(work),
            _ => {}
        }
        app.open(fragment);
        app
    }

    pub fn reduce(&mut self, intent: Intent) {
        match intent {
            Intent::Open(fragment) => self.open(&fragment),
            Intent::Turn(direction) => self.reduce(match self.page {
                Page::Lessons => Intent::Course(direction.into()),
                Page::Sandbox => Intent::Sandbox(SandboxIntent::Board(direction.into())),
                Page::Check => return self.inspection.board.reduce(direction.into()),
            }),
            Intent::ChooseLang(lang) => (self.chosen.lang, self.preferred.lang) = (Some(lang), Some(lang)),
            Intent::ChooseTheme(theme) => {
                (self.chosen.theme, self.preferred.theme) = (Some(theme), Some(theme))
            }
            Intent::Dialog(_) => {}
            Intent::DismissDamage => self.damage = None,
            Intent::Course(intent) if HAS_LESSONS => self.course.reduce(intent),
            Intent::Sandbox(intent) if HAS_SANDBOX => self.sandbox.reduce(intent),
            Intent::Inspection(intent) if HAS_CHECKER => self.inspection.reduce(intent),
            Intent::Course(_) | Intent::Sandbox(_) | Intent::Inspection(_) => {}
        }
    }

    fn open(&mut self, fragment: &str) {
        let (Link { route, display }, damage) = Link::parse(fragment);
        self.damage = damage;
        match route {
            // Even without its page the sandbox keeps the text, for the link that leads there.
            Route::Scenario(text) => {
                self.page = if HAS_SANDBOX { Page::Sandbox } else { self.page };
                self.sandbox.open(&text, display.at);
            }
            Route::Home if HAS_LESSONS => self.open_lesson(INDEX[0].slug, None),
            Route::Lesson { slug, beat } if HAS_LESSONS => self.open_lesson(&slug, beat),
            Route::Check { preset, choices } if HAS_CHECKER => {
                self.page = Page::Check;
                self.damage = self.damage.take().or(self.inspection.open(&preset, &choices));
            }
            _ => {}
        }
        self.chosen = DisplayOptions { at: None, ..display };
    }

    fn open_lesson(&mut self, slug: &str, beat: Option<String>) {
        self.page = Page::Lessons;
        self.course.follow(slug, beat);
    }

    /// The board on the page, for sharing and exporting.
    pub fn board(&self) -> &BoardState {
        match self.page {
            Page::Lessons => self.course.player().map_or(&self.sandbox.board, |player| player.board()),
            Page::Sandbox => &self.sandbox.board,
            Page::Check => &self.inspection.board,
        }
    }

    /// A dialog shows the board as the page does.
    pub fn disclosure(&self) -> (Disclosure, Writes) {
        match self.course.player() {
            _ if !HAS_LESSONS || self.page != Page::Lessons => (Disclosure::Whole, Writes::Rows),
            Some(player) => (player.disclosure(), player.beat().writes),
            None => (Disclosure::NoBoard, Writes::Rows),
        }
    }

    /// The link's options, then the scenario's own, then the reader's preferences.
    pub fn display(&self) -> DisplayOptions {
        self.chosen.or(&self.board().timeline.scenario().display).or(&self.preferred)
    }

    pub fn lang(&self) -> Lang {
        self.display().lang.unwrap_or_default()
    }

    /// The link that opens a page as it stands now.
    pub fn link_to(&self, page: Page) -> Link {
        let mut link = match page {
            Page::Sandbox => self.sandbox.board.link(),
            Page::Lessons => Link { route: self.course.route(), ..Link::default() },
            Page::Check => Link { route: self.inspection.route(), ..Link::default() },
        };
        link.display = link.display.or(&self.chosen);
        link
    }

    /// The link that hands the page's board, as it stands, to the sandbox.
    pub fn takeover_link(&self) -> Link {
        let mut link = self.board().link();
        link.display = link.display.or(&self.chosen);
        link
    }

    pub fn link(&self) -> Link {
        self.link_to(self.page)
    }
}

//! The whole app's state, its one reducer, and the link that stands for it.

use crate::board::{BoardIntent, BoardState};
use crate::sandbox::{Sandbox, SandboxIntent};
use crate::scenario::link::{Damage, Link, Route};
use crate::scenario::{DisplayOptions, Theme};
use crate::share::DialogKind;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Sandbox,
}

#[derive(Clone, Debug, PartialEq)]
pub struct App {
    pub page: Page,
    pub sandbox: Sandbox,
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
    Sandbox(SandboxIntent),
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

impl App {
    pub fn new(fragment: &str, preferred: DisplayOptions) -> App {
        let mut app = App {
            page: Page::Sandbox,
            sandbox: Sandbox::default(),
            damage: None,
            chosen: DisplayOptions::default(),
            preferred,
        };
        app.open(fragment);
        app
    }

    pub fn reduce(&mut self, intent: Intent) {
        match intent {
            Intent::Open(fragment) => self.open(&fragment),
            Intent::Turn(direction) => match self.page {
                Page::Sandbox => self.sandbox.reduce(SandboxIntent::Board(direction.into())),
            },
            Intent::ChooseLang(lang) => (self.chosen.lang, self.preferred.lang) = (Some(lang), Some(lang)),
            Intent::ChooseTheme(theme) => {
                (self.chosen.theme, self.preferred.theme) = (Some(theme), Some(theme))
            }
            Intent::Dialog(_) => {}
            Intent::DismissDamage => self.damage = None,
            Intent::Sandbox(intent) => self.sandbox.reduce(intent),
        }
    }

    fn open(&mut self, fragment: &str) {
        let (Link { route, display }, damage) = Link::parse(fragment);
        self.damage = damage;
        match route {
            Route::Scenario(text) => {
                self.page = Page::Sandbox;
                self.sandbox.open(&text, display.at);
            }
            Route::Home | Route::Lesson { .. } | Route::Check { .. } => self.page = Page::Sandbox,
        }
        self.chosen = DisplayOptions { at: None, ..display };
    }

    /// The board on the page, for sharing and exporting.
    pub fn board(&self) -> &BoardState {
        match self.page {
            Page::Sandbox => &self.sandbox.board,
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
        };
        link.display = link.display.or(&self.chosen);
        link
    }

    pub fn link(&self) -> Link {
        self.link_to(self.page)
    }
}

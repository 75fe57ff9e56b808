//! The app's root component: it runs the reducer, and keeps the browser in step with the state.

use gloo::events::EventListener;
use yew::{Callback, Component, Context, Html, Properties};

use super::html::{El, div, el};
use super::icons::{self, icon_button};
use super::{check, header, lesson_course, sandbox};
use crate::app::{App, Intent, Page};
use crate::board::BoardIntent;
use crate::host::{self, course, location, page};
use crate::inspection::InspectionIntent;
use crate::keyword::Keyword;
use crate::lesson::{CourseIntent, Intent as LessonIntent, Phase};
use crate::pages::{HAS_CHECKER, HAS_LESSONS, HAS_SANDBOX};
use crate::sandbox::SandboxIntent;
use crate::scenario::DisplayOptions;
use crate::scenario::link::Link;
use crate::share::DialogKind;
use crate::view::problem;

#[derive(Default, Properties, PartialEq)]
pub struct AppProps {
    pub fragment: String,
    pub preferred: DisplayOptions,
    /// The link of the sandbox as this tab last left it.
    pub draft: String,
    /// From the module that this one takes over from.
    pub handover: String,
}

impl AppProps {
    pub fn from_browser(draft: String, handover: String) -> AppProps {
        AppProps { fragment: location::fragment(), preferred: page::preferences(), draft, handover }
    }
}

pub struct AppRoot {
    app: App,
    /// What the address bar stands for.
    link: Link,
    /// The last intent led to another lesson or beat.
    moved: bool,
    /// The part of the page that tells what the last intent did.
    news: Option<&'static str>,
    listeners: Vec<EventListener>,
}

impl AppRoot {
    pub fn handover(&self) -> String {
        self.app.handover()
    }
}

impl Component for AppRoot {
    type Message = Intent;
    type Properties = AppProps;

    fn create(ctx: &Context<Self>) -> Self {
        let AppProps { fragment, preferred, draft, handover } = ctx.props();
        let app = App::carry_on(draft, handover, fragment, preferred.clone());
        AppRoot { link: app.link(), app, moved: false, news: None, listeners: Vec::new() }
    }

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        let from_address_bar = matches!(intent, Intent::Open(_));
        page::remember_choice(&intent);
        if let Intent::Dialog(kind) = intent {
            open_dialog(&self.app, kind);
        }
        let restoring = matches!(intent, Intent::Course(CourseIntent::Restore(_)));
        let (progress, menu_open) = (self.app.course.progress.clone(), self.app.course.menu_open);
        let (is_told, panel) = (is_told_on_the_board(&intent), opened_panel(&intent));
        self.app.reduce(intent);
        self.news = panel.or(is_told.then(|| {
            if has_feedback(&self.app) { ".lesson .tools" } else { ".stage .card:not(:has(.more))" }
        }));
        if !restoring && progress != self.app.course.progress {
            course::save(&self.app.course.progress);
        }
        let link = self.app.link();
        self.moved |= self.app.page == Page::Lessons
            && (link.route != self.link.route || menu_open != self.app.course.menu_open);
        if !from_address_bar && link != self.link {
            location::follow(&self.link, &link);
        }
        self.link = link;
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        page::dress(&self.app.display());
        if std::mem::take(&mut self.moved) {
            page::focus("main .title");
        } else if let Some(news) = self.news.take() {
            host::reveal(news);
        }
        let to_course = sender(ctx).reform(Intent::Course);
        course::fetch_if_wanted(&mut self.app.course, &to_course);
        if first_render {
            self.listeners = page::listen(sender(ctx));
            self.listeners.push(course::restore(to_course));
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let send = sender(ctx);
        let main = el("main").maybe(damage(&self.app, &send)).child(page_view(&self.app, &send));
        div("lab app").child(header::header(&self.app, &send)).child(main).into()
    }
}

/// On a phone the board's sentence is below the fold when its buttons or a question's answers are not.
fn is_told_on_the_board(intent: &Intent) -> bool {
    matches!(
        intent,
        Intent::Course(CourseIntent::Lesson(
            LessonIntent::Answer(_) | LessonIntent::ShowSolution | LessonIntent::Board(BoardIntent::Act(_))
        )) | Intent::Sandbox(SandboxIntent::Board(BoardIntent::Act(_)))
            | Intent::Inspection(InspectionIntent::Board(BoardIntent::Act(_)) | InspectionIntent::Play(_))
    )
}

/// These open below the buttons, which a phone keeps at the foot of its screen.
fn opened_panel(intent: &Intent) -> Option<&'static str> {
    let (Intent::Course(CourseIntent::Lesson(LessonIntent::Board(intent)))
    | Intent::Sandbox(SandboxIntent::Board(intent))
    | Intent::Inspection(InspectionIntent::Board(intent))) = intent
    else {
        return None;
    };
    match intent {
        BoardIntent::ToggleOnCall => Some(".stage .on-call"),
        BoardIntent::ToggleMore => Some(".stage .more"),
        BoardIntent::Select(_) => Some(".stage .story"),
        _ => None,
    }
}

fn has_feedback(app: &App) -> bool {
    let player = app.course.player().filter(|_| HAS_LESSONS && app.page == Page::Lessons);
    player.is_some_and(|player| matches!(player.phase(), Phase::Finished | Phase::Slipped))
}

fn open_dialog(app: &App, kind: DialogKind) {
    let mut board = app.board().link();
    board.display.lang = Some(app.lang());
    let (disclosure, writes) = app.disclosure();
    host::open_dialog(
        kind.name(),
        &app.link().fragment(),
        &board.fragment(),
        disclosure.name(),
        writes.name(),
    );
}

fn sender(ctx: &Context<AppRoot>) -> Callback<Intent> {
    ctx.link().callback(|intent| intent)
}

fn page_view(app: &App, send: &Callback<Intent>) -> El {
    let t = app.lang();
    match app.page {
        Page::Lessons if HAS_LESSONS => {
            let takeover = app.takeover_link().fragment();
            lesson_course::page(t, &app.course, Some(&takeover), &send.reform(Intent::Course))
        }
        Page::Sandbox if HAS_SANDBOX => {
            sandbox::page(t, &app.sandbox, app.display().controls.as_ref(), &send.reform(Intent::Sandbox))
        }
        Page::Check if HAS_CHECKER => {
            check::page(t, &app.inspection, &app.takeover_link(), &send.reform(Intent::Inspection))
        }
        _ => el("div"),
    }
}

fn damage(app: &App, send: &Callback<Intent>) -> Option<El> {
    let t = app.lang();
    let message = el("p").fixed("role", "alert").text(&problem::damage(t, app.damage.as_ref()?));
    Some(div("notice").child(message).child(icon_button(
        icons::CLOSE,
        t.dismiss(),
        send,
        Intent::DismissDamage,
    )))
}

//! The bar at the top of the app.

use yew::Callback;

use super::html::{El, button, div, el, span, styled};
use super::icons::{self, icon_button};
use crate::app::{App, Intent, Page};
use crate::keyword::Keyword;
use crate::scenario::Theme;
use crate::share::DialogKind;
use crate::text::Lang;

pub fn header(app: &App, send: &Callback<Intent>) -> El {
    let t = app.lang();
    let mut nav = el("nav");
    for (page, name) in
        [(Page::Lessons, t.nav_lessons()), (Page::Sandbox, t.nav_sandbox()), (Page::Check, t.nav_check())]
    {
        let link = el("a").attr("href", &app.link_to(page).fragment()).text(name);
        nav.push(link.when(page == app.page, "aria-current", "page"));
    }

    let mut languages = div("languages").fixed("role", "group").fixed("aria-label", t.nav_language());
    for lang in Lang::ALL {
        let choice = button("quiet", lang.own_short_name(), send, Intent::ChooseLang(*lang));
        languages.push(
            choice
                .fixed("lang", lang.name())
                .fixed("title", lang.own_name())
                .state("aria-pressed", *lang == t),
        );
    }
    let (theme, next_theme) = match app.display().theme {
        None | Some(Theme::Auto) => (t.nav_theme_auto(), Theme::Dark),
        Some(Theme::Dark) => (t.nav_theme_dark(), Theme::Light),
        Some(Theme::Light) => (t.nav_theme_light(), Theme::Auto),
    };
    let dialog_button =
        |kind, name| button("quiet", name, send, Intent::Dialog(kind)).fixed("aria-haspopup", "dialog");
    let actions = div("actions")
        .child(dialog_button(DialogKind::Share, t.share()))
        .child(dialog_button(DialogKind::Embed, t.embed()))
        .child(languages)
        .child(icon_button(icons::THEME, theme, send, Intent::ChooseTheme(next_theme)));
    styled("header", "bar").child(span("brand", "Offset Lab")).child(nav).child(actions)
}

//! The text that the Share and Embed dialogs hand out.

use crate::keyword::{Keyword, keywords};
use crate::scenario::link::{Link, Route};
use crate::scenario::{self, DisplayOptions};
use crate::text::Lang;

keywords! {
    pub enum DialogKind { Share = "share", Embed = "embed" }
}

const SCRIPT: &str = "offset-lab.js";
const FRAME: &str = "embed.html";

/// Tall enough, in a 700 px column, for a board with a note and a question, and for most beats of a lesson.
const SCENARIO_HEIGHT: &str = "640";
const LESSON_HEIGHT: &str = "900";

/// Where a copy of the app can be reached by other people.
#[derive(Clone, Debug, PartialEq)]
pub struct Published {
    page: String,
    folder: String,
}

impl Published {
    /// `None` for an address that works only on the computer that it is typed on.
    pub fn at(address: &str) -> Option<Published> {
        let address = address.trim().split(['?', '#']).next()?;
        let (scheme, rest) = address.split_once("://")?;
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_web = scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https");
        if !is_web || is_local(authority) || address.contains([' ', '"', '<', '>']) {
            return None;
        }
        let last = path.rsplit('/').next().unwrap_or_default();
        let file = if last.ends_with(".html") || last == SCRIPT { last } else { "" };
        let folder = address[..address.len() - file.len()].trim_end_matches('/').to_owned() + "/";
        let app = if [SCRIPT, FRAME].contains(&file) { "" } else { file };
        Some(Published { page: folder.clone() + app, folder })
    }

    pub fn link(&self, link: &Link) -> String {
        self.page.clone() + &link.fragment()
    }
}

fn is_local(authority: &str) -> bool {
    let host = authority.rsplit('@').next().unwrap_or_default().to_ascii_lowercase();
    let name = host.split(':').next().unwrap_or_default().trim_end_matches('.');
    let loopback = name.starts_with("127.") && name.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    let own_v6 = host.starts_with("[::1]") || host.starts_with("[::]");
    loopback || own_v6 || ["", "0.0.0.0"].contains(&name) || name.rsplit('.').next() == Some("localhost")
}

/// What an embed shows: a scenario, or else the lesson that the scenario belongs to.
pub struct Embed<'a> {
    pub text: &'a str,
    pub lesson: Option<&'a str>,
    pub lang: Lang,
}

impl Embed<'_> {
    pub fn element(&self, published: &Published) -> String {
        ["<script src=\"", &escape(&published.folder), SCRIPT, "\"></script>\n", &self.bare_element()]
            .concat()
    }

    fn bare_element(&self) -> String {
        let mut html = ["<offset-lab lang=\"", self.lang.name(), "\""].concat();
        match self.lesson {
            Some(slug) => html.extend([" lesson=\"", &escape(slug), "\">"]),
            None => {
                html += ">\n";
                // Markdown ends a raw element at a blank line.
                for line in scenario::lines(self.text).filter(|line| !line.trim().is_empty()) {
                    html.extend(["  ", &escape(line), "\n"]);
                }
            }
        }
        html + "</offset-lab>"
    }

    /// A fence. A lesson has no text to put in one, and its element is one line that Markdown leaves alone.
    pub fn markdown(&self) -> String {
        if self.lesson.is_some() {
            return self.bare_element();
        }
        let mut ticks = "```".to_owned();
        while self.text.contains(&ticks) {
            ticks.push('`');
        }
        let has_lang = scenario::parse_prefix(self.text).0.display.lang.is_some();
        let lang = if has_lang { String::new() } else { ["lang=", self.lang.name(), "\n"].concat() };
        [&ticks, "offset-lab\n", &lang, self.text.trim_end(), "\n", &ticks].concat()
    }

    pub fn frame(&self, published: &Published) -> String {
        let (route, height) = match self.lesson {
            Some(slug) => (Route::Lesson { slug: slug.to_owned(), beat: None }, LESSON_HEIGHT),
            None => (Route::Scenario(self.text.to_owned()), SCENARIO_HEIGHT),
        };
        let link =
            Link { route, display: DisplayOptions { lang: Some(self.lang), ..DisplayOptions::default() } };
        // The fragment is form-encoded, and its bare `&` lets the URL be pasted on its own as well.
        let source = escape(&published.folder) + FRAME + &link.fragment();
        let rest =
            "\" title=\"Offset Lab\" sandbox=\"allow-scripts\" frameborder=\"0\" width=\"100%\" height=\"";
        ["<iframe src=\"", &source, rest, height, "\"></iframe>"].concat()
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

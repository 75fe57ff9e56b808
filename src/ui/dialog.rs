//! The content of the Share and Embed dialogs. It is a root of its own, and knows the app only by links.

use yew::{Callback, Component, Context, Html, NodeRef, Properties};

use super::html::{El, button, div, el, segments, styled};
use super::icons::{self, icon_button};
use super::lanes::Palette;
use super::picture::picture;
use crate::board::BoardState;
use crate::disclosure::Disclosure;
use crate::host::{self, location};
use crate::scenario::link::{Link, Route};
use crate::share::{DialogKind, Embed, Published};
use crate::text::{Arg, Lang};
use crate::view::board::BoardOptions;
use crate::view::run_table;
use crate::writes::Writes;

const PUBLISHED_KEY: &str = "published";

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub kind: DialogKind,
    pub page: Link,
    /// The board on the page, as a sandbox link with the page's language.
    pub board: Link,
    pub disclosure: Disclosure,
    pub writes: Writes,
    pub close: Callback<()>,
}

impl DialogProps {
    /// Whether the board's text, in a table or an embed, tells the story that the page tells.
    fn has_scenario(&self) -> bool {
        self.disclosure != Disclosure::NoBoard && self.writes == Writes::Rows
    }
}

pub struct Dialog {
    t: Lang,
    board: BoardState,
    /// What the reader typed, where the page's own address is of no use to others.
    typed_address: Option<String>,
    published: Option<Published>,
    embed_form: usize,
    /// On a lesson's page, embed its board as it stands and not the lesson.
    only_board: bool,
    /// Which text was last copied, and whether the browser allowed it.
    copied: Option<(&'static str, bool)>,
    preview: NodeRef,
}

#[derive(Clone)]
pub enum DialogIntent {
    Address(String),
    EmbedForm(usize),
    OnlyBoard(bool),
    Copy(&'static str, String),
    Copied(&'static str, bool),
    DownloadPicture,
    DownloadTable(String),
}

impl Component for Dialog {
    type Message = DialogIntent;
    type Properties = DialogProps;

    fn create(ctx: &Context<Self>) -> Self {
        let Link { route, display } = &ctx.props().board;
        let text = if let Route::Scenario(text) = route { text } else { "" };
        let here = Published::at(&location::address());
        let typed_address = here.is_none().then(|| host::load(PUBLISHED_KEY).unwrap_or_default());
        Dialog {
            t: display.lang.unwrap_or_default(),
            board: BoardState::linked(text, display.at),
            published: here.or_else(|| Published::at(typed_address.as_ref()?)),
            typed_address,
            embed_form: 0,
            only_board: false,
            copied: None,
            preview: NodeRef::default(),
        }
    }

    /// New props are a new opening.
    fn changed(&mut self, ctx: &Context<Self>, _: &DialogProps) -> bool {
        *self = Dialog { preview: self.preview.clone(), ..Dialog::create(ctx) };
        true
    }

    fn update(&mut self, ctx: &Context<Self>, intent: DialogIntent) -> bool {
        self.copied = None;
        match intent {
            DialogIntent::Address(address) => {
                host::save(PUBLISHED_KEY, &address);
                self.published = Published::at(&address);
                self.typed_address = Some(address);
            }
            DialogIntent::EmbedForm(form) => self.embed_form = form,
            DialogIntent::OnlyBoard(only_board) => self.only_board = only_board,
            DialogIntent::Copy(name, text) => {
                host::copy(&text, ctx.link().callback(move |done| DialogIntent::Copied(name, done)))
            }
            DialogIntent::Copied(name, done) => self.copied = Some((name, done)),
            DialogIntent::DownloadPicture => {
                let name = ["offset-lab-step-", &self.board.timeline.at().text(), ".svg"].concat();
                self.preview.cast().inspect(|preview| host::download_picture(&name, preview));
            }
            DialogIntent::DownloadTable(table) => host::download("offset-lab-run.md", &table),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (t, props, send) = (self.t, ctx.props(), ctx.link().callback(|intent| intent));
        let (title, body) = match props.kind {
            DialogKind::Share => (t.share(), self.share(props, &send)),
            DialogKind::Embed => (t.embed(), self.embed(props, &send)),
        };
        let head = div("row").child(el("h2").fixed("id", "dialog-title").text(title)).child(icon_button(
            icons::CLOSE,
            t.dismiss(),
            &props.close,
            (),
        ));
        div("lab dialog").child(head).maybe(self.address_field(&send)).list(body).into()
    }
}

impl Dialog {
    fn address_field(&self, send: &Callback<DialogIntent>) -> Option<El> {
        let (t, typed) = (self.t, self.typed_address.as_ref()?);
        let invalid = self.published.is_none() && !typed.trim().is_empty();
        let input = el("input")
            .fixed("type", "url")
            .fixed("placeholder", "https://example.com/offset-lab/")
            .state("aria-invalid", invalid)
            .value(typed)
            .on_input(send.reform(DialogIntent::Address));
        let objection = styled("p", "objection").fixed("role", "status").text(if invalid {
            t.share_published_invalid()
        } else {
            ""
        });
        Some(
            div("part ask")
                .child(el("p").text(t.share_published_why()))
                .child(el("label").text(t.share_published()).child(input))
                .child(objection),
        )
    }

    fn share(&self, props: &DialogProps, send: &Callback<DialogIntent>) -> Vec<El> {
        let t = self.t;
        let link = self.published.as_ref().map(|published| published.link(&props.page));
        let download = |kind: &str, intent| button("step", &t.share_download(&kind), send, intent);
        let mut parts = vec![self.copyable(t.share_link(), link.as_deref(), "2", None, send)];
        if props.disclosure != Disclosure::NoBoard {
            let theme = props.page.display.theme.or(self.board.timeline.scenario().display.theme);
            let options = BoardOptions {
                veil: props.disclosure.into(),
                writes: props.writes,
                ..BoardOptions::default()
            };
            let picture = picture(t, &self.board, options, Palette::literal(theme));
            let head = div("row")
                .child(el("h3").text(t.share_picture()))
                .child(download("SVG", DialogIntent::DownloadPicture));
            parts.push(div("part").child(head).child(div("preview").child(picture.node_ref(&self.preview))));
        }
        if props.has_scenario() && props.disclosure == Disclosure::Whole {
            let table = run_table::markdown(t, self.board.timeline.scenario());
            let save = download(".md", DialogIntent::DownloadTable(table.clone()));
            parts.push(self.copyable(t.share_table(), Some(&table), "3", Some(save), send));
        }
        parts
    }

    fn embed(&self, props: &DialogProps, send: &Callback<DialogIntent>) -> Vec<El> {
        let (t, published) = (self.t, self.published.as_ref());
        let lesson =
            if let Route::Lesson { slug, .. } = &props.page.route { Some(slug.as_str()) } else { None };
        let embed =
            Embed { text: self.board.timeline.text(), lesson: lesson.filter(|_| !self.only_board), lang: t };
        let forms = [
            (t.embed_element(), t.embed_element_use(), published.map(|at| embed.element(at))),
            (t.embed_fence(), t.embed_fence_use(), Some(embed.markdown())),
            (t.embed_frame(), t.embed_frame_use(), published.map(|at| embed.frame(at))),
        ];
        let choices = div("buttons")
            .child(segments(
                &forms.each_ref().map(|(name, ..)| *name),
                self.embed_form,
                &send.reform(DialogIntent::EmbedForm),
            ))
            .maybe(lesson.filter(|_| props.has_scenario()).map(|_| {
                let choose = send.reform(|index| DialogIntent::OnlyBoard(index == 1));
                segments(&[t.embed_lesson(), t.embed_board()], self.only_board.into(), &choose)
            }));
        let (name, purpose, text) = &forms[self.embed_form];
        vec![
            div("part").child(choices).child(styled("p", "fine").text(purpose)),
            self.copyable(name, text.as_deref(), "9", None, send),
        ]
    }

    /// The text is shown as well as copied, since a frame or an old browser may refuse the clipboard.
    fn copyable(
        &self,
        name: &'static str,
        text: Option<&str>,
        rows: &'static str,
        extra: Option<El>,
        send: &Callback<DialogIntent>,
    ) -> El {
        let t = self.t;
        let copy = match text {
            Some(text) => button("primary", t.share_copy(), send, DialogIntent::Copy(name, text.to_owned())),
            None => styled("button", "primary").text(t.share_copy()).disabled(Some(t.share_waiting())),
        };
        let area = el("textarea")
            .fixed("readonly", "")
            .fixed("rows", rows)
            .when(text.is_some_and(|text| text.contains('\n')), "wrap", "off")
            .fixed("aria-label", name)
            .fixed("placeholder", t.share_waiting());
        let outcome = match self.copied {
            Some((copied, true)) if copied == name => t.share_copied(),
            Some((copied, false)) if copied == name => t.share_copy_refused(),
            _ => "",
        };
        div("part")
            .child(div("row").child(el("h3").text(name)).child(div("buttons").maybe(extra).child(copy)))
            .child(area.value(text.unwrap_or_default()))
            .child(styled("p", "fine").fixed("role", "status").text(outcome))
    }
}

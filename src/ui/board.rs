//! The board: five figures, the lanes, one sentence, the buttons and the timeline.

use std::cell::RefCell;
use std::rc::Rc;

use yew::virtual_dom::VChild;
use yew::{Callback, Component, Context, Html, NodeRef, Properties};

use super::html::{El, div, el, span, styled};
use super::lanes::{self, Palette};
use super::{controls, panels, timeline};
use crate::board::{BoardIntent, BoardState};
use crate::host::{self, WidthWatch};
use crate::keyword::Keyword;
use crate::pages::HAS_SANDBOX;
use crate::text::Lang;
use crate::view::Fit;
use crate::view::board::{BoardOptions, BoardView, Figure, Parts};

pub fn draw(t: Lang, board: &BoardState, options: &BoardOptions, send: Callback<BoardIntent>) -> Html {
    let view = BoardView::new(t, board, options);
    VChild::<Board>::new(BoardProps { view, send }, None).into()
}

#[derive(Properties)]
struct BoardProps {
    view: BoardView,
    send: Callback<BoardIntent>,
}

/// New props always replace the old, since `send` is new each time; `Board::changed` compares the views.
impl PartialEq for BoardProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Board {
    /// `None` outside a browser.
    fit: Option<Fit>,
    ruler: NodeRef,
    watch: Option<WidthWatch>,
    /// The newest `send`, for listeners that an earlier render made.
    send: Rc<RefCell<Callback<BoardIntent>>>,
}

impl Component for Board {
    type Message = i32;
    type Properties = BoardProps;

    fn create(ctx: &Context<Self>) -> Self {
        // Measuring takes a frame, so the first one is drawn for the width that the page expects.
        let fit = cfg!(target_arch = "wasm32").then(|| Fit::of_width(host::expected_width()));
        Board { fit, ruler: NodeRef::default(), watch: None, send: Rc::new(ctx.props().send.clone().into()) }
    }

    /// Most keystrokes in the editor leave the board as it is.
    fn changed(&mut self, ctx: &Context<Self>, old: &BoardProps) -> bool {
        self.send.replace(ctx.props().send.clone());
        !HAS_SANDBOX || ctx.props().view != old.view
    }

    fn update(&mut self, _: &Context<Self>, width: i32) -> bool {
        let fit = Some(Fit::of_width(width));
        std::mem::replace(&mut self.fit, fit) != fit
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        if let Some(ruler) = self.ruler.cast().filter(|_| first_render) {
            self.watch = Some(WidthWatch::new(&ruler, ctx.link().callback(|width| width)));
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (view, newest) = (&ctx.props().view, self.send.clone());
        let send = &Callback::from(move |intent| {
            let send = newest.borrow().clone();
            send.emit(intent);
        });
        let mut card = div("card")
            .child(figures(&view.figures))
            .child(self.fitted(&|fit| lanes::draw(&view.scene, fit, Palette::Page, send)));
        if view.parts != Parts::Picture {
            card = card
                .child(panels::narration(view))
                .maybe(panels::question(view, send))
                .child(controls::buttons(view, send))
                .maybe(view.story.as_ref().map(|story| panels::story(view.t, story, send)))
                .maybe(controls::more(view, send))
                .maybe(view.on_call.as_ref().map(|on_call| panels::on_call(view.t, on_call)));
        }
        let has_timeline = matches!(view.parts, Parts::Free | Parts::Scripted);
        let timeline = has_timeline
            .then(|| timeline::draw(view, self.fitted(&|fit| timeline::chips(view, fit, send)), send));
        let board = div("board").child(el("div").node_ref(&self.ruler));
        // Above the card, Next stays under the pointer while notes of any length come and go.
        match view.parts {
            Parts::Scripted => board.maybe(timeline).child(card).into(),
            _ => board.child(card).maybe(timeline).into(),
        }
    }
}

impl Board {
    /// Draws for the measured width. A prerendered board has every width, and CSS shows one.
    fn fitted(&self, draw: &dyn Fn(Fit) -> El) -> El {
        let mut fitted = div("fitted");
        match self.fit {
            Some(fit) => fitted.push(draw(fit)),
            None if cfg!(target_arch = "wasm32") => {}
            None => {
                for (class, fit) in [
                    ("if-narrow", Fit::Narrow),
                    ("if-column", Fit::Column),
                    ("if-medium", Fit::Medium),
                    ("if-wide", Fit::Wide),
                ] {
                    fitted.push(div(class).child(draw(fit)));
                }
            }
        }
        fitted
    }
}

fn figures(figures: &[Figure]) -> El {
    let mut list = styled("dl", "figures");
    for figure in figures {
        let working = figure.working.as_ref().map(|working| span("working", working));
        let class = match figure.value.chars().count() {
            _ if figure.blank => "blank",
            ..5 => "set",
            5..8 => "set wide",
            _ => "long",
        };
        list.push(
            el("div")
                .fixed("data-reading", figure.reading.name())
                .child(el("dt").text(figure.label).maybe(working))
                .child(styled("dd", class).text(&figure.value)),
        );
    }
    list
}

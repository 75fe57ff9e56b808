//! One step as a standalone SVG: the board's own lanes, with its figures above and its sentence below.

use std::rc::Rc;

use yew::{Callback, Html, Properties};

use super::html::{El, el};
use super::lanes::paint::{self, Anchor, Pen};
use super::lanes::{self, Palette};
use crate::board::BoardState;
use crate::readings::Reading;
use crate::text::Lang;
use crate::view::board::{BoardOptions, BoardView, Parts};
use crate::view::{Fit, shorten};

const MARGIN: i32 = 18;
const LINE_HEIGHT: i32 = 22;

pub fn picture(t: Lang, board: &BoardState, options: BoardOptions, palette: Palette) -> El {
    let mut board = board.clone();
    board.quiz = None;
    let view = BoardView::new(t, &board, &BoardOptions { parts: Parts::Picture, ..options });
    let (pen, inner) = (Pen(palette), lanes::width(Fit::Wide));

    let mut content = paint::moved(el("g"), MARGIN, MARGIN);
    for (column, figure) in (0..).zip(&view.figures) {
        let ink = match figure.reading {
            _ if figure.blank => "muted",
            Reading::Position => "position",
            Reading::Committed => "committed",
            Reading::Lost | Reading::Duplicated => "bad",
            _ => "ink",
        };
        let (x, size) = (10 + column * inner / 5, if figure.value.chars().count() > 9 { 14 } else { 26 });
        content.push(pen.text(x, 12, 13, "muted", Anchor::Start).text(figure.label));
        content.push(
            pen.text(x, 42, size, ink, Anchor::Start)
                .fixed("font-family", paint::MONO)
                .text(&shorten(&figure.value, 19)),
        );
    }
    let (lanes, lanes_height) = lanes::group(&view.scene, Fit::Wide, palette, &Callback::noop());
    content.push(paint::moved(lanes, 0, 60));

    let mut y = 60 + lanes_height;
    let narration = &view.narration;
    let error = narration.kafka_error.map(|error| ["(", error, ") "].concat());
    let detail = error.unwrap_or_default() + &narration.detail;
    let paragraphs = [(&narration.headline, "700"), (&detail, "400")]
        .into_iter()
        .chain(view.notes.iter().map(|note| (note, "400")));
    for (paragraph, weight) in paragraphs {
        for line in wrap(paragraph, inner - 20) {
            y += LINE_HEIGHT;
            content.push(pen.text(10, y, 15, "ink", Anchor::Start).fixed("font-weight", weight).text(&line));
        }
    }

    let (width, height) = (inner + 2 * MARGIN, y + 2 * MARGIN + 4);
    paint::canvas(width, height)
        .fixed("xmlns", "http://www.w3.org/2000/svg")
        .number("width", width)
        .number("height", height)
        .fixed("role", "img")
        .fixed("font-family", "Inter,'Segoe UI',Helvetica,Arial,sans-serif")
        .child(el("title").text(&narration.headline))
        .child(pen.rect([0, 0, width, height], "surface"))
        .child(content)
}

/// SVG does not break lines itself.
fn wrap(text: &str, room: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().flat_map(|word| pieces(word, room as usize / 16)) {
        match lines.last_mut() {
            Some(line) if paint::text_width(line, 16) + paint::text_width(word, 16) < room => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Cuts a word that could be wider than a whole line, such as an address.
fn pieces(mut word: &str, most_chars: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (piece, rest) =
            word.split_at(word.char_indices().nth(most_chars).map_or(word.len(), |(at, _)| at));
        word = rest;
        (!piece.is_empty()).then_some(piece)
    })
}

#[derive(Properties, PartialEq)]
pub struct PictureProps {
    pub t: Lang,
    pub board: Rc<BoardState>,
    pub palette: Palette,
}

/// The picture as a component, which the command line renders to text.
#[yew::component]
pub fn Picture(props: &PictureProps) -> Html {
    picture(props.t, &props.board, BoardOptions::default(), props.palette).into()
}

//! Shapes and text in the colours of `colours.css`.

use crate::scenario::Theme;
use crate::text::Arg;
use crate::ui::html::{El, el};
use crate::view::Tone;

pub const MONO: &str = "ui-monospace,'JetBrains Mono',Menlo,Consolas,monospace";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// CSS variables, which follow the page's theme.
    Page,
    /// Literal colours, for programs that know no CSS variables.
    Light,
    Dark,
}

impl Palette {
    /// A picture is light unless dark is asked for, since most end up on paper or a slide.
    pub fn literal(theme: Option<Theme>) -> Palette {
        if theme == Some(Theme::Dark) { Palette::Dark } else { Palette::Light }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
}

#[derive(Clone, Copy)]
pub struct Pen(pub Palette);

pub fn ink(tone: Tone) -> &'static str {
    if tone == Tone::Plain { "muted" } else { tone.class() }
}

/// An estimate, since text cannot be measured outside a browser.
pub fn text_width(text: &str, size: i32) -> i32 {
    let hundredths: i32 = text.chars().map(|c| if "iljtfr .,:!".contains(c) { 36 } else { 62 }).sum();
    hundredths * size / 100
}

pub fn canvas(width: i32, height: i32) -> El {
    el("svg").attr("viewBox", &["0 0 ", &i64::from(width).text(), " ", &i64::from(height).text()].concat())
}

pub fn moved(element: El, x: i32, y: i32) -> El {
    element.attr("transform", &["translate(", &i64::from(x).text(), " ", &i64::from(y).text(), ")"].concat())
}

impl Pen {
    fn colour(self, name: &str) -> String {
        const THEME: &str = include_str!("../../../static/css/colours.css");
        if self.0 == Palette::Page {
            return ["var(--", name, ")"].concat();
        }
        let declaration =
            THEME.lines().find(|line| line.split(':').next().and_then(|key| key.get(4..)) == Some(name));
        let hex =
            declaration.and_then(|line| line.split('#').nth(if self.0 == Palette::Light { 1 } else { 2 }));
        ["#", hex.and_then(|hex| hex.get(..6)).unwrap_or_default()].concat()
    }

    pub fn fill(self, element: El, colour: &str) -> El {
        element.attr("fill", &self.colour(colour))
    }

    pub fn stroke(self, element: El, colour: &str) -> El {
        element.attr("stroke", &self.colour(colour))
    }

    pub fn rect(self, [x, y, width, height]: [i32; 4], fill: &str) -> El {
        let rect = el("rect").number("x", x).number("y", y).number("width", width).number("height", height);
        self.fill(rect.fixed("rx", "7"), fill)
    }

    pub fn upright(self, top: i32, bottom: i32, colour: &str) -> El {
        self.stroke(el("line").number("y1", top).number("y2", bottom), colour).fixed("stroke-width", "2.5")
    }

    pub fn text(self, x: i32, y: i32, size: i32, colour: &str, anchor: Anchor) -> El {
        let text = el("text").number("x", x).number("y", y).number("font-size", size);
        self.fill(text.when(anchor == Anchor::Middle, "text-anchor", "middle"), colour)
    }

    /// Centred text that gets smaller, and then narrower, until it fits `room`.
    pub fn squeezed(self, x: i32, y: i32, size: i32, colour: &str, content: &str, room: i32) -> El {
        let size = (size * room / text_width(content, size).max(1)).min(size).max(size.min(10));
        let text = self.text(x, y, size, colour, Anchor::Middle).text(content);
        if text_width(content, size) <= room {
            return text;
        }
        text.number("textLength", room).fixed("lengthAdjust", "spacingAndGlyphs")
    }
}

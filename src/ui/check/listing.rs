//! The loop's code, with the line that ran last lit.

use crate::check::Spec;
use crate::keyword::Keyword;
use crate::text::Lang;
use crate::ui::html::{El, el, span, styled};
use crate::view::check::code;
use crate::view::check::cursor::Cursor;

pub fn draw(t: Lang, spec: &Spec, cursor: &Cursor) -> El {
    let mut lines = styled("ol", "listing").fixed("aria-label", t.check_code()).fixed("translate", "no");
    for line in code::listing(spec) {
        let lit = Some(line.role) == cursor.lit;
        let tag = |class, text: Option<&str>| text.filter(|_| lit).map(|text| span(class, text));
        let code = el("code")
            .text(&line.text)
            .maybe(tag("tag", cursor.who.map(Keyword::name)))
            .maybe(tag("tag mishap", cursor.mishap));
        let indent = span("indent", &"  ".repeat(line.depth.into()));
        lines.push(el("li").when(lit, "aria-current", "step").child(indent).child(code));
    }
    el("div").child(lines).child(styled("p", "fine hint").text(t.check_code_names()))
}

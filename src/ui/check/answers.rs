//! The two answers, and the single changes that would turn them.

use yew::Callback;

use super::searcher::searcher;
use crate::check::Harm;
use crate::inspection::{Inspection, InspectionIntent};
use crate::keyword::Keyword;
use crate::text::Lang;
use crate::ui::html::{El, button, div, el, span, styled};
use crate::ui::icons::{self, icon};
use crate::view::check::verdict;

/// `leave` is for a control that goes away once it is pressed.
pub fn verdicts(
    t: Lang,
    inspection: &Inspection,
    send: &Callback<InspectionIntent>,
    leave: &Callback<InspectionIntent>,
) -> El {
    let report = inspection.findings.get(&inspection.spec);
    let mut answers = div("verdicts").fixed("role", "status");
    for harm in Harm::BOTH {
        let (tone, answer) = verdict::answer(t, report, harm);
        let play = report.and_then(|report| report.counterexample(harm)).map(|_| {
            let class = if inspection.shown == Some(harm) { "primary" } else { "plain" };
            button(class, t.check_play(), send, InspectionIntent::Play(harm))
                .attr("aria-describedby", harm.name())
                .child(icon(icons::PLAY))
        });
        let caveat = verdict::caveat(t, &inspection.spec, &inspection.findings, harm)
            .map(|(fault, text)| button("caveat", text, leave, InspectionIntent::Choose(fault, "1".into())));
        let words = el("p")
            .child(span("asked", verdict::question(t, harm)).fixed("id", harm.name()))
            .child(span("answer", &answer))
            .maybe(caveat);
        answers.push(
            el("div")
                .fixed("data-harm", harm.name())
                .fixed("data-tone", tone.class())
                .child(words)
                .maybe(play),
        );
    }
    let extent = report.map(|report| verdict::extent(t, report)).unwrap_or_default();
    let bounds = styled("p", "fine bounds")
        .text(&(verdict::bounds(t, &inspection.spec) + " " + &extent + " "))
        .node(searcher(t, inspection.wanted(), send));
    div("intro").child(answers).child(bounds)
}

pub fn fixes(t: Lang, inspection: &Inspection, send: &Callback<InspectionIntent>) -> Vec<El> {
    let Inspection { spec, findings, .. } = inspection;
    let mut sections = Vec::new();
    for harm in Harm::BOTH {
        if findings.get(spec).and_then(|report| report.counterexample(harm)).is_none() {
            continue;
        }
        let (fixes, remark) = verdict::fixes(t, spec, findings, harm);
        let mut list = el("ul");
        for fix in fixes {
            let apply = InspectionIntent::Choose(fix.choice, fix.value.into());
            list.push(
                el("li")
                    .child(button("chip", &fix.title, send, apply))
                    .child(span("answer", fix.leaves).fixed("data-tone", fix.tone.class()))
                    .child(styled("p", "fine").text(fix.price)),
            );
        }
        sections.push(
            styled("section", "fixes")
                .fixed("data-fixes", harm.name())
                .child(el("h2").text(verdict::fixes_heading(t, harm)))
                .child(list)
                .maybe(remark.map(|remark| styled("p", "fine").text(remark))),
        );
    }
    sections
}

//! The table that compares all the presets.

use yew::Callback;

use crate::check::{Harm, Preset};
use crate::inspection::{Inspection, InspectionIntent};
use crate::keyword::Keyword;
use crate::text::{Arg, Lang};
use crate::ui::html::{El, button, el, span, styled};
use crate::view::check::{names, verdict};

pub fn table(t: Lang, inspection: &Inspection, send: &Callback<InspectionIntent>) -> El {
    let mut head = el("tr");
    for name in [t.check_preset(), t.check_can_lose(), t.check_can_duplicate(), t.check_states()] {
        head.push(el("th").fixed("scope", "col").text(name));
    }
    let mut body = el("tbody");
    for &preset in Preset::ALL {
        let spec = preset.spec();
        let report = inspection.findings.get(&spec);
        let name = el("th")
            .fixed("scope", "row")
            .child(button("link", names::preset(t, preset), send, InspectionIntent::Preset(preset)))
            .child(span("fine", &verdict::faults(t, spec.faults)));
        let mut row = el("tr")
            .fixed("data-preset", preset.name())
            .when(spec == inspection.spec, "aria-current", "true")
            .child(name);
        for harm in Harm::BOTH {
            let (tone, answer) = verdict::answer(t, report, harm);
            row.push(el("td").fixed("data-tone", tone.class()).child(span("answer", &answer)));
        }
        body.push(row.child(el("td").text(&report.map(|report| report.states.text()).unwrap_or_default())));
    }
    let sizes = Preset::default().spec();
    styled("section", "comparison")
        .child(el("h2").text(t.check_all_presets()))
        .child(
            styled("p", "fine")
                .text(&t.check_table_bounds(&usize::from(sizes.records), &usize::from(sizes.batch))),
        )
        .child(styled("table", "presets").child(el("thead").child(head)).child(body))
}

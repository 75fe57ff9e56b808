//! The preset, and the choices behind it.

use yew::Callback;

use crate::check::{Choice, Preset, Spec};
use crate::inspection::{Inspection, InspectionIntent};
use crate::keyword::Keyword;
use crate::text::Lang;
use crate::ui::html::{El, button, div, el, select};
use crate::ui::icons::{self, icon};
use crate::view::check::names;

pub fn head(t: Lang, inspection: &Inspection, send: &Callback<InspectionIntent>) -> El {
    let mut options: Vec<_> = Preset::ALL.iter().map(|each| (each.name(), names::preset(t, *each))).collect();
    let mut chosen = inspection.preset.name();
    if inspection.spec != inspection.preset.spec() {
        chosen = "";
        options.push((chosen, t.check_own_loop()));
    }
    let choose =
        send.reform(|name: String| InspectionIntent::Preset(Preset::from_name(&name).unwrap_or_default()));
    let toggle = button("quiet", t.check_choices(), send, InspectionIntent::ToggleChoices)
        .state("aria-expanded", inspection.choices_open)
        .child(icon(icons::DOWN));
    div("check-head")
        .child(el("h1").text(t.nav_check()))
        .child(select(&options, chosen, choose).fixed("aria-label", t.check_preset()))
        .child(toggle)
}

pub fn fields(t: Lang, spec: &Spec, send: &Callback<InspectionIntent>) -> El {
    let mut fields = div("choices");
    for &choice in Choice::ALL {
        let mut options = Vec::new();
        for (index, value) in choice.values().iter().enumerate() {
            options.push((*value, names::value(t, choice, index)));
        }
        let choose = send.reform(move |value| InspectionIntent::Choose(choice, value));
        let field = select(&options, spec.get(choice), choose).fixed("name", choice.name());
        fields.push(el("label").text(names::choice(t, choice)).child(field));
    }
    fields
}

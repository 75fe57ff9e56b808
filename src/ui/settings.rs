//! A field for each setting of the language.

use yew::Callback;

use super::html::{El, div, el, segments, select, span, styled};
use crate::board::{BoardIntent, BoardState, Objection};
use crate::keyword::Keyword;
use crate::model::SinkKind;
use crate::scenario::SettingKey;
use crate::text::Lang;
use crate::view::problem;

/// The one setting that a newcomer needs, so it is always in view.
pub fn sink(t: Lang, board: &BoardState, send: &Callback<BoardIntent>) -> El {
    let chosen = board.timeline.scenario().settings.sink;
    let choose =
        send.reform(|index: usize| BoardIntent::Set(SettingKey::Sink, SinkKind::NAMES[index].into()));
    let kinds = segments(SinkKind::NAMES, chosen as usize, &choose)
        .fixed("role", "group")
        .fixed("aria-label", "Sink");
    let meaning = match chosen {
        SinkKind::Insert => t.sink_insert(),
        SinkKind::Upsert => t.sink_upsert(),
        SinkKind::OffsetInSink => t.sink_offset_in_sink(),
    };
    el("div")
        .child(div("row").child(el("h2").text("Sink")).child(kinds))
        .child(styled("p", "fine").text(meaning))
}

pub fn others(t: Lang, board: &BoardState, send: &Callback<BoardIntent>) -> El {
    let settings = &board.timeline.scenario().settings;
    let mut fields = div("fields");
    for key in SettingKey::ALL.iter().copied().filter(|key| *key != SettingKey::Sink) {
        let set = send.reform(move |value| BoardIntent::Set(key, value));
        let value = key.value(settings);
        let choices: Vec<_> = key.choices().iter().map(|choice| (*choice, *choice)).collect();
        let field = match key {
            _ if !choices.is_empty() => select(&choices, &value, set),
            SettingKey::Committed | SettingKey::Written => {
                el("input").value(&value).on_change(set).fixed("list", "setting-none")
            }
            _ => el("input").value(&value).on_change(set).fixed("type", "number").fixed("min", "0"),
        };
        let objection = match &board.objection {
            Some(Objection::Setting(refused, why)) if *refused == key => Some(problem::cause(t, why)),
            _ => None,
        };
        let objection = objection.map(|text| styled("p", "objection").fixed("role", "alert").text(&text));
        fields.push(
            el("div")
                .child(styled("label", "row").child(span("key", key.name())).child(field))
                .maybe(objection),
        );
    }
    fields.push(el("datalist").fixed("id", "setting-none").child(el("option").fixed("value", "none")));
    fields
}

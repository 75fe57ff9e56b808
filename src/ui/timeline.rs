//! Back, play, forward, and a chip for each step.

use yew::Callback;
use yew::virtual_dom::ListenerKind;

use super::html::{El, button, div, span, styled};
use super::icons::{self, icon_button};
use crate::board::BoardIntent;
use crate::text::Arg;
use crate::view::Fit;
use crate::view::board::{BoardView, Parts};

pub fn draw(view: &BoardView, chips: El, send: &Callback<BoardIntent>) -> El {
    let (t, strip) = (view.t, &view.strip);
    let at_end = (strip.at == strip.end).then_some(t.timeline_at_end());
    let (play_icon, play) =
        if view.playing { (icons::PAUSE, t.timeline_pause()) } else { (icons::PLAY, t.timeline_play()) };
    let forward = match view.parts {
        Parts::Scripted => button("primary", t.timeline_next(), send, BoardIntent::Forward),
        _ => icon_button(icons::FORWARD, t.timeline_forward(), send, BoardIntent::Forward),
    };
    let transport = div("transport")
        .child(
            icon_button(icons::BACK, t.timeline_back(), send, BoardIntent::Back)
                .disabled((strip.at == 0).then_some(t.timeline_at_start())),
        )
        .child(
            icon_button(play_icon, play, send, BoardIntent::TogglePlay)
                .disabled(at_end.filter(|_| strip.end == 0)),
        )
        .child(forward.disabled(at_end));
    // The pace comes from a CSS animation, so there is no timer to cancel when a board goes away.
    let metronome = view
        .playing
        .then(|| div("metronome").sends(ListenerKind::onanimationiteration, send, BoardIntent::PlayNext));
    let offer = |on: bool, label, intent| on.then(|| button("quiet", label, send, intent));
    div(if view.parts == Parts::Scripted { "timeline first" } else { "timeline" })
        .fixed("role", "group")
        .fixed("aria-label", t.timeline())
        .child(transport)
        .child(chips)
        .maybe(view.set_aside.as_ref().map(|text| span("set-aside", text).fixed("role", "alert")))
        .maybe(offer(view.can_undo, t.timeline_undo(), BoardIntent::Undo))
        .maybe(offer(view.can_redo, t.timeline_redo(), BoardIntent::Redo))
        .maybe(offer(view.can_return, t.timeline_return(), BoardIntent::ReturnToScript))
        .maybe(metronome)
}

pub fn chips(view: &BoardView, fit: Fit, send: &Callback<BoardIntent>) -> El {
    let mut list = styled("div", "chips");
    for chip in view.strip.chips(fit) {
        let class = if chip.at > view.strip.at { "chip later" } else { "chip" };
        let button = button(class, &chip.label, send, BoardIntent::Jump(chip.at));
        list.push(button.key(&chip.at.text()).when(chip.at == view.strip.at, "aria-current", "step"));
    }
    list
}

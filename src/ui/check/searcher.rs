//! Runs the page's searches in short tasks, and says how far a long one has got.

use gloo::timers::callback::Timeout;
use web_sys::js_sys::Date;
use yew::virtual_dom::VChild;
use yew::{Callback, Component, Context, Html, Properties};

use crate::check::{Findings, Spec, Survey};
use crate::inspection::InspectionIntent;
use crate::text::Lang;
use crate::ui::html::span;

/// Time, not a number of states, so that a slow phone stays as responsive as a laptop.
const TASK_MILLISECONDS: f64 = 10.0;
const STATES_BETWEEN_CLOCK_READINGS: usize = 64;
/// Below this a search is over before its count could be read.
const WORTH_COUNTING: usize = 10_000;

/// Taking it off the page ends the search.
pub fn searcher(t: Lang, wanted: Vec<Spec>, send: &Callback<InspectionIntent>) -> Html {
    if wanted.is_empty() {
        return Html::default();
    }
    VChild::<Searcher>::new(Props { t, wanted, send: send.clone() }, None).into()
}

#[derive(Properties, PartialEq)]
struct Props {
    t: Lang,
    wanted: Vec<Spec>,
    send: Callback<InspectionIntent>,
}

#[derive(Default)]
struct Searcher {
    survey: Survey,
    next_task: Option<Timeout>,
}

impl Component for Searcher {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Searcher::default()
    }

    fn update(&mut self, ctx: &Context<Self>, (): ()) -> bool {
        let Props { wanted, send, .. } = ctx.props();
        let deadline = Date::now() + TASK_MILLISECONDS;
        let mut findings = Findings::default();
        while self.survey.advance(wanted, STATES_BETWEEN_CLOCK_READINGS, &mut findings)
            && Date::now() < deadline
        {}
        if !findings.0.is_empty() {
            send.emit(InspectionIntent::Searched(findings));
        }
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let link = ctx.link().clone();
        self.next_task = Some(Timeout::new(0, move || link.send_message(())));
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let states = ctx.props().wanted.first().map_or(0, |spec| self.survey.states(spec));
        let count =
            if states < WORTH_COUNTING { String::new() } else { ctx.props().t.check_progress(&states) };
        span("searching", &count).into()
    }
}

//! What `static/js/element.js` drives: one widget's state, and the Yew app that shows it.

use std::cell::RefCell;
use std::rc::Rc;

use offset_lab::host::course;
use offset_lab::keyword::Keyword;
use offset_lab::scenario::DisplayKey;
use offset_lab::ui::widget::{WidgetProps, WidgetRoot};
use offset_lab::widget::{Content, Source, Widget, WidgetIntent};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use web_sys::js_sys::Function;
use yew::{AppHandle, Callback, Renderer};

#[wasm_bindgen]
pub struct LiveWidget {
    live: Rc<RefCell<Live>>,
    /// Apart from the state: drawing can fire a focus event, whose listeners may read or change the element.
    view: RefCell<Option<View>>,
}

struct Live {
    widget: Rc<Widget>,
    send: Callback<WidgetIntent>,
}

struct View {
    root: Element,
    app: AppHandle<WidgetRoot>,
}

thread_local! {
    /// Yew never frees an app's root or its listeners, so a removed element leaves its app for the next.
    static SPARE_VIEWS: RefCell<Vec<View>> = RefCell::default();
}

#[wasm_bindgen]
impl LiveWidget {
    /// `changed` is called after each thing that the reader does.
    #[wasm_bindgen(constructor)]
    pub fn start(element: &Element, page_lang: String, page_is_dark: bool, changed: Function) -> LiveWidget {
        let widget = Rc::new(Widget::new(&source(element, page_lang, page_is_dark)));
        let live = Rc::new_cyclic(|live: &std::rc::Weak<RefCell<Live>>| {
            let live = live.clone();
            let send = Callback::from(move |intent| {
                if let Some(live) = live.upgrade() {
                    live.borrow_mut().change(|widget| widget.reduce(intent));
                    let _ = changed.call0(&JsValue::NULL);
                }
            });
            RefCell::new(Live { widget, send })
        });
        // A lesson has its text to ask for.
        live.borrow_mut().change(|_| {});
        LiveWidget { live, view: RefCell::default() }
    }

    /// Gives the node that it draws in: `new_root`, unless there is one to use again.
    pub fn draw(&self, new_root: Element) -> Element {
        let props = self.live.borrow().props();
        let view = match SPARE_VIEWS.with_borrow_mut(Vec::pop) {
            Some(mut view) => {
                view.app.update(props);
                view
            }
            None => {
                View { app: Renderer::with_root_and_props(new_root.clone(), props).render(), root: new_root }
            }
        };
        self.view.borrow_mut().insert(view).root.clone()
    }

    pub fn redraw(&self) {
        let props = self.live.borrow().props();
        if let Some(view) = self.view.borrow_mut().as_mut() {
            view.app.update(props);
        }
    }

    pub fn follow(&self, element: &Element, page_lang: String, page_is_dark: bool) {
        self.live.borrow_mut().change(|widget| widget.follow(&source(element, page_lang, page_is_dark)));
    }

    pub fn readings(&self) -> JsValue {
        let live = self.live.borrow();
        let Some(timeline) = live.widget.board().map(|board| &board.timeline) else { return JsValue::NULL };
        timeline
            .now()
            .report(timeline.scenario())
            .serialize(&Serializer::json_compatible())
            .unwrap_or(JsValue::NULL)
    }

    #[wasm_bindgen(js_name = isComplete)]
    pub fn is_complete(&self) -> bool {
        self.live.borrow().widget.is_complete()
    }

    pub fn stop(self) {
        if let Some(mut view) = self.view.take() {
            view.app.update(WidgetProps::default());
            SPARE_VIEWS.with_borrow_mut(|spare| spare.push(view));
        }
    }
}

impl Live {
    fn props(&self) -> WidgetProps {
        WidgetProps { widget: Some(self.widget.clone()), send: self.send.clone() }
    }

    fn change(&mut self, change: impl FnOnce(&mut Widget)) {
        let widget = Rc::make_mut(&mut self.widget);
        change(widget);
        if let Content::Lesson(lesson) = &mut widget.content {
            course::fetch_if_wanted(lesson, &self.send.reform(WidgetIntent::Course));
        }
    }
}

fn source(element: &Element, page_lang: String, page_is_dark: bool) -> Source {
    let attribute = |name: &str| element.get_attribute(name).filter(|value| !value.trim().is_empty());
    Source {
        text: element.text_content().unwrap_or_default(),
        link: attribute("link"),
        lesson: attribute("lesson"),
        beat: attribute("beat"),
        attributes: DisplayKey::ALL.iter().filter_map(|key| Some((*key, attribute(key.name())?))).collect(),
        page_lang,
        page_is_dark,
    }
}

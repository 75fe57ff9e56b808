//! What `static/js/element.js` drives: one widget's state, and the Yew app that shows it.

use std::cell::RefCell;
use std::rc::Rc;

use offset_lab::keyword::Keyword;
use offset_lab::scenario::DisplayKey;
use offset_lab::ui::widget::{WidgetProps, WidgetRoot};
use offset_lab::widget::{Source, Widget, WidgetIntent};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use web_sys::js_sys::Function;
use yew::{AppHandle, Callback, Renderer};

#[wasm_bindgen]
pub struct LiveWidget(Rc<RefCell<Live>>);

struct Live {
    widget: Rc<Widget>,
    send: Callback<WidgetIntent>,
    view: Option<AppHandle<WidgetRoot>>,
}

#[wasm_bindgen]
impl LiveWidget {
    /// `changed` is called after each thing that the reader does.
    #[wasm_bindgen(constructor)]
    pub fn start(element: &Element, page_lang: String, page_is_dark: bool, changed: Function) -> LiveWidget {
        let widget = Rc::new(Widget::new(&source(element, page_lang, page_is_dark)));
        LiveWidget(Rc::new_cyclic(|live: &std::rc::Weak<RefCell<Live>>| {
            let live = live.clone();
            let send = Callback::from(move |intent| {
                if let Some(live) = live.upgrade() {
                    live.borrow_mut().change(|widget| widget.reduce(intent));
                    let _ = changed.call0(&JsValue::NULL);
                }
            });
            RefCell::new(Live { widget, send, view: None })
        }))
    }

    pub fn draw(&self, root: Element) {
        let props = self.0.borrow().props();
        self.0.borrow_mut().view = Some(Renderer::with_root_and_props(root, props).render());
    }

    pub fn follow(&self, element: &Element, page_lang: String, page_is_dark: bool) {
        self.0.borrow_mut().change(|widget| widget.follow(&source(element, page_lang, page_is_dark)));
    }

    pub fn readings(&self) -> JsValue {
        let live = self.0.borrow();
        let timeline = &live.widget.board.timeline;
        timeline
            .now()
            .report(timeline.scenario())
            .serialize(&Serializer::json_compatible())
            .unwrap_or(JsValue::NULL)
    }

    #[wasm_bindgen(js_name = isComplete)]
    pub fn is_complete(&self) -> bool {
        self.0.borrow().widget.is_complete()
    }

    pub fn stop(self) {
        if let Some(view) = self.0.borrow_mut().view.take() {
            view.destroy();
        }
    }
}

impl Live {
    fn props(&self) -> WidgetProps {
        WidgetProps { widget: self.widget.clone(), send: self.send.clone() }
    }

    fn change(&mut self, change: impl FnOnce(&mut Widget)) {
        change(Rc::make_mut(&mut self.widget));
        let props = self.props();
        if let Some(view) = &mut self.view {
            view.update(props);
        }
    }
}

fn source(element: &Element, page_lang: String, page_is_dark: bool) -> Source {
    let attribute = |name: &str| element.get_attribute(name).filter(|value| !value.trim().is_empty());
    Source {
        text: element.text_content().unwrap_or_default(),
        link: attribute("link"),
        lesson: attribute("lesson"),
        attributes: DisplayKey::ALL.iter().filter_map(|key| Some((*key, attribute(key.name())?))).collect(),
        page_lang,
        page_is_dark,
    }
}

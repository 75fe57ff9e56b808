//! An element's attributes in the form that Yew compares fastest.
//!
//! Yew compares two elements' attributes by position if both point to the same list of names, and by
//! hashing every name otherwise. `html!` gets such lists from the compiler; here they are interned.

use std::cell::RefCell;

use yew::AttrValue;
use yew::virtual_dom::{AttributeOrProperty, Attributes};

/// A list of names, and the lists that are one name longer. All names are literals in the source,
/// so there are only so many, and they are never freed.
#[derive(Default)]
struct Names {
    list: &'static [&'static str],
    longer: RefCell<Vec<&'static Names>>,
}

thread_local! {
    static NO_NAMES: &'static Names = Box::leak(Box::default());
}

impl Names {
    fn with(&self, name: &'static str) -> &'static Names {
        let mut longer = self.longer.borrow_mut();
        if let Some(known) = longer.iter().find(|names| names.list.last() == Some(&name)) {
            return known;
        }
        let list = self.list.iter().copied().chain([name]).collect::<Vec<_>>().leak();
        let new = Box::leak(Box::new(Names { list, ..Names::default() }));
        longer.push(new);
        new
    }
}

pub struct AttributeList {
    names: &'static Names,
    values: Vec<Option<AttributeOrProperty>>,
}

impl Default for AttributeList {
    fn default() -> Self {
        AttributeList { names: NO_NAMES.with(|names| *names), values: Vec::with_capacity(8) }
    }
}

impl AttributeList {
    /// `None` keeps the name's place, so that the list is the same whether or not the attribute is set.
    pub fn set(&mut self, name: &'static str, value: Option<AttrValue>) {
        let value = value.map(AttributeOrProperty::Attribute);
        match self.names.list.iter().position(|known| *known == name) {
            Some(place) if value.is_some() => self.values[place] = value,
            Some(_) => {}
            None => {
                self.names = self.names.with(name);
                self.values.push(value);
            }
        }
    }
}

impl From<AttributeList> for Attributes {
    fn from(list: AttributeList) -> Attributes {
        Attributes::Dynamic { keys: list.names.list, values: list.values.into() }
    }
}

//! Everything the app says, in each language. `build/messages.rs` turns each line of `en/*.txt` into a
//! method of [`Lang`], and fails the build if a translation or an argument is missing.

use crate::keyword::{Keyword, keywords};
use crate::model::{Offset, OffsetSet, Who};

keywords! {
    #[derive(Default)]
    pub enum Lang { #[default] En = "en", Vi = "vi" }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Lang {
    /// Reads a language tag such as `vi-VN`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        Lang::from_name(tag.split(['-', '_']).next()?)
    }

    /// A message comes as one line for each language.
    #[inline(never)]
    fn pick(self, message: &'static str) -> &'static str {
        message.split('\n').nth(self as usize).unwrap_or_default()
    }

    #[inline(never)]
    fn fill(self, message: &'static str, arguments: &[&dyn Arg]) -> String {
        let mut parts = self.pick(message).split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            let argument = arguments[usize::from(slot.as_bytes()[0] - b'0')];
            match slot.split('|').nth(1 + usize::from(argument.is_plural())) {
                Some(form) => text.push_str(form),
                None => text.push_str(&argument.text()),
            }
            text.push_str(rest);
        }
        text
    }
}

/// A value that a message can hold. `{name|one|many}` chooses a form by [`Arg::is_plural`].
pub trait Arg {
    fn text(&self) -> String;

    fn is_plural(&self) -> bool {
        false
    }
}

impl Arg for &str {
    fn text(&self) -> String {
        (*self).to_owned()
    }
}

impl Arg for String {
    fn text(&self) -> String {
        self.clone()
    }
}

impl Arg for Offset {
    fn text(&self) -> String {
        self.0.text()
    }
}

impl Arg for Who {
    fn text(&self) -> String {
        self.name().text()
    }
}

macro_rules! count_args {
    ($($count:ty),+) => {$(
        impl Arg for $count {
            fn text(&self) -> String {
                self.to_string()
            }

            fn is_plural(&self) -> bool {
                *self != 1
            }
        }
    )+};
}
count_args!(u64, usize, i64);

/// For reading, not for parsing: `42, 43`, `42–49`, and a count in place of a long tail.
impl Arg for OffsetSet {
    fn text(&self) -> String {
        const MOST_SPANS: usize = 4;
        let mut text = String::new();
        let mut shown = 0;
        for span in self.spans().iter().take(MOST_SPANS) {
            text += if text.is_empty() { "" } else { ", " };
            text += &span.start.text();
            if span.len() > 1 {
                text += if span.len() == 2 { ", " } else { "–" };
                text += &span.last().text();
            }
            shown += span.len();
        }
        if self.spans().len() > MOST_SPANS {
            text += &format!(" … (+{})", self.len() - shown);
        }
        text
    }

    fn is_plural(&self) -> bool {
        self.len() != 1
    }
}

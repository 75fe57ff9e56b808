//! Enums whose variants have a stable name in scenario text and links.

/// A closed set of choices, each spelled one way.
pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// The spellings of [`Self::ALL`], in the same order.
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str;

    /// Looks a choice up in any letter case.
    fn from_name(name: &str) -> Option<Self> {
        position_of(Self::NAMES, name).map(|index| Self::ALL[index])
    }
}

fn position_of(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// Declares a [`Keyword`] enum: `keywords! { pub enum Client { Java = "java" } }`.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name { $($(#[$doc])* $variant),+ }

        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($text),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use keywords;

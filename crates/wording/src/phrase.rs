//! A message with its arguments, worded only when it is shown.

use std::{fmt, ptr};

use fluent_bundle::{FluentArgs, FluentValue};
use unicode_width::UnicodeWidthStr;

use crate::{
    catalogue::Catalogue,
    language::{Language, language},
};

/// Makes a [`Phrase`] from a `static` [`Catalogue`], a message's id, and its arguments by name.
///
/// An argument is an integer, a string or another `Phrase`.
#[macro_export]
macro_rules! phrase {
    ($catalogue:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::message(
            &$catalogue,
            $id,
            ::std::vec![$((::std::stringify!($name), $crate::Argument::from($value))),*],
        )
    };
}

/// Something to say to the player. `Display` words it in the current language.
///
/// One made from a string is shown as it is, in every language: that is for a user's or a mod's
/// own text. The default is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Verbatim(String),
    Message {
        catalogue: &'static Catalogue,
        id: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    },
}

impl Phrase {
    /// What [`phrase!`] expands to.
    #[doc(hidden)]
    pub fn message(
        catalogue: &'static Catalogue,
        id: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        Self(Content::Message {
            catalogue,
            id,
            arguments,
        })
    }

    /// The English wording, whatever the current language: for JSON, CSV and the names of files.
    pub fn english(&self) -> String {
        self.in_language(Language::English)
    }

    /// The wording in `language`, whatever the current one.
    pub fn in_language(&self, language: Language) -> String {
        match &self.0 {
            Content::Verbatim(text) => text.clone(),
            Content::Message {
                catalogue,
                id,
                arguments,
            } => {
                let arguments: FluentArgs = (arguments.iter())
                    .map(|(name, argument)| (*name, argument.to_fluent(language)))
                    .collect();
                catalogue.format(language, id, &arguments)
            }
        }
    }
}

impl Catalogue {
    /// The id of each English message, for words that a data file refers to.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        let lines = self.files(Language::English).flat_map(str::lines);
        let starts = lines.filter(|line| line.starts_with(|it: char| it.is_ascii_alphabetic()));
        starts.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
    }

    /// The message with this id, which has no arguments. [`check`](crate::check) cannot see such a
    /// use, so keep these messages in a catalogue of their own.
    pub fn find(&'static self, id: &str) -> Option<Phrase> {
        let id = self.ids().find(|known| *known == id)?;
        Some(Phrase::message(self, id, Vec::new()))
    }
}

impl Default for Phrase {
    fn default() -> Self {
        String::new().into()
    }
}

/// A width, as in `{:<10}`, counts a terminal's columns, of which a Chinese character takes two.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = self.in_language(language());
        let spare = f
            .width()
            .map_or(0, |room| room.saturating_sub(words.width()));
        let before = match f.align() {
            Some(fmt::Alignment::Right) => spare,
            Some(fmt::Alignment::Center) => spare / 2,
            _ => 0,
        };
        let after = spare - before;
        write!(f, "{:before$}{words}{:after$}", "", "")
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(Content::Verbatim(text))
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&Phrase> for String {
    fn from(phrase: &Phrase) -> Self {
        phrase.in_language(language())
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        Self::from(&phrase)
    }
}

/// A catalogue equals only itself, so two games' messages with one id are different phrases.
impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Catalogue {}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A number, by which a message can choose a plural.
    Integer(i128),
    /// Verbatim text, or another message.
    Phrase(Phrase),
}

impl Argument {
    fn to_fluent(&self, language: Language) -> FluentValue<'static> {
        match self {
            // Fluent's numbers are floats, which would round a 64-bit seed.
            Self::Integer(large) if large.unsigned_abs() > 1 << f64::MANTISSA_DIGITS => {
                large.to_string().into()
            }
            Self::Integer(number) => (*number as f64).into(),
            Self::Phrase(phrase) => phrase.in_language(language).into(),
        }
    }
}

macro_rules! integer_arguments {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                Self::Integer(number as i128)
            }
        }
    )*};
}

integer_arguments!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, i128);

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Phrase(text.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Phrase(text.into())
    }
}

impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

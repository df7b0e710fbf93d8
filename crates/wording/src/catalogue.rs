//! A game's Fluent files, parsed when first used.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource};

use crate::fluent::{Bundle, new_bundle, without_byte_order_mark};
use crate::{language::Language, pseudo};

/// All of one game's messages, in every built-in language that it has.
pub struct Catalogue {
    pub(crate) files: &'static [(&'static str, &'static str)],
    /// In the order of [`Language::BUILT_IN`].
    bundles: [OnceLock<Bundle>; Language::BUILT_IN.len()],
}

impl Catalogue {
    /// Takes pairs of a language's tag and the text of a Fluent file. A language may have several
    /// files. `en-XA` needs none, as it is made from `en`.
    pub const fn new(files: &'static [(&'static str, &'static str)]) -> Self {
        Self {
            files,
            bundles: [const { OnceLock::new() }; Language::BUILT_IN.len()],
        }
    }

    /// The text of each of its files that is written in this language.
    pub fn files(&self, language: Language) -> impl Iterator<Item = &'static str> {
        let is_in_it = move |tag: &str| tag.eq_ignore_ascii_case(language.tag());
        (self.files.iter()).filter_map(move |(tag, text)| is_in_it(tag).then_some(*text))
    }

    /// Words a message, in English if `language` lacks it. A message that English lacks too is
    /// shown as its id.
    pub(crate) fn format(&self, language: Language, id: &str, arguments: &FluentArgs) -> String {
        let by_the_player = match language {
            Language::Added(added) => added.format(id, arguments),
            _ => None,
        };
        let built_in = |tried: Language| {
            let place = (Language::BUILT_IN.iter()).position(|one| one.tag() == tried.tag())?;
            let bundle = self.bundles[place].get_or_init(|| self.parse(Language::BUILT_IN[place]));
            let pattern = bundle.get_message(id)?.value()?;
            Some(String::from(bundle.format_pattern(
                pattern,
                Some(arguments),
                &mut Vec::new(),
            )))
        };
        (by_the_player.or_else(|| built_in(language)))
            .or_else(|| built_in(Language::English))
            .unwrap_or_else(|| id.to_owned())
    }

    /// Keeps whatever can be read of a faulty file. It is [`check`](crate::check) that reports
    /// faults.
    fn parse(&self, language: Language) -> Bundle {
        let written_in = match language {
            Language::Pseudo => Language::English,
            other => other,
        };
        let mut bundle = new_bundle(written_in.tag().parse().expect("our own tags are valid"));
        if language == Language::Pseudo {
            bundle.set_transform(Some(pseudo::accent_and_lengthen));
        }
        for text in self.files(written_in) {
            let file = FluentResource::try_new(without_byte_order_mark(text).to_owned());
            bundle.add_resource_overriding(file.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}

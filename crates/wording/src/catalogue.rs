//! A game's Fluent files, parsed when first used.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{language::Language, pseudo};

/// All of one game's messages, in every language that it has.
pub struct Catalogue {
    pub(crate) files: &'static [(&'static str, &'static str)],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()],
}

impl Catalogue {
    /// Takes pairs of a language's tag and the text of a Fluent file. A language may have several
    /// files. `en-XA` needs none, as it is made from `en`.
    pub const fn new(files: &'static [(&'static str, &'static str)]) -> Self {
        Self {
            files,
            bundles: [const { OnceLock::new() }; Language::ALL.len()],
        }
    }

    /// Words a message, in English if `language` lacks it. A message that English lacks too is
    /// shown as its id.
    pub(crate) fn format(&self, language: Language, id: &str, arguments: &FluentArgs) -> String {
        let worded = [language, Language::English].into_iter().find_map(|tried| {
            let bundle = self.bundles[tried as usize].get_or_init(|| self.parse(tried));
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()))
        });
        worded.map_or_else(|| id.to_owned(), String::from)
    }

    /// Keeps whatever can be read of a faulty file. It is [`check`](crate::check) that reports
    /// faults.
    fn parse(&self, language: Language) -> FluentBundle<FluentResource> {
        let written_in = match language {
            Language::Pseudo => Language::English,
            other => other,
        };
        let locale = written_in.tag().parse().expect("our own tags are valid");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Terminals and Bevy's text would draw the marks that isolate an argument's direction.
        bundle.set_use_isolating(false);
        if language == Language::Pseudo {
            bundle.set_transform(Some(pseudo::accent_and_lengthen));
        }
        for (tag, text) in self.files {
            if tag.parse() == Ok(written_in) {
                let file = FluentResource::try_new(without_byte_order_mark(text).to_owned());
                bundle.add_resource_overriding(file.unwrap_or_else(|(readable, _)| readable));
            }
        }
        bundle
    }
}

pub(crate) fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

//! How Fluent is set up, for built-in files and players' own alike.

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

pub type Bundle = FluentBundle<FluentResource>;

pub fn new_bundle(locale: LanguageIdentifier) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Terminals and Bevy's text would draw the marks that isolate an argument's direction.
    bundle.set_use_isolating(false);
    bundle
}

pub fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

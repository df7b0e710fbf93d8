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

/// The line, from 1, that holds this byte. The parser's errors give only bytes.
pub fn line_at(text: &str, byte: usize) -> usize {
    1 + text.bytes().take(byte).filter(|&one| one == b'\n').count()
}

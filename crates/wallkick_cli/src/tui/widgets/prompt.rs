//! A line of text to type.

use ratatui::buffer::Buffer;
use tetris_session::{Phrase, text};

use super::frames::dialog;
use super::text::span;
use crate::tui::keyboard::Stroke;
use crate::tui::theme::Theme;

/// In bytes. A path on Linux is no longer.
const MAX_LENGTH: usize = 4096;
/// Of a longer text, only this many of the last characters are shown.
const SHOWN: usize = 300;

pub struct Prompt {
    title: Phrase,
    text: String,
}

/// What a key did to a [`Prompt`].
pub enum Entry {
    Typing,
    Cancelled,
    Done(String),
}

impl Prompt {
    pub fn new(title: Phrase) -> Self {
        let text = String::new();
        Self { title, text }
    }

    pub fn key(&mut self, stroke: &Stroke) -> Entry {
        match (stroke.in_menu(), stroke.typed) {
            (_, Some(typed)) => self.add(&typed.to_string()),
            ("backspace", _) => _ = self.text.pop(),
            ("escape", _) => return Entry::Cancelled,
            ("enter", _) => return Entry::Done(self.text.clone()),
            _ => {}
        }
        Entry::Typing
    }

    pub fn add(&mut self, text: &str) {
        if self.text.len() + text.len() <= MAX_LENGTH {
            self.text.push_str(text.trim_end_matches('\n'));
        }
    }

    pub fn draw(&self, theme: &Theme, buffer: &mut Buffer) {
        let hidden = self.text.chars().count().saturating_sub(SHOWN);
        let shown = savefile::printable(&String::from_iter(self.text.chars().skip(hidden)));
        let keys = [
            ("enter", text!("term-ok")),
            ("escape", text!("term-cancel")),
        ];
        let title = span(&self.title, theme.accent);
        dialog(theme, buffer, title, &format!("{shown}_"), &keys);
    }
}

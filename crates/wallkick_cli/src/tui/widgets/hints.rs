//! Keys, each with what it does.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use tetris_session::Phrase;

use super::text::{put, span, width};
use crate::tui::keyboard::label;
use crate::tui::theme::Theme;

/// The names of one or more keys with spaces between them, and what they do.
pub type Hint<'a> = (&'a str, Phrase);

/// Such as "←/→", for the names in a [`Hint`].
pub fn key_label(theme: &Theme, names: &str) -> String {
    let labels = names.split_whitespace();
    Vec::from_iter(labels.map(|name| label(name, theme.ascii))).join("/")
}

/// The hints side by side, on as few lines as they need.
pub fn hint_lines(theme: &Theme, hints: &[Hint], columns: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::<Line>::new();
    for (names, does) in hints {
        let key = span(format!(" {}", key_label(theme, names)), theme.text);
        let hint = Line::from_iter([key, span(format!(" {does} "), theme.dim)]);
        match lines.last_mut() {
            Some(line) if line.width() + hint.width() <= columns.into() => line.extend(hint.spans),
            _ => lines.push(hint.centered()),
        }
    }
    lines
}

/// The hints one below another, lined up as far as there is room.
pub fn key_column(theme: &Theme, buffer: &mut Buffer, area: Rect, hints: &[Hint]) {
    for (row, (names, does)) in (0..area.height).zip(hints) {
        let does = does.to_string();
        let pad = usize::from(area.width).saturating_sub(width(&does) + 1);
        let key = format!("{:<1$} ", key_label(theme, names), pad.min(5));
        let line = Line::from_iter([span(key, theme.text), span(does, theme.dim)]);
        put(buffer, area, row, line);
    }
}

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

/// The hints one below another, lined up as far as there is room. A long one takes two rows.
pub fn key_column(theme: &Theme, buffer: &mut Buffer, area: Rect, hints: &[Hint]) {
    let mut row = 0;
    for (names, does) in hints.iter().filter(|_| !area.is_empty()) {
        let (key, does) = (key_label(theme, names), does.to_string());
        let room = usize::from(area.width).saturating_sub(width(&does) + 1);
        let indent = match width(&key) {
            columns if columns <= room => 1 + columns.max(room.min(5)),
            _ => room.min(2),
        } as u16;
        let is_long = width(&key) > room;
        put(buffer, area, row, span(key, theme.text));
        row += u16::from(is_long);
        let rest = Rect::new(area.x + indent, area.y, area.width - indent, area.height);
        put(buffer, rest, row, span(does, theme.dim));
        row += 1;
    }
}

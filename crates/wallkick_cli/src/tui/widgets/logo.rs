//! The game's name, in the colours of its pieces.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tetris_logic::Piece;

use super::text::put;
use crate::tui::context::Context;

const LOGO: [(Piece, [&str; 3]); 8] = [
    (Piece::Z, ["█   █", "█ █ █", "▀▄▀▄▀"]),
    (Piece::L, ["▄▀▀▄", "█▄▄█", "█  █"]),
    (Piece::O, ["█  ", "█  ", "█▄▄"]),
    (Piece::S, ["█  ", "█  ", "█▄▄"]),
    (Piece::I, ["█ ▄▀", "██  ", "█ ▀▄"]),
    (Piece::J, ["█", "█", "█"]),
    (Piece::T, ["▄▀▀▀", "█   ", "▀▄▄▄"]),
    (Piece::Z, ["█ ▄▀", "██  ", "█ ▀▄"]),
];

pub fn logo(context: &Context, buffer: &mut Buffer, area: Rect) {
    let theme = &context.theme;
    if theme.ascii {
        return put(
            buffer,
            area,
            2,
            Line::styled("W A L L K I C K", theme.accent).centered(),
        );
    }
    for row in 0..3 {
        let letters = LOGO.iter().map(|(piece, letter)| {
            let tint = theme.tint((*piece).into(), &context.settings.look);
            Span::styled(format!(" {}", letter[usize::from(row)]), tint)
        });
        put(buffer, area, row + 1, Line::from_iter(letters).centered());
    }
}

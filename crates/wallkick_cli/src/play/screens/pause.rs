//! The pause menu of a game or a match.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Span;

use crate::play::context::Context;
use crate::play::widgets::{centred, choices, panel};

pub(super) const PAUSE_MENU: [&str; 4] = ["Resume", "Retry", "Settings", "Leave"];

pub(super) fn draw_pause(context: &Context, buffer: &mut Buffer, well: Rect, cursor: usize) {
    let theme = &context.theme;
    let mut area = centred(well, Size::new(2, 8));
    (area.x, area.width) = (area.x - 9, 20);
    let inside = panel(theme, buffer, area, Span::styled("Paused", theme.accent));
    choices(
        theme,
        buffer,
        inside.inner(Margin::new(1, 1)),
        cursor,
        &PAUSE_MENU,
    );
}

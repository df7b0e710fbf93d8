//! The pause menu.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Span;
use tetris_session::{Play, text};

use crate::tui::keyboard::Stroke;
use crate::tui::screen::moved;
use crate::tui::theme::Theme;
use crate::tui::widgets::{centred, choices, panel, paragraphs, rows, span, wrap};

#[derive(Clone, Copy)]
pub enum Item {
    Resume,
    Retry,
    Settings,
    Leave,
}

const ITEMS: [Item; 4] = [Item::Resume, Item::Retry, Item::Settings, Item::Leave];

#[derive(Default)]
pub struct PauseMenu {
    cursor: usize,
}

impl PauseMenu {
    /// The item that the key chooses, if any.
    pub fn key(&mut self, stroke: &Stroke) -> Option<Item> {
        match stroke.in_menu() {
            "enter" => return Some(ITEMS[self.cursor]),
            "escape" => return Some(Item::Resume),
            key => self.cursor = moved(self.cursor, ITEMS.len(), key),
        }
        None
    }

    pub fn draw(&self, theme: &Theme, buffer: &mut Buffer, well: Rect, play: &Play) {
        let titles = ITEMS.map(|item| match item {
            Item::Resume => text!("resume"),
            Item::Retry => text!("action-retry"),
            Item::Settings => text!("settings"),
            Item::Leave => play.request().back().title(),
        });
        let widths = titles
            .iter()
            .map(|title| Span::raw(title.to_string()).width());
        let width = widths.fold(16, usize::max) as u16 + 6;
        let forfeits = (play.rounds()).filter(|rounds| rounds.leaving_forfeits(&play.boards()[0]));
        let warning = forfeits.map_or(String::new(), |_| text!("leaving-forfeits").into());
        let warning_rows = wrap(&warning, width - 4).len() as u16;

        let mut area = centred(well, Size::new(2, 8 + warning_rows));
        (area.x, area.width) = ((area.x + 1).saturating_sub(width / 2), width);
        let inside = panel(theme, buffer, area, span(text!("paused"), theme.accent));
        let inside = inside.inner(Margin::new(1, 0));
        choices(theme, buffer, rows(inside, 1, 4), self.cursor, &titles);
        paragraphs(
            buffer,
            rows(inside, 6, warning_rows),
            [span(warning, theme.gold)],
        );
    }
}

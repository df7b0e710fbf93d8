//! Handling, keys and look. Each change is saved at once.

mod keys;
mod values;

use ratatui::buffer::Buffer;
use ratatui::text::Span;
use tetris_session::settings::Tab;
use tetris_session::text;

use crate::tui::context::Context;
use crate::tui::keyboard::Stroke;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::{Hint, list, page, paragraphs, rows, tabs};

/// A terminal has no gamepad, no sound and no mods.
const TABS: [Tab; 4] = [Tab::Handling, Tab::Keyboard, Tab::Look, Tab::Hud];
/// The rows below the list, for the words about its chosen row.
const NOTE_ROWS: u16 = 6;

/// The rows of one tab.
trait Rows {
    /// The cursor, and how many rows there are.
    fn cursor(&self) -> (usize, usize);

    /// The text at each end of a row.
    fn row(&self, context: &Context, index: usize) -> (String, String);

    fn notes(&self, context: &Context) -> Vec<Span<'static>>;

    /// The keys that work now, and whether Tab and Esc leave the tab.
    fn hints(&self, context: &Context) -> (Vec<Hint<'static>>, bool);

    /// Returns whether the key was for the rows alone.
    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> bool;
}

pub struct SettingsScreen {
    tab: usize,
    rows: Box<dyn Rows>,
}

impl SettingsScreen {
    pub fn new(context: &Context, tab: usize) -> Self {
        let rows: Box<dyn Rows> = match TABS[tab] {
            Tab::Keyboard => Box::new(keys::Keys::default()),
            other => Box::new(values::Values::new(context, other)),
        };
        Self { tab, rows }
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, (mut keys, can_leave)) = (&context.theme, self.rows.hints(context));
        if can_leave {
            keys.extend([("tab", text!("term-next-page")), ("escape", text!("back"))]);
        }
        let area = page(theme, buffer, text!("settings"), &keys);
        tabs(theme, buffer, area, &TABS.map(Tab::title), self.tab);
        let body = rows(area, 2, area.height - NOTE_ROWS - 2);
        let row = |index| self.rows.row(context, index);
        list(theme, buffer, body, self.rows.cursor(), row);
        let below = rows(area, area.height - NOTE_ROWS + 1, NOTE_ROWS);
        paragraphs(buffer, below, self.rows.notes(context));
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        match (self.rows.key(context, stroke), stroke.in_menu()) {
            (false, "escape" | "keyq") => return Next::Back,
            (false, "tab") => *self = Self::new(context, (self.tab + 1) % TABS.len()),
            _ => {}
        }
        Next::Stay
    }

    fn takes_text(&self) -> bool {
        TABS[self.tab] != Tab::Keyboard
    }
}

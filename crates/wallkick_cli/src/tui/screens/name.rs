//! Asking which player of the imported matches is this one.

use ratatui::buffer::Buffer;
use tetris_session::{Phrase, text};

use crate::tui::context::Context;
use crate::tui::keyboard::Stroke;
use crate::tui::screen::{Next, Place, Screen, moved};
use crate::tui::widgets::{choices, page, paragraphs, rows, span};

pub struct Name {
    names: Vec<String>,
    cursor: usize,
    then: Option<Box<Place>>,
}

impl Name {
    pub fn new(names: Vec<String>, then: Option<Box<Place>>) -> Self {
        let cursor = 0;
        Self {
            names,
            cursor,
            then,
        }
    }
}

impl Screen for Name {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let theme = &context.theme;
        let keys = [
            ("enter", text!("hint-choose")),
            ("escape", text!("term-skip")),
        ];
        let area = page(theme, buffer, text!("name-question"), &keys);
        let about = span(text!("name-about"), theme.dim);
        let used = paragraphs(buffer, rows(area, 1, 3), [about]);
        let names = self.names.iter().map(|name| savefile::printable(name));
        let items = Vec::from_iter(names.map(Phrase::from).chain([text!("name-none")]));
        let area = rows(area, used + 2, area.height);
        choices(theme, buffer, area, self.cursor, &items);
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        match stroke.in_menu() {
            "enter" => {
                let name = self.names.get(self.cursor).cloned().unwrap_or_default();
                context.change_settings(|settings| settings.name = name);
            }
            "escape" => {}
            key => {
                self.cursor = moved(self.cursor, self.names.len() + 1, key);
                return Next::Stay;
            }
        }
        (self.then.take()).map_or(Next::Back, |place| Next::Replace(*place))
    }
}

//! The settings that are stepped or typed.

use ratatui::text::Span;
use tetris_session::settings::{Setting, Tab};
use tetris_session::text;

use super::Rows;
use crate::tui::context::Context;
use crate::tui::keyboard::Stroke;
use crate::tui::screen::moved;
use crate::tui::widgets::{Hint, span};

const MAX_DIGITS: usize = 6;

pub struct Values {
    tab: Tab,
    settings: Vec<Setting>,
    cursor: usize,
    /// The number that is being typed over the chosen row.
    typed: String,
}

impl Values {
    pub fn new(context: &Context, tab: Tab) -> Self {
        let mut settings = tab.settings(&[]);
        if context.theme.ascii {
            settings.retain(|setting| !matches!(setting, Setting::Language));
        }
        Self {
            tab,
            settings,
            cursor: 0,
            typed: String::new(),
        }
    }

    fn is_number(&self, context: &Context) -> bool {
        self.settings[self.cursor]
            .number(&context.settings)
            .is_some()
    }
}

impl Rows for Values {
    fn cursor(&self) -> (usize, usize) {
        (self.cursor, self.settings.len())
    }

    fn row(&self, context: &Context, index: usize) -> (String, String) {
        let setting = &self.settings[index];
        let value = setting.show(&context.settings);
        let value = match self.typed.as_str() {
            _ if index != self.cursor => format!("{value}  "),
            "" => format!("‹ {value} ›"),
            typed => format!("{typed}_ "),
        };
        (setting.describe().0.into(), value)
    }

    fn notes(&self, context: &Context) -> Vec<Span<'static>> {
        let theme = &context.theme;
        let mut notes = vec![span(self.settings[self.cursor].describe().1, theme.dim)];
        if self.tab == Tab::Handling && context.keyboard.releases == Some(false) {
            notes.push(span(text!("term-no-releases-here"), theme.gold));
        }
        notes
    }

    fn hints(&self, context: &Context) -> (Vec<Hint<'static>>, bool) {
        if !self.typed.is_empty() {
            let keys = [
                ("enter", text!("term-ok")),
                ("escape", text!("term-cancel")),
            ];
            return (keys.into(), false);
        }
        let mut keys = vec![("arrowleft arrowright", text!("hint-change"))];
        keys.extend(
            self.is_number(context)
                .then(|| ("", text!("term-type-number"))),
        );
        (keys, true)
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> bool {
        let (key, setting) = (stroke.in_menu(), &self.settings[self.cursor]);
        if let Some(digit @ ('0'..='9' | '.' | ',')) = stroke.typed {
            if self.is_number(context) && self.typed.len() < MAX_DIGITS {
                self.typed.push(if digit == ',' { '.' } else { digit });
            }
            return true;
        }
        if !self.typed.is_empty() && !key.is_empty() {
            if key == "backspace" {
                self.typed.pop();
                return true;
            }
            // Enter sets the number, and so does any key that leaves the row.
            if let (Ok(value), true) = (std::mem::take(&mut self.typed).parse(), key != "escape") {
                context.change_settings(|settings| setting.set_number(settings, value));
            }
            if matches!(key, "enter" | "escape") {
                return true;
            }
        }
        let by = match key {
            "arrowleft" => -1,
            "arrowright" | "enter" | "space" => 1,
            _ => {
                self.cursor = moved(self.cursor, self.settings.len(), key);
                return false;
            }
        };
        context.change_settings(|settings| setting.step(settings, by));
        true
    }
}

//! Handling, keys and look.

use crossterm::event::KeyEventKind;
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span, Text};
use tetris_profile::{Action, Setting, Settings};

use super::{NO_RELEASES, Next, Screen, moved};
use crate::play::context::Context;
use crate::play::keyboard::{Stroke, label};
use crate::play::widgets::{list, page, put, rows, wrapped};

/// The tab with no settings is that of the keys.
const TABS: [(&str, &[Setting]); 3] = [
    ("Handling", Setting::HANDLING),
    ("Keys", &[]),
    ("Look", Setting::LOOK),
];

pub struct Options {
    before: Settings,
    tab: usize,
    cursor: usize,
    /// Whether the next key is to be bound.
    listening: bool,
}

impl Options {
    pub fn new(context: &Context) -> Self {
        Self {
            before: context.settings.clone(),
            tab: 0,
            cursor: 0,
            listening: false,
        }
    }

    fn setting(&self) -> Option<Setting> {
        TABS[self.tab].1.get(self.cursor).copied()
    }

    fn count(&self) -> usize {
        match TABS[self.tab].1.len() {
            0 => Action::ALL.len(),
            count => count,
        }
    }

    fn item(&self, settings: &Settings, index: usize) -> (String, String) {
        let is_focused = index == self.cursor;
        if let Some(setting) = TABS[self.tab].1.get(index) {
            let (less, more) = if is_focused {
                ('‹', '›')
            } else {
                (' ', ' ')
            };
            let value = format!("{less} {} {more}", setting.show(settings));
            return (setting.title().into(), value);
        }
        let action = Action::ALL[index];
        let labels: Vec<_> = settings
            .keys
            .get(action)
            .iter()
            .map(|name| label(name))
            .collect();
        let keys = match labels.is_empty() {
            _ if is_focused && self.listening => "press a key".into(),
            true => "no key".into(),
            false => labels.join(" or "),
        };
        (action.title().into(), keys)
    }

    fn warning(&self, context: &Context) -> String {
        let lacks_releases = context.keyboard.releases == Some(false);
        match self.setting() {
            Some(_) if self.tab == 0 && lacks_releases => {
                format!("{NO_RELEASES} Here each press or repeat of a key is one step.")
            }
            Some(_) => String::new(),
            None => {
                let others = context.settings.keys.conflicts(Action::ALL[self.cursor]);
                let others: Vec<_> = others.iter().map(|other| other.title()).collect();
                match others.is_empty() {
                    true => String::new(),
                    false => format!("Shares a key with: {}.", others.join(", ")),
                }
            }
        }
    }
}

impl Screen for Options {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let theme = &context.theme;
        let (tab, back) = (("Tab", "page"), ("Esc", "back"));
        let keys: &[_] = match self.setting() {
            _ if self.listening => &[("Esc", "cancel")],
            Some(_) => &[("Left/Right", "change"), ("PgUp/PgDn", "by ten"), tab, back],
            None => &[
                ("Enter", "add"),
                ("Backspace", "clear"),
                ("D", "default"),
                tab,
                back,
            ],
        };
        let area = page(theme, buffer, "Settings", keys);
        let tabs = TABS.iter().enumerate().map(|(index, (title, _))| {
            let style = if index == self.tab {
                theme.focus
            } else {
                theme.dim
            };
            Span::styled(format!("  {title}  "), style)
        });
        put(buffer, area, 0, Line::from_iter(tabs).centered());
        let item = |index| self.item(&context.settings, index);
        list(
            theme,
            buffer,
            rows(area, 2, 10),
            (self.cursor, self.count()),
            item,
        );
        let about = self.setting().map_or("", Setting::about);
        wrapped(buffer, rows(area, 13, 2), Text::styled(about, theme.dim));
        wrapped(
            buffer,
            rows(area, 16, 2),
            Text::styled(self.warning(context), theme.gold),
        );
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let (settings, action) = (&mut context.settings, Action::ALL[self.cursor]);
        if self.listening {
            if stroke.kind == KeyEventKind::Press {
                self.listening =
                    stroke.name != "escape" && !settings.keys.add(action, &stroke.name);
            }
            return Next::Stay;
        }
        match (stroke.in_menu(), self.setting()) {
            ("escape" | "keyq", _) => return Next::Back,
            ("tab", _) => (self.tab, self.cursor) = ((self.tab + 1) % TABS.len(), 0),
            ("arrowleft", Some(setting)) => setting.step(settings, -1),
            ("arrowright" | "enter" | "space", Some(setting)) => setting.step(settings, 1),
            ("pagedown", Some(setting)) => setting.step(settings, -10),
            ("pageup", Some(setting)) => setting.step(settings, 10),
            ("enter", None) => self.listening = true,
            ("backspace" | "delete", None) => settings.keys.clear(action),
            ("keyd", None) => {
                settings.keys.clear(action);
                for name in Settings::default().keys.get(action) {
                    settings.keys.add(action, name);
                }
            }
            (key, _) => self.cursor = moved(self.cursor, self.count(), key),
        }
        Next::Stay
    }

    fn close(&mut self, context: &mut Context) {
        let saved = context
            .profile
            .save_settings(&self.before, &context.settings);
        context.report(
            saved
                .err()
                .map(|error| format!("The settings were not saved: {error}")),
        );
    }
}

//! Binding keys.

use crossterm::event::KeyEventKind;
use ratatui::text::Span;
use tetris_profile::Device;
use tetris_session::settings::Bindable;
use tetris_session::text;

use super::Rows;
use crate::tui::context::Context;
use crate::tui::keyboard::Stroke;
use crate::tui::screen::moved;
use crate::tui::widgets::{Hint, key_label, span};

const DEVICE: Device = Device::Keyboard;

/// What the next key is for.
enum Listening {
    /// To be the chosen action's one key, and then each of these actions' in turn.
    Replace(Vec<Bindable>),
    /// To be added to the chosen action's keys, or taken from them.
    Toggle,
}

pub struct Keys {
    /// The first row has no action: it asks for each key in turn.
    rows: Vec<Option<Bindable>>,
    cursor: usize,
    listening: Option<Listening>,
}

impl Default for Keys {
    fn default() -> Self {
        let actions = Bindable::all(&[]).into_iter().map(Some);
        Self {
            rows: [None].into_iter().chain(actions).collect(),
            cursor: 0,
            listening: None,
        }
    }
}

impl Keys {
    /// Listens for the first of these, or stops if there is none.
    fn ask_in_turn(&mut self, mut actions: Vec<Bindable>) {
        self.listening = None;
        if !actions.is_empty() {
            let first = Some(actions.remove(0));
            self.cursor = self.rows.iter().position(|row| *row == first).unwrap_or(0);
            self.listening = Some(Listening::Replace(actions));
        }
    }

    fn hear(&mut self, context: &mut Context, action: &Bindable, name: &str) {
        let is_bound = context.change_settings(|settings| match self.listening {
            Some(Listening::Toggle) => action.toggle(settings, DEVICE, name),
            _ => action.replace(settings, DEVICE, name, &[]),
        });
        if let Some(Listening::Replace(rest)) = self.listening.take_if(|_| is_bound) {
            self.ask_in_turn(rest);
        }
    }
}

impl Rows for Keys {
    fn cursor(&self) -> (usize, usize) {
        (self.cursor, self.rows.len())
    }

    fn row(&self, context: &Context, index: usize) -> (String, String) {
        let Some(action) = &self.rows[index] else {
            return (text!("bind-in-turn").into(), String::new());
        };
        let names = action.bound(&context.settings, DEVICE);
        let labels = names.iter().map(|name| key_label(&context.theme, name));
        let keys = match names.is_empty() {
            _ if index == self.cursor && self.listening.is_some() => text!("press-a-key").into(),
            true => text!("not-bound").into(),
            false => Vec::from_iter(labels).join("  "),
        };
        (action.title().into(), keys)
    }

    fn notes(&self, context: &Context) -> Vec<Span<'static>> {
        let theme = &context.theme;
        let note = match (&self.rows[self.cursor], &self.listening) {
            (None, _) => Some(span(text!("bind-in-turn-about"), theme.dim)),
            (_, Some(Listening::Toggle)) => Some(span(text!("term-add-about"), theme.dim)),
            (_, Some(_)) => None,
            (Some(action), None) => {
                let problem = action.problem(&context.settings, DEVICE, &[]);
                problem.map(|problem| span(problem, theme.gold))
            }
        };
        note.into_iter().collect()
    }

    fn hints(&self, _: &Context) -> (Vec<Hint<'static>>, bool) {
        let keys = match (&self.rows[self.cursor], &self.listening) {
            (_, Some(_)) => vec![("escape", text!("term-cancel"))],
            (None, _) => vec![("enter", text!("hint-choose"))],
            _ => vec![
                ("enter", text!("term-replace")),
                ("keya", text!("term-add")),
                ("backspace", text!("term-clear")),
                ("keyd", text!("term-default")),
            ],
        };
        (keys, self.listening.is_none())
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> bool {
        let is_listening = self.listening.is_some();
        match (stroke.in_menu(), self.rows[self.cursor].clone()) {
            ("escape", _) => self.listening = None,
            (_, Some(action)) if is_listening => {
                if stroke.kind == KeyEventKind::Press {
                    self.hear(context, &action, &stroke.name);
                }
            }
            ("enter", None) => self.ask_in_turn(Bindable::in_turn(&[])),
            ("enter", Some(action)) => self.ask_in_turn(vec![action]),
            ("keya", Some(_)) => self.listening = Some(Listening::Toggle),
            ("backspace" | "delete", Some(action)) => {
                context.change_settings(|settings| action.set(settings, DEVICE, Vec::new()));
            }
            ("keyd", Some(action)) => {
                context.change_settings(|settings| action.reset(settings, DEVICE))
            }
            (key, _) => self.cursor = moved(self.cursor, self.rows.len(), key),
        }
        is_listening
    }
}

//! The list of keys beside a game or a match.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tetris_logic::Game;
use tetris_profile::Action;

use crate::play::context::Context;
use crate::play::keyboard::label;
use crate::play::widgets::{key_line, put};

const SANDBOX_KEYS: [(&str, &str); 3] = [("U", "undo"), ("Y", "redo"), ("G", "gravity")];

pub(super) fn draw_keys(context: &Context, game: &Game, buffer: &mut Buffer, area: Rect) {
    let allowed = |action: &&Action| action.key().is_none_or(|key| game.rules().allows(key));
    let bound = Action::ALL.iter().filter(allowed).filter_map(|&action| {
        let does = match action {
            Action::Left => "move left".into(),
            Action::Right => "move right".into(),
            Action::Clockwise => "turn cw".into(),
            Action::Anticlockwise => "turn ccw".into(),
            _ => action.title().to_lowercase(),
        };
        Some((label(context.settings.keys.get(action).first()?), does))
    });
    let sandbox = SANDBOX_KEYS.iter().filter(|_| game.mode().sandbox);
    let sandbox = sandbox.map(|&(key, does)| (key.into(), does.into()));
    for (row, (key, does)) in (0..).zip(bound.chain(sandbox)) {
        put(buffer, area, row, key_line(&context.theme, &key, &does));
    }
}

//! Parts that several screens use, on top of arcade's widgets.

pub mod chart;
mod clicking;
mod diagram;
mod hint;
mod page;
mod piece;
mod replay;
mod shortcut;
mod target;

use bevy::prelude::*;

pub use diagram::{Diagram, spawn_pieces};
pub use hint::{Hint, hint_bar};
pub use page::{card, cell, dialog, full_page, note, value};
pub use piece::spawn_piece;
pub use replay::{review_key, watch_file, watch_replay};
pub use shortcut::shortcut;
pub use target::Target;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        clicking::plugin,
        hint::plugin,
        shortcut::plugin,
        target::plugin,
    ));
}

//! Parts that several screens use, on top of arcade's widgets.

mod badge;
mod celebration;
pub mod chart;
mod clicking;
mod clipboard;
mod destination;
mod diagram;
mod emblem;
mod empty;
mod grid;
mod hint;
mod menu_card;
mod page;
mod piece;
mod piece_card;
mod puzzle;
mod refill;
mod replay;
mod shape;
mod shortcut;
mod standing;
mod target;

use bevy::prelude::*;

pub use badge::{achievement_badge, medal_badge, medal_colour, medal_mark, rung_emblem};
pub use celebration::celebration;
pub use clicking::Presses;
pub use clipboard::copies;
pub use destination::{MenuData, leads_to};
pub use diagram::Diagram;
pub use emblem::spawn_picture;
pub use empty::first_game_offer;
pub use grid::in_grid;
pub use hint::{Hint, hint_bar};
pub use menu_card::{MenuCard, Shape, menu_card};
pub use page::{card, cell, dialog, full_page, key_list, note, paragraph, value};
pub use piece::spawn_piece;
pub use piece_card::{PieceCard, refresh_piece_cards};
pub use puzzle::{open_puzzle, opens_puzzle};
pub use refill::{Detail, DetailPane, ShowsProgress};
pub use replay::{review_key, watch_file, watch_replay};
pub use shape::spawn_shape;
pub use shortcut::shortcut;
pub use standing::{bar_towards, small_line, small_paragraph, spawn_standing};
pub use target::Target;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        celebration::plugin,
        badge::plugin,
        clicking::plugin,
        refill::plugin,
        hint::plugin,
        menu_card::plugin,
        shortcut::plugin,
        target::plugin,
    ));
}

//! The hold and next cards beside the board of a puzzle, a lesson or an opener.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Key, Piece, Ruleset};
use tetris_play::Board;
use tetris_session::{Phrase, text};
use tetris_view::Skin;

use super::page::card;
use super::piece::spawn_piece;

/// In stage units.
const CELL: f32 = 22.0;

/// On a node that holds a card of pieces.
#[derive(Component)]
pub struct PieceCard {
    is_hold: bool,
    shown: Option<Vec<Piece>>,
}

impl PieceCard {
    /// The held piece. There is no card under rules without hold.
    pub fn held() -> Self {
        Self {
            is_hold: true,
            shown: None,
        }
    }

    /// The pieces to come. There is no card once there are none.
    pub fn next() -> Self {
        Self {
            is_hold: false,
            shown: None,
        }
    }
}

/// Rebuilds each card whose pieces have changed.
pub fn refresh_piece_cards(
    commands: &mut Commands,
    cards: &mut Query<(Entity, &mut PieceCard)>,
    skin: &Skin,
    board: &Board,
    previews: &[Piece],
) {
    let held = Vec::from_iter(board.hold());
    for (entity, mut content) in cards.iter_mut() {
        let (title, pieces) = match content.is_hold {
            true if !board.rules().allows(Key::Hold) => continue,
            true => (text!("action-hold"), held.as_slice()),
            false => (text!("hud-next"), previews),
        };
        if content.shown.as_deref() != Some(pieces) {
            let mut node = commands.entity(entity);
            node.despawn_children();
            if content.is_hold || !pieces.is_empty() {
                node.with_children(|node| spawn_card(node, skin, board.rules(), title, pieces));
            }
            content.shown = Some(pieces.to_vec());
        }
    }
}

/// The pieces stand one under another. With none, it keeps the room for one.
fn spawn_card(
    parent: &mut ChildSpawnerCommands,
    skin: &Skin,
    rules: &Ruleset,
    title: Phrase,
    pieces: &[Piece],
) {
    parent.spawn(card()).with_children(|card| {
        card.spawn((widgets::caption(title), widgets::one_line()));
        card.spawn(widgets::column(0.0)).with_children(|list| {
            for index in 0..pieces.len().max(1) {
                let place = Node {
                    width: px(4.0 * CELL),
                    height: px(2.5 * CELL),
                    ..default()
                };
                list.spawn(place).with_children(|place| {
                    if let Some(&piece) = pieces.get(index) {
                        spawn_piece(place, skin, rules, piece, piece.into(), CELL);
                    }
                });
            }
        });
    });
}

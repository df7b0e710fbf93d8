//! The words that announce a spin, a chain or a new level.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Award, Piece, Spin};
use tetris_play::{LevelUp, Scored};
use tetris_view::{Skin, ViewSystems};

use super::Compact;

/// The size of the words beside a compact board, as a share of the usual.
const COMPACT_SCALE: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, announce.in_set(ViewSystems::Follow));
}

/// Beside the board, where it covers nothing.
#[derive(Component)]
struct Tray(Entity);

pub(super) fn tray(board: Entity) -> impl Bundle {
    let node = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        padding: UiRect::top(px(10)),
        align_items: AlignItems::End,
        ..widgets::column(0.0)
    };
    (Tray(board), node)
}

fn line(words: &str, size: f32, colour: Color) -> impl Bundle + use<> {
    let font = theme::font(size, FontWeight::EXTRA_BOLD);
    let text = widgets::text(&words.to_uppercase(), font, colour);
    let node = Node {
        flex_shrink: 0.0,
        ..default()
    };
    (
        text,
        node,
        TextLayout::no_wrap(),
        Fade::over(0.5).after(1.3),
    )
}

fn lines(award: &Award, skin: &Skin) -> Vec<(String, f32, Color)> {
    let mut lines = Vec::new();
    if award.back_to_back {
        lines.push(("Back-to-back".into(), 19.0, theme::GOLD));
    }
    let name = award.name().unwrap_or_default();
    let (spin, clear) = match name.rsplit_once(' ') {
        _ if award.lines == 0 => (name.as_str(), ""),
        Some(parts) => parts,
        None => ("", name.as_str()),
    };
    if let Some(piece) = award.piece.filter(|_| award.spin != Spin::None) {
        lines.push((spin.into(), 26.0, skin.colour(piece).lighter(0.1)));
    }
    match award.lines {
        0 => {}
        1..4 => lines.push((clear.into(), 26.0, theme::TEXT)),
        _ => lines.push((clear.into(), 40.0, skin.colour(Piece::I))),
    }
    if award.combo > 0 {
        lines.push((format!("{} combo", award.combo), 22.0, theme::GOOD));
    }
    if award.all_clear {
        lines.push(("All clear".into(), 26.0, theme::GOLD));
    }
    lines
}

fn announce(
    mut commands: Commands,
    skin: Skin,
    trays: Query<(Entity, &Tray)>,
    compact: Query<(), With<Compact>>,
    mut scores: MessageReader<Scored>,
    mut levels: MessageReader<LevelUp>,
) {
    let tray_of = |board| {
        trays
            .iter()
            .find(|(_, tray)| tray.0 == board)
            .map(|(tray, _)| tray)
    };
    for scored in scores.read().filter(|scored| scored.award.name().is_some()) {
        if let Some(tray) = tray_of(scored.board) {
            commands.entity(tray).despawn_children();
            let scale = if compact.contains(scored.board) {
                COMPACT_SCALE
            } else {
                1.0
            };
            for (words, size, colour) in lines(&scored.award, &skin) {
                commands.spawn((line(&words, size * scale, colour), ChildOf(tray)));
            }
        }
    }
    for up in levels.read() {
        if let Some(tray) = tray_of(up.board) {
            commands.spawn((
                line(&format!("Level {}", up.level), 22.0, theme::ACCENT),
                ChildOf(tray),
            ));
        }
    }
}

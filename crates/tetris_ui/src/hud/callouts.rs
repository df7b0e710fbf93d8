//! The words beside a board: its back-to-back chain, its last clear, and its spike.

use arcade::prelude::*;
use bevy::prelude::*;
use bevy::text::LineHeight;
use tetris_logic::{Award, Piece, Spin};
use tetris_play::{Board, LevelUp, Scored};
use tetris_session::names::{self, Callout};
use tetris_session::versus::ChainStatus;
use tetris_session::{ClearRank, Phrase, text};
use tetris_view::{Skin, SpikeCount, ViewSystems, attack_colour};

use super::{Hud, OfBoard};

/// The sizes of type, from which a compact board takes the next smaller. There are few, because
/// Bevy keeps the glyphs of each.
const SIZES: [f32; 5] = [18.0, 22.0, 28.0, 40.0, 56.0];
/// Words stand on this, or the light of the clear that they name would drown them.
const PLATE: BackgroundColor = BackgroundColor(theme::BOARD);

pub(super) fn plugin(app: &mut App) {
    let after_the_count = (announce, shrink_to_fit, show_chain, show_spike);
    app.add_systems(PostUpdate, after_the_count.in_set(ViewSystems::Paint));
}

/// The chain as it was last drawn.
#[derive(Component, Default)]
struct ChainBadge(ChainStatus);

/// Holds the words of the last clear.
#[derive(Component)]
struct LastClear;

/// The spike as it was last drawn.
#[derive(Component, Default)]
struct SpikeCounter(Option<u32>);

/// Beside the board, where it covers nothing.
pub(super) fn tray(board: Entity) -> impl Bundle {
    let column = |flex_grow| Node {
        flex_grow,
        flex_shrink: 0.0,
        width: percent(100),
        align_items: AlignItems::End,
        ..widgets::column(0.0)
    };
    let tray = Node {
        flex_basis: px(0),
        min_height: px(0),
        row_gap: px(4),
        overflow: Overflow::clip_y(),
        ..column(1.0)
    };
    let last_clear = Node {
        flex_basis: px(0),
        min_height: px(0),
        ..column(1.0)
    };
    (
        tray,
        children![
            (ChainBadge::default(), OfBoard(board), column(0.0)),
            (LastClear, OfBoard(board), last_clear),
            (SpikeCounter::default(), OfBoard(board), column(0.0)),
        ],
    )
}

/// One line that pops into view. `extra` goes on its text.
fn line(words: Phrase, size: f32, colour: Color, extra: impl Bundle) -> impl Bundle {
    let words = words.to_string().to_uppercase();
    let text = widgets::text(words, theme::display_font(size), colour);
    let node = Node {
        flex_shrink: 0.0,
        max_width: percent(100),
        padding: UiRect::horizontal(px(5)),
        ..default()
    };
    let height = LineHeight::RelativeToFont(1.05);
    let text = (text, height, widgets::one_line(), extra);
    (node, Grow::pop(), children![text])
}

/// An outlined plate, for what stays in view.
fn badge(colour: Color) -> impl Bundle {
    let node = Node {
        width: percent(100),
        padding: UiRect::vertical(px(3)),
        border: UiRect::all(px(2)),
        border_radius: theme::corners(theme::RADIUS),
        align_items: AlignItems::Center,
        ..widgets::column(0.0)
    };
    (node, PLATE, BorderColor::all(colour))
}

/// The place in [`SIZES`] and the colour of a line. Colours are the pieces', so they follow the
/// player's palette.
fn style(callout: Callout, award: &Award, skin: &Skin) -> (usize, Color) {
    let light = |piece: Piece| skin.colour(piece).mix(&Color::WHITE, 0.2);
    match callout {
        Callout::Clear if award.spin == Spin::Full => (2, theme::TEXT),
        Callout::Clear => (1, theme::TEXT),
        Callout::Quad => (3, light(Piece::I)),
        Callout::Spin => {
            let size = if award.spin == Spin::Full { 3 } else { 1 };
            (size, light(award.piece.unwrap_or(Piece::T)))
        }
        Callout::Combo if ClearRank::of(award) >= Some(ClearRank::LongCombo) => {
            (3, light(Piece::S))
        }
        Callout::Combo => (1, light(Piece::S)),
        Callout::Surge => (2, attack_colour(skin)),
        Callout::AllClear => (2, light(Piece::O)),
    }
}

fn announce(
    mut commands: Commands,
    skin: Skin,
    trays: Query<(Entity, &OfBoard), With<LastClear>>,
    huds: Query<&Hud>,
    mut scores: MessageReader<Scored>,
    mut levels: MessageReader<LevelUp>,
) {
    let tray_of = |board| Some(trays.iter().find(|(_, of)| of.0 == board)?.0);
    let fading = |words, size, colour| {
        let fade = Fade::over(0.4).after(1.4);
        (line(words, size, colour, fade.clone()), PLATE, fade)
    };
    for scored in scores.read() {
        let lines = names::callouts(&scored.award);
        let Some(tray) = tray_of(scored.board).filter(|_| !lines.is_empty()) else {
            continue;
        };
        let is_compact = huds.get(scored.board).is_ok_and(|hud| *hud == Hud::Compact);
        commands.entity(tray).despawn_children();
        for (callout, words) in lines {
            let (size, colour) = style(callout, &scored.award, &skin);
            let size = SIZES[size - usize::from(is_compact)];
            commands.spawn((fading(words, size, colour), ChildOf(tray)));
        }
    }
    for up in levels.read() {
        if let Some(tray) = tray_of(up.board) {
            let words = text!("level-number", level = up.level);
            commands.spawn((fading(words, SIZES[1], theme::ACCENT), ChildOf(tray)));
        }
    }
}

/// A clear can have more lines than the figures leave room for, and then all are drawn smaller.
fn shrink_to_fit(
    mut trays: Query<(&ComputedNode, &Children, &mut UiTransform), With<LastClear>>,
    nodes: Query<&ComputedNode>,
) {
    for (room, lines, mut transform) in &mut trays {
        let height: f32 = nodes.iter_many(lines).map(|line| line.size.y).sum();
        let scale = (room.size.y / height.max(1.0)).min(1.0);
        // A node is scaled about its centre, and this puts its top right corner back.
        let shift = 50.0 * (1.0 - scale);
        transform.set_if_neq(UiTransform {
            translation: Val2::percent(shift, -shift),
            scale: Vec2::splat(scale),
            ..default()
        });
    }
}

/// The chain stays for as long as it lasts, with the surge that it has charged.
fn show_chain(
    mut commands: Commands,
    skin: Skin,
    boards: Query<&Board>,
    mut badges: Query<(Entity, &OfBoard, &mut ChainBadge)>,
) {
    for (entity, of, mut shown) in &mut badges {
        let chain = boards.get(of.0).map(|game| ChainStatus::of(game));
        let chain = chain.unwrap_or_default();
        if std::mem::replace(&mut shown.0, chain) == chain && !skin.is_changed() {
            continue;
        }
        commands.entity(entity).despawn_children();
        let Some(title) = chain.title() else {
            continue;
        };
        let gold = skin.colour(Piece::O);
        let mut plate = commands.spawn((badge(gold), ChildOf(entity)));
        plate.with_child(line(title, SIZES[1], gold, ()));
        if let Some(charge) = chain.charge() {
            plate.with_child(line(charge, SIZES[0], attack_colour(&skin), ()));
        }
    }
}

fn show_spike(
    mut commands: Commands,
    skin: Skin,
    boards: Query<(&Board, &SpikeCount)>,
    mut counters: Query<(Entity, &OfBoard, &mut SpikeCounter)>,
) {
    for (entity, of, mut counter) in &mut counters {
        let spike = (boards.get(of.0).ok()).and_then(|(game, spike)| spike.lines(game));
        if std::mem::replace(&mut counter.0, spike) == spike {
            continue;
        }
        let mut counter = commands.entity(entity);
        counter.despawn_children();
        if let Some(lines) = spike {
            let colour = attack_colour(&skin);
            let number = line(lines.to_string().into(), SIZES[4], theme::TEXT, ());
            counter.with_child((
                badge(colour),
                children![line(text!("spike"), SIZES[0], colour, ()), number],
            ));
        }
    }
}

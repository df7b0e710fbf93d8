//! Two boards side by side, with their names and the score, for a match or its replay.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Ending, Standing};
use tetris_play::Board;
use tetris_session::versus::RoundBanner;
use tetris_session::{Phrase, names, numbers, text};
use tetris_view::{AttackTarget, BoardView, ViewSystems};

use super::countdown::RoundCall;
use super::{Hud, OfBoard};
use crate::nav::Page;

/// In stage units: the middle of each side, and what a field with the rows above it fits into.
pub const SIDES: [f32; 2] = [-260.0, 260.0];
const FIELD: Rect = Rect {
    min: Vec2::new(-135.0, -262.0),
    max: Vec2::new(135.0, 359.0),
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, show.in_set(ViewSystems::Follow));
}

/// What the arena shows. Its screen keeps the standing and the names up to date.
#[derive(Component)]
pub struct Scoreboard {
    pub standing: Standing,
    pub names: [Phrase; 2],
    boards: [Entity; 2],
}

#[derive(Component, Clone, Copy)]
enum Reading {
    Wins,
    Progress,
    Name(usize),
    /// How the round went for this side, once it is over.
    Verdict(usize),
}

/// A place on the stage with its children in the middle.
pub fn centred(middle: f32, width: f32, (top, bottom): (f32, f32)) -> Node {
    Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..Stage::node(Rect::new(
            middle - width / 2.0,
            top,
            middle + width / 2.0,
            bottom,
        ))
    }
}

/// Puts the boards in view, and returns the root of what is written around them, which is
/// despawned with them.
pub fn spawn_arena(
    commands: &mut Commands,
    boards: [Entity; 2],
    names: [Phrase; 2],
    standing: Standing,
) -> Entity {
    for (side, middle) in SIDES.into_iter().enumerate() {
        let area = Rect::from_center_size(FIELD.center() + Vec2::X * middle, FIELD.size());
        commands.entity(boards[side]).insert((
            (BoardView::new(area), Hud::Compact),
            AttackTarget(boards[1 - side]),
            RoundCall(RoundBanner::of(standing)),
        ));
    }
    let reading = |reading: Reading, font, colour| {
        let text = widgets::text("", font, colour);
        (reading, text, widgets::one_line())
    };
    let root = (
        Name::new("Arena"),
        stage_root(),
        Scoreboard {
            standing,
            names,
            boards,
        },
        OfBoard(boards[0]),
    );
    let mut root = commands.spawn(root);
    root.with_children(|root| {
        root.spawn((
            Node {
                flex_direction: FlexDirection::Column,
                ..centred(0.0, 240.0, (356.0, 282.0))
            },
            children![
                reading(Reading::Wins, theme::display_font(40.0), theme::TEXT),
                reading(
                    Reading::Progress,
                    theme::tabular_font(17.0, FontWeight::SEMIBOLD),
                    theme::TEXT
                ),
            ],
        ));
        for (side, colour) in [theme::ACCENT, theme::GOLD].into_iter().enumerate() {
            let name = reading(Reading::Name(side), theme::display_font(22.0), colour);
            let plate = centred(SIDES[side], 300.0, (-267.0, -297.0));
            root.spawn((plate, children![name]));
            root.spawn((
                centred(SIDES[side], FIELD.width(), (90.0, 10.0)),
                (BackgroundColor(theme::DIM), Visibility::Hidden),
                children![reading(
                    Reading::Verdict(side),
                    theme::display_font(56.0),
                    theme::TEXT
                )],
            ));
        }
    });
    root.id()
}

fn show(
    mut commands: Commands,
    page: Res<State<Page>>,
    scoreboard: Single<&Scoreboard>,
    boards: Query<&Board>,
    mut calls: Query<&mut RoundCall>,
    mut readings: Query<(&Reading, &ChildOf, &mut Text, &mut TextColor)>,
    mut bands: Query<&mut Visibility>,
) {
    let Ok(games) = boards.get_many(scoreboard.boards) else {
        return;
    };
    let standing = scoreboard.standing;
    // A replay keeps its boards from round to round. A round that has ended is already counted.
    let banner = games[0].over().is_none().then(|| RoundBanner::of(standing));
    for board in scoreboard.boards {
        if let (Ok(mut call), Some(banner)) = (calls.get_mut(board), banner) {
            call.set_if_neq(RoundCall(banner));
        }
    }
    for (reading, band, mut text, mut colour) in &mut readings {
        let words = match *reading {
            Reading::Wins => standing.wins().map(|wins| wins.to_string()).join(" – "),
            Reading::Progress => {
                let time = numbers::short_clock(games[0].time_ms());
                let stakes = banner.and_then(RoundBanner::stakes);
                colour.set_if_neq(TextColor(
                    stakes.as_ref().map_or(theme::TEXT, |_| theme::GOLD),
                ));
                let goal = stakes.unwrap_or(text!("first-to", rounds = standing.first_to()));
                text!("joined", first = goal, second = time).into()
            }
            Reading::Name(side) => scoreboard.names[side].to_string(),
            Reading::Verdict(side) => {
                let (own, other) = (games[side].over(), games[1 - side].over());
                let verdict = names::board_verdict(games[side], games[1 - side]);
                // The verdict would show through the result's panel.
                let verdict = verdict.filter(|_| **page != Page::Result);
                let shown =
                    (verdict.as_ref()).map_or(Visibility::Hidden, |_| Visibility::Inherited);
                if (bands.get_mut(band.parent())).is_ok_and(|mut band| band.set_if_neq(shown)) {
                    commands.entity(band.parent()).try_insert(Grow::pop());
                }
                colour.set_if_neq(TextColor(match (own, other) {
                    (Some(Ending::Goal), _) => theme::GOOD,
                    (_, Some(Ending::Goal)) => theme::DANGER,
                    _ => theme::TEXT,
                }));
                verdict.unwrap_or_default().into()
            }
        };
        text.set_if_neq(Text(words));
    }
}

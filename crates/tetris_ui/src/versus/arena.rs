//! Two boards side by side, with their names and the score, for a match or its replay.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Ending, Standing};
use tetris_play::Board;
use tetris_profile::{Opponent, figures};
use tetris_view::{BoardView, ViewSystems};

use crate::hud::{Compact, Hud};

/// In stage units: the middle of each side, and what a field with the rows above it fits into.
pub(super) const SIDES: [f32; 2] = [-260.0, 260.0];
const FIELD: Rect = Rect {
    min: Vec2::new(-135.0, -262.0),
    max: Vec2::new(135.0, 359.0),
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, show.in_set(ViewSystems::Follow));
}

/// What the arena shows. Its screen keeps the standing up to date.
#[derive(Component)]
pub(crate) struct Scoreboard {
    pub standing: Standing,
    boards: [Entity; 2],
}

#[derive(Component, Clone, Copy)]
enum Reading {
    Wins,
    Progress,
    /// How the round went for this side, once it is over.
    Verdict(usize),
}

/// A place on the stage with its children in the middle.
pub(super) fn centred(middle: f32, width: f32, (top, bottom): (f32, f32)) -> Node {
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

/// Puts the boards in view, and returns the root of what is written around them.
pub(crate) fn spawn_arena<B: Bundle>(
    commands: &mut Commands,
    boards: [Entity; 2],
    opponent: &Opponent,
    standing: Standing,
    scope: impl Fn() -> B,
) -> Entity {
    for (board, middle) in boards.into_iter().zip(SIDES) {
        let area = Rect::from_center_size(FIELD.center() + Vec2::X * middle, FIELD.size());
        commands
            .entity(board)
            .insert((BoardView::new(area), Compact));
        commands.spawn((Hud { board }, scope()));
    }
    let reading = |reading: Reading, size, weight, colour| {
        let text = widgets::text("", theme::tabular_font(size, weight), colour);
        (reading, text, TextLayout::no_wrap())
    };
    let root = (stage_root(), Scoreboard { standing, boards }, scope());
    let mut root = commands.spawn(root);
    root.with_children(|root| {
        root.spawn((
            Node {
                flex_direction: FlexDirection::Column,
                ..centred(0.0, 240.0, (356.0, 282.0))
            },
            children![
                reading(Reading::Wins, 40.0, FontWeight::EXTRA_BOLD, theme::TEXT),
                reading(Reading::Progress, 17.0, FontWeight::MEDIUM, theme::TEXT_DIM),
            ],
        ));
        for (side, name) in opponent.names().into_iter().enumerate() {
            let colour = [theme::ACCENT, theme::GOLD][side];
            let name = widgets::text(&name, theme::font(22.0, FontWeight::BOLD), colour);
            let plate = Node {
                overflow: Overflow::clip_x(),
                ..centred(SIDES[side], 380.0, (-267.0, -297.0))
            };
            root.spawn((plate, children![(name, TextLayout::no_wrap())]));
            root.spawn((
                centred(SIDES[side], FIELD.width(), (90.0, 10.0)),
                (BackgroundColor(theme::DIM), Visibility::Hidden),
                children![reading(
                    Reading::Verdict(side),
                    42.0,
                    FontWeight::EXTRA_BOLD,
                    theme::TEXT
                )],
            ));
        }
    });
    root.id()
}

fn show(
    scoreboard: Single<&Scoreboard>,
    boards: Query<&Board>,
    mut readings: Query<(&Reading, &ChildOf, &mut Text, &mut TextColor)>,
    mut bands: Query<&mut Visibility>,
) {
    let Ok(games) = boards.get_many(scoreboard.boards) else {
        return;
    };
    let standing = scoreboard.standing;
    for (reading, band, mut text, mut colour) in &mut readings {
        let words = match *reading {
            Reading::Wins => standing.wins().map(|wins| wins.to_string()).join(" – "),
            Reading::Progress => {
                let time = figures::short_clock(games[0].time_ms());
                format!("First to {} · {time}", standing.first_to())
            }
            Reading::Verdict(side) => {
                let verdict = verdict(games[side].over(), games[1 - side].over());
                if let Ok(mut band) = bands.get_mut(band.parent()) {
                    band.set_if_neq(verdict.map_or(Visibility::Hidden, |_| Visibility::Inherited));
                }
                let (words, tint) = verdict.unwrap_or(("", theme::TEXT));
                colour.set_if_neq(TextColor(tint));
                words.into()
            }
        };
        text.set_if_neq(Text(words));
    }
}

fn verdict(own: Option<Ending>, other: Option<Ending>) -> Option<(&'static str, Color)> {
    Some(match (own?, other?) {
        (Ending::Goal, _) => ("WIN", theme::GOOD),
        (Ending::Forfeit, _) => ("FORFEIT", theme::DANGER),
        (_, Ending::Goal) => ("LOSS", theme::DANGER),
        _ => ("DRAW", theme::TEXT),
    })
}

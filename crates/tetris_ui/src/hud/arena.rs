//! Two boards side by side, with their names and the score, for a match or its replay.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Ending, Standing};
use tetris_play::Board;
use tetris_session::{Phrase, names, numbers, text};
use tetris_view::{BoardView, ViewSystems};

use super::{Hud, OfBoard};

/// In stage units: the middle of each side, and what a field with the rows above it fits into.
pub const SIDES: [f32; 2] = [-260.0, 260.0];
const FIELD: Rect = Rect {
    min: Vec2::new(-135.0, -262.0),
    max: Vec2::new(135.0, 359.0),
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, show.in_set(ViewSystems::Follow));
}

/// What the arena shows. Its screen keeps the standing up to date.
#[derive(Component)]
pub struct Scoreboard {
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
    for (board, middle) in boards.into_iter().zip(SIDES) {
        let area = Rect::from_center_size(FIELD.center() + Vec2::X * middle, FIELD.size());
        commands
            .entity(board)
            .insert((BoardView::new(area), Hud::Compact));
    }
    let reading = |reading: Reading, size, weight, colour| {
        let text = widgets::text("", theme::tabular_font(size, weight), colour);
        (reading, text, widgets::one_line())
    };
    let root = (
        Name::new("Arena"),
        stage_root(),
        Scoreboard { standing, boards },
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
                reading(Reading::Wins, 40.0, FontWeight::EXTRA_BOLD, theme::TEXT),
                reading(Reading::Progress, 17.0, FontWeight::MEDIUM, theme::TEXT_DIM),
            ],
        ));
        for (side, name) in names.into_iter().enumerate() {
            let colour = [theme::ACCENT, theme::GOLD][side];
            let name = widgets::text(name, theme::font(22.0, FontWeight::BOLD), colour);
            let plate = centred(SIDES[side], 300.0, (-267.0, -297.0));
            root.spawn((plate, children![(name, widgets::one_line())]));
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
                let time = numbers::short_clock(games[0].time_ms());
                let goal = text!("first-to", rounds = standing.first_to());
                text!("joined", first = goal, second = time).into()
            }
            Reading::Verdict(side) => {
                let (own, other) = (games[side].over(), games[1 - side].over());
                let verdict = names::round_verdict(own, other);
                if let Ok(mut band) = bands.get_mut(band.parent()) {
                    band.set_if_neq(
                        verdict
                            .as_ref()
                            .map_or(Visibility::Hidden, |_| Visibility::Inherited),
                    );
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

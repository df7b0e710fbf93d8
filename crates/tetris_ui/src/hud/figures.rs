//! The figures that count as a game is played.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Game, Goal, Rank};
use tetris_play::{Board, LinesCleared, Viewer};
use tetris_profile::figures;
use tetris_view::ViewSystems;

use crate::finesse::WastedKeys;
use crate::library::Library;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (count, race).chain().in_set(ViewSystems::Follow),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Score,
    Level,
    Lines,
    Dug,
    Time,
    TimeLeft,
    PiecesASecond,
    KeysAPiece,
    AttackAMinute,
    Wasted,
}

#[derive(Component)]
struct Readout(Entity, Figure);

/// The lead or the lag against the personal best, as of the last clear.
#[derive(Component)]
struct Lead(Entity);

impl Figure {
    fn title(self) -> &'static str {
        match self {
            Self::Score => "Score",
            Self::Level => "Level",
            Self::Lines => "Lines",
            Self::Dug => "Garbage",
            Self::Time => "Time",
            Self::TimeLeft => "Time left",
            Self::PiecesASecond => "Pieces / s",
            Self::KeysAPiece => "Keys / piece",
            Self::AttackAMinute => "Attack / min",
            Self::Wasted => "Wasted keys",
        }
    }

    fn read(self, game: &Game, wasted: Option<&WastedKeys>) -> String {
        let (tally, time) = (game.tally(), game.time_ms());
        match (self, game.mode().goal) {
            (Self::Score, _) => figures::grouped(tally.score),
            (Self::Level, Goal::Level(goal)) => format!("{} / {goal}", tally.level),
            (Self::Level, _) => tally.level.to_string(),
            (Self::Lines, Goal::Lines(goal)) => format!("{} / {goal}", tally.lines),
            (Self::Lines, _) => figures::grouped(tally.lines),
            (Self::Dug, Goal::Dug(goal)) => format!("{} / {goal}", tally.dug),
            (Self::Dug, _) => tally.dug.to_string(),
            (Self::TimeLeft, Goal::Time(limit)) => figures::clock(limit.saturating_sub(time)),
            (Self::Time, _) if game.mode().rank == Rank::Fastest => figures::clock(time),
            (Self::Time | Self::TimeLeft, _) => figures::short_clock(time),
            (Self::PiecesASecond, _) => format!("{:.2}", figures::pieces_a_second(tally, time)),
            (Self::Wasted, _) => wasted.map_or("–".into(), |keys| keys.0.to_string()),
            (Self::KeysAPiece, _) => format!("{:.2}", figures::keys_a_piece(tally)),
            (Self::AttackAMinute, _) => format!("{:.1}", figures::attack_a_minute(tally, time)),
        }
    }

    fn bundle(self, board: Entity, size: f32, side: AlignItems) -> impl Bundle {
        let value = widgets::text(
            "",
            theme::tabular_font(size, FontWeight::SEMIBOLD),
            theme::TEXT,
        );
        (
            Node {
                align_items: side,
                ..widgets::column(0.0)
            },
            children![
                (widgets::caption(self.title()), TextLayout::no_wrap()),
                (Readout(board, self), value, TextLayout::no_wrap()),
            ],
        )
    }
}

pub(super) fn spawn_left(column: &mut ChildSpawnerCommands, board: Entity, game: &Game) {
    let lead = widgets::text("", theme::tabular_font(24.0, FontWeight::BOLD), theme::GOOD);
    column.spawn((
        Lead(board),
        lead,
        Node {
            align_self: AlignSelf::End,
            ..default()
        },
    ));
    for figure in [
        Figure::PiecesASecond,
        Figure::KeysAPiece,
        Figure::Wasted,
        Figure::AttackAMinute,
    ] {
        column.spawn(figure.bundle(board, 23.0, AlignItems::End));
    }
    let timed = matches!(game.mode().goal, Goal::Time(_));
    let time = if timed {
        Figure::TimeLeft
    } else {
        Figure::Time
    };
    column.spawn(time.bundle(board, 31.0, AlignItems::End));
}

pub(super) fn spawn_right(column: &mut ChildSpawnerCommands, board: Entity, game: &Game) {
    let digging = matches!(game.mode().goal, Goal::Dug(_));
    for figure in [
        Figure::Level,
        if digging { Figure::Dug } else { Figure::Lines },
        Figure::Score,
    ] {
        column.spawn(figure.bundle(board, 31.0, AlignItems::Start));
    }
}

/// The two figures that matter in a match, under the short names that its players use.
pub(super) fn spawn_brief(column: &mut ChildSpawnerCommands, board: Entity) {
    for (title, figure) in [
        ("PPS", Figure::PiecesASecond),
        ("APM", Figure::AttackAMinute),
    ] {
        let value = widgets::text(
            "",
            theme::tabular_font(23.0, FontWeight::SEMIBOLD),
            theme::TEXT,
        );
        let parts = children![widgets::caption(title), (Readout(board, figure), value)];
        column.spawn((widgets::column(0.0), parts));
    }
}

fn count(boards: Query<(&Board, Option<&WastedKeys>)>, mut readouts: Query<(&Readout, &mut Text)>) {
    for (&Readout(board, figure), mut text) in &mut readouts {
        if let Ok((board, wasted)) = boards.get(board) {
            text.set_if_neq(Text(figure.read(board, wasted)));
        }
    }
}

fn race(
    library: Res<Library>,
    boards: Query<&Board, Without<Viewer>>,
    mut clears: MessageReader<LinesCleared>,
    mut leads: Query<(&Lead, &mut Text, &mut TextColor)>,
) {
    for cleared in clears.read() {
        let Ok(board) = boards.get(cleared.board) else {
            continue;
        };
        let time = (cleared.tick + 1).saturating_sub(board.recording().start().countdown_ms());
        let best = library.records.best(board.mode(), board.rules());
        let Some(lead) = best.and_then(|best| best.lead_ms(board.tally().lines, time)) else {
            continue;
        };
        for (_, mut text, mut colour) in leads.iter_mut().filter(|(of, ..)| of.0 == cleared.board) {
            text.0 = figures::lead(lead);
            colour.0 = if lead >= 0 {
                theme::GOOD
            } else {
                theme::DANGER
            };
        }
    }
}

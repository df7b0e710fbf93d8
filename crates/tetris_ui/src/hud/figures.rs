//! The figures that count as a game is played.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Game;
use tetris_play::{Board, Finesse, LinesCleared, PlayerLibrary, Replayed};
use tetris_session::{Figure, Totals, numbers};
use tetris_view::ViewSystems;

use super::{Hud, OfBoard};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (count, race).chain().in_set(ViewSystems::Follow),
    );
}

#[derive(Component)]
struct Readout(Figure);

/// The lead or the lag against the personal best, as of the last clear.
#[derive(Component)]
struct Lead;

fn readout(figure: Figure, board: Entity, size: f32, side: AlignItems) -> impl Bundle {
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
            (widgets::caption(figure.title()), widgets::one_line()),
            (
                Readout(figure),
                OfBoard(board),
                value,
                TextLayout::no_wrap()
            ),
        ],
    )
}

pub(super) fn spawn_left(column: &mut ChildSpawnerCommands, board: Entity, game: &Game) {
    let lead = widgets::text("", theme::tabular_font(24.0, FontWeight::BOLD), theme::GOOD);
    let at_the_right = Node {
        align_self: AlignSelf::End,
        ..default()
    };
    column.spawn((Lead, OfBoard(board), lead, at_the_right));
    for figure in Figure::RATES {
        column.spawn(readout(figure, board, 23.0, AlignItems::End));
    }
    column.spawn(readout(
        Figure::clock(game.mode()),
        board,
        31.0,
        AlignItems::End,
    ));
}

pub(super) fn spawn_right(column: &mut ChildSpawnerCommands, board: Entity, game: &Game, hud: Hud) {
    let (figures, size): (&[_], _) = match hud {
        Hud::Full => (&Figure::progress(game.mode()), 31.0),
        Hud::Compact => (&Figure::IN_MATCH, 23.0),
    };
    for figure in figures {
        column.spawn(readout(*figure, board, size, AlignItems::Start));
    }
}

fn count(
    boards: Query<(&Board, Option<&Finesse>)>,
    mut readouts: Query<(&Readout, &OfBoard, &mut Text)>,
) {
    for (Readout(figure), of, mut text) in &mut readouts {
        if let Ok((board, finesse)) = boards.get(of.0) {
            let totals = Totals::of(board, finesse.map(|finesse| finesse.faults()));
            text.set_if_neq(Text(figure.read_in_play(&totals, board.mode())));
        }
    }
}

fn race(
    library: Res<PlayerLibrary>,
    boards: Query<&Board, Without<Replayed>>,
    mut clears: MessageReader<LinesCleared>,
    mut leads: Query<(&OfBoard, &mut Text, &mut TextColor), With<Lead>>,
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
            text.0 = numbers::lead(lead);
            colour.0 = if lead >= 0 {
                theme::GOOD
            } else {
                theme::DANGER
            };
        }
    }
}

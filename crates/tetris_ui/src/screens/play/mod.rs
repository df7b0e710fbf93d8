//! The play screen: the current game's boards in view, and the way to its result.

mod legends;
mod pause;
mod practice;

use arcade::language_changed;
use bevy::prelude::*;
use tetris_play::{Board, BoardOf, CurrentGame, Finished, GameBoards, Player, Rivals, Seat};
use tetris_profile::Action;
use tetris_session::names;
use tetris_view::{BoardView, Muted, ViewSystems};

use crate::hud::{BOARD_AREA, BoardNodes, Hud, OfBoard, Scoreboard, key_bar, spawn_arena};
use crate::nav::{Go, Page, Place, PlayPage, Screen};

/// How long the last board is left in view, so that keys still being hit cannot skip the result.
const RESULT_DELAY_SECONDS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    let drawing = (
        remove_hud.run_if(language_changed),
        show_boards,
        keep_score,
        make_way_for_settings,
    )
        .chain();
    app.add_plugins((legends::plugin, pause::plugin, practice::plugin))
        .add_systems(
            PostUpdate,
            drawing
                .before(ViewSystems::Build)
                .run_if(in_state(Screen::Play)),
        )
        .add_systems(Update, show_result.run_if(in_state(PlayPage::None)));
}

/// Has [`show_boards`] make the HUD again.
fn remove_hud(
    mut commands: Commands,
    mut boards: Single<&mut GameBoards>,
    huds: Query<Entity, With<Hud>>,
) {
    for board in &huds {
        commands
            .entity(board)
            .despawn_related::<BoardNodes>()
            .remove::<Hud>();
    }
    boards.set_changed();
}

/// Runs for a new game, and for each round of a match.
fn show_boards(
    mut commands: Commands,
    game: Single<(&CurrentGame, &GameBoards, Option<&Rivals>), Changed<GameBoards>>,
    boards: Query<(&Board, Has<Seat>)>,
) -> Result {
    let (game, own, rivals) = *game;
    let (first, is_seated) = boards.get(own[0])?;
    let pause = (Place::Play(PlayPage::Pause), names::action(Action::Pause));
    let Some(rivals) = rivals else {
        commands
            .entity(own[0])
            .insert((BoardView::new(BOARD_AREA), Hud::Full));
        commands.spawn((
            key_bar(first.rules(), pause, Some(game.request().again())),
            OfBoard(own[0]),
        ));
        return Ok(());
    };
    let (boards, names) = (rivals.boards(), names::sides(rivals.opponent()));
    let arena = spawn_arena(&mut commands, boards, names, rivals.standing());
    if is_seated {
        commands
            .entity(arena)
            .with_children(|arena| legends::spawn(arena, boards));
    } else {
        commands.entity(boards[1]).insert(Muted);
        commands.spawn((key_bar(first.rules(), pause, None), OfBoard(boards[0])));
    }
    Ok(())
}

fn keep_score(rivals: Single<&Rivals>, mut scoreboard: Single<&mut Scoreboard>) {
    scoreboard.standing = rivals.standing();
}

/// The settings have a board of their own, and no panel behind them.
fn make_way_for_settings(
    page: Res<State<Page>>,
    mut parts: Query<&mut Visibility, (Or<(With<BoardOf>, With<OfBoard>)>, Without<ChildOf>)>,
) {
    for mut visibility in &mut parts {
        visibility.set_if_neq(match **page {
            Page::Settings => Visibility::Hidden,
            _ => Visibility::Inherited,
        });
    }
}

fn show_result(
    time: Res<Time>,
    mut waited: Local<f32>,
    game: Single<(&GameBoards, Option<&Finished>), With<CurrentGame>>,
    boards: Query<&Board, Or<(With<Player>, With<Seat>)>>,
    mut go: MessageWriter<Go>,
) {
    let (own, finished) = *game;
    let is_over = boards.get(own[0]).is_ok_and(|board| board.over().is_some());
    *waited = if is_over {
        *waited + time.delta_secs()
    } else {
        0.0
    };
    if let Some(outcome) = finished.filter(|_| *waited > RESULT_DELAY_SECONDS) {
        go.write(Go::Result(outcome.0.clone().into()));
    }
}

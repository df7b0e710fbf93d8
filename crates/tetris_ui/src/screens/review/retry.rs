//! "Retry from here": the player takes the game over at the move on show.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Timeline;
use tetris_play::{Board, Disk, Viewer};
use tetris_profile::Profile;

use super::Reviewed;
use crate::play::{TakenOver, play};
use crate::states::go;
use crate::{Page, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Play), start_again_or_stop);
}

/// The position that the play screen began from, while a review waits for the player to return.
#[derive(Resource)]
pub(crate) struct Retrying(Board);

pub(super) fn retry(_: On<Activated>, mut reviewed: ResMut<Reviewed>, disk: Res<Disk>) {
    let (game, index) = (reviewed.game.clone(), reviewed.shown());
    reviewed.chosen = Some(index);
    let rewind = move |_: &Profile| {
        let turn = &game.review.turns()[index];
        let (_, mut viewer) = Viewer::board(Timeline::new(turn.rewind(game.timeline.recording())));
        viewer.seek(turn.ticks);
        viewer.take_over()
    };
    disk.run(rewind, move |board, world| {
        if let Some(board) = board.filter(|_| **world.resource::<State<Page>>() == Page::Review) {
            world.insert_resource(TakenOver(board.clone()));
            world.insert_resource(Retrying(board));
            world.write_message(Notice::info(format!(
                "Move {} again. Pause to go back to the review.",
                index + 1
            )));
            play().apply(world);
        }
    });
}

pub(crate) fn back_to_review() -> impl Bundle {
    let back = |_: On<Activated>, mut commands: Commands| {
        commands.queue(go(Screen::Title, Page::Review));
    };
    (widgets::button("Back to the review"), on_activate(back))
}

/// The retry key goes back to the same position, not to a new game.
fn start_again_or_stop(
    mut commands: Commands,
    retrying: If<Res<Retrying>>,
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
) {
    if **screen == Screen::Play {
        let Retrying(board) = &**retrying;
        return commands.insert_resource(TakenOver(board.clone()));
    }
    commands.remove_resource::<Retrying>();
    if **page != Page::Review {
        commands.remove_resource::<Reviewed>();
    }
}

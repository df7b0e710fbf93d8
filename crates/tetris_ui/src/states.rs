//! What is on the stage, and which menu is over it.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Board, Paused, Viewer};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Page>()
        .add_systems(Update, set_pace);
}

/// What is on the stage. Setting it to the value that it has starts that screen afresh.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// Nothing yet.
    #[default]
    Loading,
    /// No game: one of the full-screen menus.
    Title,
    /// The player's game.
    Play,
    /// A replay.
    Watch,
    /// A puzzle.
    Puzzle,
}

/// The menu that is open. The player's game is paused under any of them.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Page {
    /// No menu.
    #[default]
    None,
    /// The title page.
    Main,
    /// The list of modes.
    Modes,
    /// The choices before a game.
    Setup,
    /// The settings.
    Settings,
    /// The bests of each mode.
    Records,
    /// The list of replays.
    Replays,
    /// The pause menu.
    Pause,
    /// Where Practice's queue is typed.
    Queue,
    /// The result of a game or a match.
    Result,
    /// The review of a game.
    Review,
    /// What to do next in a puzzle.
    Puzzle,
}

/// Goes to a screen, with a page over it.
pub(crate) fn go(screen: Screen, page: Page) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.resource_mut::<NextState<Screen>>().set(screen);
        world.resource_mut::<NextState<Page>>().set(page);
    }
}

/// Frames are drawn at full speed only while some board's clock runs.
fn set_pace(
    screen: Res<State<Screen>>,
    boards: Query<Option<&Viewer>, (With<Board>, Without<Paused>)>,
    mut pace: ResMut<Pace>,
) {
    let runs = |viewer: Option<&Viewer>| viewer.is_none_or(|viewer| viewer.playing);
    let moving = **screen == Screen::Loading || boards.iter().any(runs);
    pace.set_if_neq(if moving { Pace::Busy } else { Pace::Still });
}

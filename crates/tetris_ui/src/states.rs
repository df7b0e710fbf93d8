//! What is on the stage, and which menu is over it.

use arcade::prelude::*;
use bevy::prelude::*;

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
#[allow(missing_docs)]
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Page {
    #[default]
    None,
    Main,
    Modes,
    Setup,
    Settings,
    Records,
    Replays,
    Pause,
    Queue,
    Result,
    Review,
    Puzzle,
}

/// Goes to a screen, with a page over it.
pub(crate) fn go(screen: Screen, page: Page) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.resource_mut::<NextState<Screen>>().set(screen);
        world.resource_mut::<NextState<Page>>().set(page);
    }
}

fn set_pace(
    page: Res<State<Page>>,
    screen: Res<State<Screen>>,
    menus: Query<&Menu>,
    mut pace: ResMut<Pace>,
) {
    // A suspended menu is waiting for something that moves, such as the board for trying handling.
    let moving = **page == Page::None
        || **screen == Screen::Loading
        || menus.iter().any(|menu| menu.suspended);
    pace.set_if_neq(if moving { Pace::Busy } else { Pace::Idle });
}

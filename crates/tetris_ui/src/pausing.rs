//! Pausing and retrying whatever is being played: a game, a match or a puzzle.

use arcade::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tetris_play::{Board, Paused, PlayerSystems, Rivals, Seat};
use tetris_profile::Action;

use crate::play::MainBoard;
use crate::states::go;
use crate::{Page, Screen};

pub(crate) fn plugin(app: &mut App) {
    let requests = (obey_keys, pause_when_called_away)
        .after(PlayerSystems)
        .after(MenuSystems::Navigate);
    app.add_systems(PreUpdate, requests).add_systems(
        RunFixedMainLoop,
        follow_page.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

/// Marks a board that waits while a page is open, and all that makes way for the settings.
#[derive(Component)]
pub(crate) struct InPlay;

#[derive(SystemParam)]
struct Playing<'w, 's> {
    screen: Res<'w, State<Screen>>,
    games: Query<'w, 's, &'static Board, With<MainBoard>>,
    matches: Query<'w, 's, &'static Rivals, With<InPlay>>,
}

impl Playing<'_, '_> {
    /// The page that a pause opens, if anything is being played.
    fn menu(&self) -> Option<Page> {
        let is_over = self.games.iter().any(|game| game.over().is_some())
            || self.matches.iter().any(|both| both.standing().is_over());
        match **self.screen {
            Screen::Play if is_over => Some(Page::Result),
            Screen::Play => Some(Page::Pause),
            Screen::Puzzle => Some(Page::Puzzle),
            _ => None,
        }
    }
}

/// Between two players, only their own keys pause, and no key ends the match while it runs.
fn obey_keys(
    mut commands: Commands,
    mut actions: MessageReader<ActionChanged<Action>>,
    focus: Res<Focus>,
    playing: Playing,
    seats: Query<(), With<Seat>>,
    page: Res<State<Page>>,
    mut next: ResMut<NextState<Page>>,
) {
    let Some(menu) = playing.menu().filter(|_| !focus.took_input()) else {
        return actions.clear();
    };
    let again = || go(**playing.screen, Page::None);
    for press in actions.read().filter(|change| change.down) {
        match (press.action, **page) {
            (Action::Retry, Page::Pause | Page::Result | Page::Puzzle) => commands.queue(again()),
            (Action::Retry, Page::None) if seats.is_empty() => commands.queue(again()),
            _ if !seats.is_empty() && !seats.contains(press.entity) => {}
            (Action::Pause, Page::None) => next.set(menu),
            (Action::Pause, Page::Pause | Page::Puzzle) => next.set(Page::None),
            _ => {}
        }
    }
}

fn pause_when_called_away(
    attention: Res<Attention>,
    playing: Playing,
    page: Res<State<Page>>,
    mut next: ResMut<NextState<Page>>,
) {
    if attention.was_lost()
        && **page == Page::None
        && let Some(menu) = playing.menu()
    {
        next.set(menu);
    }
}

/// Runs after the frame's ticks. They stand for the time before its keys, so they are played when
/// those keys pause, and are not when they resume.
fn follow_page(
    mut commands: Commands,
    page: Res<State<Page>>,
    boards: Query<(Entity, Has<Paused>), (With<Board>, With<InPlay>)>,
    mut parts: Query<&mut Visibility, With<InPlay>>,
) {
    for (board, paused) in &boards {
        match (**page == Page::None, paused) {
            (true, true) => _ = commands.entity(board).remove::<Paused>(),
            (false, false) => _ = commands.entity(board).insert(Paused),
            _ => {}
        }
    }
    for mut visibility in &mut parts {
        visibility.set_if_neq(match **page {
            Page::Settings => Visibility::Hidden,
            _ => Visibility::Inherited,
        });
    }
}

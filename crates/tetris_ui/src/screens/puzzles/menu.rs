//! What to do next: open after an attempt, or when the player pauses.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::Disk;
use tetris_search::puzzle::Outcome;

use super::attempt::Attempt;
use super::panel::SIDE;
use super::{Current, opens, try_again};
use crate::pages::{self, to_title};
use crate::states::go;
use crate::{Page, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Puzzle), open);
}

fn open(mut commands: Commands, attempt: Single<&Attempt>) {
    let list = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::End,
        row_gap: px(8),
        ..Stage::node(SIDE)
    };
    let (over, solved) = (
        attempt.outcome.is_some(),
        attempt.outcome == Some(Outcome::Solved),
    );
    let cancel = move |_: On<Cancelled>,
                       mut commands: Commands,
                       mut page: ResMut<NextState<Page>>| match over {
        true => commands.queue(go(Screen::Title, Page::Main)),
        false => page.set(Page::None),
    };
    let root = (stage_root(), Menu::default(), DespawnOnExit(Page::Puzzle));
    let root = commands.spawn((root, on_cancel(cancel))).id();
    commands.spawn((list, ChildOf(root))).with_children(|list| {
        if !over {
            list.spawn((widgets::button("Resume"), pages::opens(Page::None)));
        }
        list.spawn((widgets::button("Try again"), on_activate(retry)));
        list.spawn((widgets::button("Show the answer"), on_activate(show_answer)));
        list.spawn((widgets::button("Next puzzle"), opens()))
            .insert_if(FirstFocus, || solved);
        list.spawn((
            widgets::button("Main menu"),
            on_activate(to_title::<Activated>),
        ));
    });
}

fn retry(_: On<Activated>, mut commands: Commands) {
    commands.queue(try_again());
}

fn show_answer(
    _: On<Activated>,
    mut commands: Commands,
    mut current: ResMut<Current>,
    disk: Res<Disk>,
) {
    current.note(false, &disk);
    current.shows_answer = true;
    commands.queue(try_again());
}

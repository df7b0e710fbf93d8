//! The menus, one to a file, and the parts that they share.

mod demo;
mod match_result;
mod modes;
mod pause;
mod records;
mod replays;
mod result;
mod settings;
mod setup;
mod title;

use arcade::prelude::*;
use bevy::prelude::*;

use crate::hint::{Hint, hint_bar};
use crate::states::go;
use crate::{Page, Screen};

/// The width of what a full-screen page holds.
const WIDTH: f32 = 960.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        demo::plugin,
        modes::plugin,
        setup::plugin,
        settings::plugin,
    ))
    .add_plugins((
        records::plugin,
        replays::plugin,
        pause::plugin,
        result::plugin,
        match_result::plugin,
    ));
}

/// Spawns a full-screen page with a heading and hints, and returns the column under the heading.
fn full_page<'a>(
    commands: &'a mut Commands,
    (page, back): (Page, Page),
    title: &str,
    hints: impl IntoIterator<Item = Hint>,
) -> EntityCommands<'a> {
    let root = (
        stage_root(),
        Menu::default(),
        DespawnOnExit(page),
        on_cancel(opening::<Cancelled>(back)),
    );
    let root = commands.spawn(root).id();
    commands
        .spawn((hint_bar(), ChildOf(root)))
        .with_children(|bar| {
            hints.into_iter().for_each(|hint| _ = bar.spawn(hint));
            bar.spawn((Hint::back("Back"), opens(back)));
        });
    let column = Node {
        width: px(WIDTH),
        height: px(660),
        bottom: px(12),
        ..widgets::column(14.0)
    };
    commands.spawn((column, ChildOf(root), children![widgets::heading(title)]))
}

/// Spawns a panel over the stage, and returns it. `cancel` says what leaving it does.
pub(crate) fn dialog<'a>(
    commands: &'a mut Commands,
    page: Page,
    cancel: impl Bundle,
    column: Node,
) -> EntityCommands<'a> {
    let root = (widgets::overlay(), Menu::default(), DespawnOnExit(page));
    let root = commands.spawn((root, cancel)).id();
    let padding = UiRect::all(px(28));
    commands.spawn((
        widgets::panel_with(Node { padding, ..column }),
        ChildOf(root),
    ))
}

pub(crate) fn opening<E: EntityEvent>(page: Page) -> impl FnMut(On<E>, ResMut<NextState<Page>>) {
    move |_, mut next| next.set(page)
}

/// Makes a button open a page.
pub(crate) fn opens(page: Page) -> impl Bundle {
    on_activate(opening::<Activated>(page))
}

pub(crate) fn to_title<E: EntityEvent>(_: On<E>, mut commands: Commands) {
    commands.queue(go(Screen::Title, Page::Main));
}

/// Text that explains.
pub(crate) fn note(words: &str) -> impl Bundle + use<> {
    widgets::text(
        words,
        theme::font(17.0, FontWeight::NORMAL),
        theme::TEXT_DIM,
    )
}

/// A figure in a row of a list.
fn value(words: &str, colour: Color) -> impl Bundle + use<> {
    let font = theme::tabular_font(20.0, FontWeight::SEMIBOLD);
    (widgets::text(words, font, colour), TextLayout::no_wrap())
}

/// A column of a list's row.
fn cell(width: f32, side: JustifyContent, content: impl Bundle) -> impl Bundle {
    let node = Node {
        width: px(width),
        flex_shrink: 0.0,
        justify_content: side,
        overflow: Overflow::clip_x(),
        ..default()
    };
    (node, children![content])
}

//! The settings page: its tabs, and what it says of the row in focus.

mod bindings;
mod rows;
mod trial;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Mods, PlayerSettings};
use tetris_profile::Device;
use tetris_session::settings::{Setting, Tab};
use tetris_session::{Phrase, text};

use crate::nav::Page;
use crate::preferences::LanguageSystems;
use crate::widgets::{Hint, full_page, note};

/// The width of the list, which leaves room for the board beside it.
const LIST_WIDTH: f32 = 648.0;
const LIST_HEIGHT: f32 = 486.0;

pub(super) fn plugin(app: &mut App) {
    let sets = (
        SettingsSystems::Change,
        SettingsSystems::Build,
        SettingsSystems::Show,
    );
    app.init_resource::<OpenTab>()
        .configure_sets(Update, sets.chain().run_if(in_state(Page::Settings)))
        .add_plugins((bindings::plugin, rows::plugin, trial::plugin))
        .add_systems(OnEnter(Page::Settings), open)
        .add_systems(
            Update,
            (
                (reopen.run_if(language_changed), show_tab)
                    .chain()
                    .after(LanguageSystems)
                    .in_set(SettingsSystems::Build),
                explain.in_set(SettingsSystems::Show),
            ),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum SettingsSystems {
    Change,
    Build,
    Show,
}

#[derive(Resource, Default)]
struct OpenTab(Tab);

/// Its [`Stepper`] is not drawn. It tells a screen reader which tab is open.
#[derive(Component)]
struct TabBar;

/// The name of a tab, in the bar.
#[derive(Component)]
struct TabName(Tab);

#[derive(Component)]
struct List;

/// What the page says while this row has the focus.
#[derive(Component)]
struct About(Phrase);

#[derive(Component)]
struct Explanation;

fn open(mut commands: Commands, mods: Res<Mods>, mut tab: ResMut<OpenTab>) {
    tab.set_changed();
    let page = full_page(&mut commands, Page::Settings, text!("settings"), |bar| {
        bar.spawn(Hint::sideways(text!("hint-change")));
        bar.spawn(Hint::choose(text!("hint-choose")));
    });
    let (page, tabs) = (page.id(), Tab::all(mods.descriptions()));
    let column = Node {
        width: px(LIST_WIDTH),
        ..widgets::column(10.0)
    };
    commands
        .spawn((column, ChildOf(page)))
        .with_children(|column| {
            let all = tabs.clone();
            let step = move |stepped: On<Stepped>, mut tab: ResMut<OpenTab>| {
                tab.0 = cycle(&all, &tab.0, stepped.by)
            };
            let bar = (
                widgets::focus_row(),
                (Steppable, Stepper::default(), TabBar),
                on_step(step),
                About(text!("tabs-about")),
            );
            column.spawn(bar).with_children(|bar| {
                for tab in tabs {
                    let node = Node {
                        min_width: px(0),
                        padding: UiRect::axes(px(4), px(5)),
                        border: UiRect::bottom(px(3)),
                        ..default()
                    };
                    let pick = move |_: On<Pointer<Press>>, mut open: ResMut<OpenTab>| open.0 = tab;
                    let title = (widgets::label(tab.title()), widgets::one_line());
                    bar.spawn((TabName(tab), node, children![title]))
                        .observe(pick);
                }
            });
            let room = Node {
                height: px(LIST_HEIGHT),
                flex_shrink: 0.0,
                ..widgets::column(0.0)
            };
            column.spawn((room, children![(List, widgets::scroll_list(LIST_HEIGHT))]));
        });
    let under_the_list = Node {
        margin: UiRect::new(px(18), px(0), px(-2), px(0)),
        ..default()
    };
    commands.spawn((Explanation, note(""), under_the_list, ChildOf(page)));
}

/// Makes the page again, with the focus on the same row.
fn reopen(mut commands: Commands, mut focus: ResMut<Focus>) {
    if let Some((page, index)) = focus.menu().zip(focus.index()) {
        focus.open_next_at(index);
        commands.entity(page).despawn();
        commands.run_system_cached(open);
    }
}

fn show_tab(
    mut commands: Commands,
    (tab, mods, settings): (Res<OpenTab>, Res<Mods>, Res<PlayerSettings>),
    list: Single<(Entity, &mut ScrollPosition), With<List>>,
    mut names: Query<(&TabName, &mut BorderColor)>,
    mut bar: Single<&mut Stepper, With<TabBar>>,
) {
    if !tab.is_changed() {
        return;
    }
    bar.0 = tab.0.title().into();
    for (name, mut underline) in &mut names {
        *underline = BorderColor::all(if name.0 == tab.0 {
            theme::ACCENT
        } else {
            Color::NONE
        });
    }
    let ((list, mut scroll), mods) = (list.into_inner(), mods.descriptions());
    scroll.y = 0.0;
    commands
        .entity(list)
        .despawn_children()
        .with_children(|list| {
            for (index, setting) in tab.0.settings(mods).into_iter().enumerate() {
                // After the rows that every player sets, and above those that few do.
                if (tab.0, index) == (Tab::Handling, 6) {
                    list.spawn(trial::button());
                }
                // The shared rows leave out the skin and the backdrop, which a terminal lacks.
                if (tab.0, index) == (Tab::Look, 1) {
                    list.spawn(rows::skin());
                    rows::spawn(list, Setting::Backdrop, &settings);
                }
                rows::spawn(list, setting, &settings);
            }
            match tab.0 {
                Tab::Keyboard => bindings::spawn_rows(list, Device::Keyboard, mods),
                Tab::Gamepad => bindings::spawn_rows(list, Device::Gamepad, mods),
                _ => {}
            }
        });
}

fn explain(focus: Res<Focus>, rows: Query<&About>, mut text: Single<&mut Text, With<Explanation>>) {
    let about = focus.item().and_then(|row| rows.get(row).ok());
    text.set_if_neq(about.map_or_else(Text::default, |about| Text::new(&about.0)));
}

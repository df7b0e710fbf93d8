//! The settings page: its tabs, and the rows that step a value.

mod bindings;
mod trial;

use std::time::Duration;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Disk, PlayerSettings};
use tetris_profile::Setting;

use super::{full_page, note};
use crate::hint::Hint;
use crate::{Page, Screen};

/// The width of the list, which leaves room for the board beside it.
const LIST_WIDTH: f32 = 620.0;
const ABOUT_SKINS: &str =
    "A folder in skins/, in the data folder. It applies the next time that Wallkick starts.";

pub(super) fn plugin(app: &mut App) {
    let systems = (show_tab, show_values, explain)
        .chain()
        .run_if(in_state(Page::Settings));
    app.init_resource::<Tab>()
        .add_plugins((bindings::plugin, trial::plugin))
        .add_systems(OnEnter(Page::Settings), open)
        .add_systems(Update, systems);
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Handling,
    Keyboard,
    Gamepad,
    Look,
    SoundAndVideo,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Handling, "Handling"),
    (Tab::Keyboard, "Keyboard"),
    (Tab::Gamepad, "Gamepad"),
    (Tab::Look, "Look"),
    (Tab::SoundAndVideo, "Sound & video"),
];

/// The name of a tab, in the bar.
#[derive(Component)]
struct TabName(Tab);

#[derive(Component)]
struct List;

/// A row that steps this setting, or the skin if it is none.
#[derive(Component)]
struct Steps(Option<Setting>);

/// What the page says while this row has the focus.
#[derive(Component)]
struct About(&'static str);

#[derive(Component)]
struct Explanation;

fn open(mut commands: Commands, screen: Res<State<Screen>>, mut tab: ResMut<Tab>) {
    tab.set_changed();
    let back = if **screen == Screen::Play {
        Page::Pause
    } else {
        Page::Main
    };
    let hints = [Hint::sideways("Change"), Hint::choose("Choose")];
    let page = full_page(&mut commands, (Page::Settings, back), "Settings", hints).id();

    let step_tab = |stepped: On<Stepped>, mut tab: ResMut<Tab>| {
        *tab = cycle(&TABS.map(|(tab, _)| tab), &tab, stepped.by)
    };
    commands
        .spawn((
            Node {
                width: px(LIST_WIDTH),
                ..widgets::column(10.0)
            },
            ChildOf(page),
        ))
        .with_children(|column| {
            let bar = (
                widgets::focus_row(),
                Steppable,
                on_step(step_tab),
                About("Left and right change the tab."),
            );
            column.spawn(bar).with_children(|bar| {
                for (tab, title) in TABS {
                    let node = Node {
                        padding: UiRect::axes(px(4), px(5)),
                        border: UiRect::bottom(px(3)),
                        ..default()
                    };
                    let pick =
                        move |_: On<Pointer<Press>>, mut current: ResMut<Tab>| *current = tab;
                    bar.spawn((TabName(tab), node, children![widgets::label(title)]))
                        .observe(pick);
                }
            });
            column.spawn((
                Node {
                    height: px(486),
                    ..widgets::column(0.0)
                },
                children![(List, widgets::scroll_list(486.0))],
            ));
            column.spawn((
                Explanation,
                note(""),
                Node {
                    margin: UiRect::horizontal(px(18)),
                    ..default()
                },
            ));
        });
}

fn show_tab(
    mut commands: Commands,
    tab: Res<Tab>,
    list: Single<(Entity, &mut ScrollPosition), With<List>>,
    mut names: Query<(&TabName, &mut BorderColor)>,
) {
    if !tab.is_changed() {
        return;
    }
    for (name, mut underline) in &mut names {
        *underline = BorderColor::all(if name.0 == *tab {
            theme::ACCENT
        } else {
            Color::NONE
        });
    }
    let (list, mut scroll) = list.into_inner();
    scroll.y = 0.0;
    commands
        .entity(list)
        .despawn_children()
        .with_children(|list| {
            let groups: &[&[Setting]] = match *tab {
                Tab::Handling => &[Setting::HANDLING],
                Tab::Look => &[Setting::LOOK],
                Tab::SoundAndVideo => &[Setting::SOUND, Setting::VIDEO],
                Tab::Keyboard => return bindings::spawn_rows(list, LastDevice::Keyboard),
                Tab::Gamepad => return bindings::spawn_rows(list, LastDevice::Gamepad),
            };
            for setting in groups.concat() {
                list.spawn((
                    Steps(Some(setting)),
                    widgets::stepper(setting.title(), ""),
                    About(setting.about()),
                    on_step(step),
                ));
            }
            if *tab == Tab::Look {
                let about = About(ABOUT_SKINS);
                list.spawn((
                    Steps(None),
                    widgets::stepper("Skin", ""),
                    about,
                    on_step(step),
                ));
            }
            if *tab == Tab::Handling {
                list.spawn(trial::button());
            }
        });
}

/// Steps in quick succession grow, so that a far value is soon reached and any value still can be.
#[derive(Default)]
struct Run {
    last: Duration,
    steps: i32,
}

impl Run {
    fn stride(&mut self, now: Duration) -> i32 {
        let hurried = now - std::mem::replace(&mut self.last, now) < Duration::from_millis(250);
        self.steps = if hurried { self.steps + 1 } else { 0 };
        if self.steps < 5 { 1 } else { 4 }
    }
}

fn step(
    stepped: On<Stepped>,
    time: Res<Time<Real>>,
    rows: Query<&Steps>,
    disk: Res<Disk>,
    mut run: Local<Run>,
    mut settings: ResMut<PlayerSettings>,
) {
    match rows.get(stepped.entity) {
        Ok(Steps(Some(setting @ (Setting::Das | Setting::Dcd)))) => {
            setting.step(&mut settings, stepped.by * run.stride(time.elapsed()));
        }
        Ok(Steps(Some(setting))) => setting.step(&mut settings, stepped.by),
        Ok(Steps(None)) => {
            let skins = [vec![String::new()], disk.profile().skins()].concat();
            settings.look.skin = cycle(&skins, &settings.look.skin, stepped.by);
        }
        Err(_) => {}
    }
}

fn show_values(settings: Res<PlayerSettings>, mut rows: Query<(&Steps, &mut Stepper)>) {
    for (steps, mut stepper) in &mut rows {
        stepper.set_if_neq(Stepper(match steps.0 {
            Some(setting) => setting.show(&settings),
            None if settings.look.skin.is_empty() => "Default".into(),
            None => settings.look.skin.clone(),
        }));
    }
}

fn explain(focus: Res<Focus>, rows: Query<&About>, mut text: Single<&mut Text, With<Explanation>>) {
    let about = focus.item().and_then(|row| rows.get(row).ok());
    text.set_if_neq(Text::new(about.map_or("", |about| about.0)));
}

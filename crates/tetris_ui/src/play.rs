//! The play screen: starting a game, and the way to its result.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Key, Mode, Ruleset};
use tetris_play::{Board, Disk, Keep, Player, PlayerSettings};
use tetris_profile::{Action, Choice};
use tetris_view::BoardView;

use crate::hint::{Hint, hint_bar};
use crate::hud::Hud;
use crate::pages::opens;
use crate::pausing::InPlay;
use crate::states::go;
use crate::{Launched, Page, Screen, versus};

/// The part of the stage that a lone board fits into. The hints go under it.
pub(crate) const BOARD_AREA: Rect = Rect {
    min: Vec2::new(-170.0, -312.0),
    max: Vec2::new(170.0, 358.0),
};
/// How long the last board is left in view, so that keys still being hit cannot skip the result.
const RESULT_DELAY_SECONDS: f32 = 0.9;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), start.run_if(not(versus::is_chosen)))
        .add_systems(Update, show_result.run_if(in_state(Screen::Play)));
}

/// The game that Play and Retry start.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Chosen(pub Choice);

/// A game under way, for the play screen to start with instead.
#[derive(Resource)]
pub(crate) struct TakenOver(pub Board);

/// Marks the board that the play screen is about.
#[derive(Component)]
pub(crate) struct MainBoard;

pub(crate) fn play() -> impl Command<Out = ()> {
    go(Screen::Play, Page::None)
}

fn start(
    mut commands: Commands,
    chosen: Res<Chosen>,
    launch: Res<Launched>,
    settings: Res<PlayerSettings>,
    disk: Res<Disk>,
    taken_over: Option<Res<TakenOver>>,
    previous: Option<Res<PreviousState<Screen>>>,
) {
    let retrying = previous.is_some_and(|previous| **previous == Screen::Play);
    let choice = if retrying {
        chosen.afresh()
    } else {
        chosen.clone()
    };
    if choice.mode == Mode::zen() {
        // It resumes from a file that the last game may still be writing.
        disk.wait();
    }
    let mut keep = Keep::default();
    (keep.taken_over, keep.record_to) = (taken_over.is_some(), launch.record.clone());
    let board = taken_over.map(|game| game.0.clone()).unwrap_or_else(|| {
        let (start, warning) = disk.profile().start(&choice, &settings);
        if let Some(warning) = warning {
            commands.write_message(Notice::warning(warning.to_string()));
        }
        Board::new(&start)
    });
    commands.remove_resource::<TakenOver>();

    let rules = board.rules().clone();
    let scope = || (InPlay, DespawnOnExit(Screen::Play));
    let board = commands
        .spawn((
            MainBoard,
            board,
            BoardView::new(BOARD_AREA),
            Player,
            keep,
            scope(),
        ))
        .id();
    commands.spawn((Hud { board }, scope()));
    commands
        .spawn((stage_root(), scope()))
        .with_children(|root| spawn_hints(root, &rules, Screen::Play));
}

/// The line of the player's controls along the bottom of the stage.
pub(crate) fn spawn_hints(root: &mut ChildSpawnerCommands, rules: &Ruleset, screen: Screen) {
    let (menu, pause) = match screen {
        Screen::Puzzle => (Page::Puzzle, "Answer"),
        _ => (Page::Pause, "Pause"),
    };
    let again =
        move |_: On<Activated>, mut commands: Commands| commands.queue(go(screen, Page::None));
    root.spawn(hint_bar()).with_children(|bar| {
        for (actions, words) in moves(rules) {
            bar.spawn(Hint::bound(actions, words));
        }
        bar.spawn((Hint::bound(&[Action::Pause], pause), opens(menu)));
        bar.spawn((Hint::bound(&[Action::Retry], "Retry"), on_activate(again)));
    });
}

/// The actions that these rules allow, with a word for each.
pub(crate) fn moves(rules: &Ruleset) -> Vec<(&'static [Action], &'static str)> {
    let all: [(&[Action], _, _); 6] = [
        (&[Action::Left, Action::Right], Key::Left, "Move"),
        (&[Action::SoftDrop], Key::SoftDrop, "Soft drop"),
        (&[Action::HardDrop], Key::HardDrop, "Hard drop"),
        (
            &[Action::Anticlockwise, Action::Clockwise],
            Key::Clockwise,
            "Turn",
        ),
        (&[Action::Flip], Key::Flip, "Half turn"),
        (&[Action::Hold], Key::Hold, "Hold"),
    ];
    let allowed = all.into_iter().filter(|(_, key, _)| rules.allows(*key));
    allowed
        .map(|(actions, _, words)| (actions, words))
        .collect()
}

pub(crate) fn retry<E: EntityEvent>(_: On<E>, mut commands: Commands) {
    commands.queue(play());
}

fn show_result(
    time: Res<Time>,
    mut waited: Local<f32>,
    board: Single<&Board, With<MainBoard>>,
    page: Res<State<Page>>,
    mut next: ResMut<NextState<Page>>,
) {
    *waited = if board.over().is_some() {
        *waited + time.delta_secs()
    } else {
        0.0
    };
    if *waited > RESULT_DELAY_SECONDS && **page == Page::None {
        next.set(Page::Result);
    }
}

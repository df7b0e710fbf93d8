//! The replay screen.

mod keys;
mod seek_bar;

use std::path::PathBuf;
use std::sync::Arc;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Timeline;
use tetris_play::{Disk, Viewer};
use tetris_profile::{Choice, Error, Replay};
use tetris_view::BoardView;

use crate::hint::Hint;
use crate::hud::Hud;
use crate::play::{BOARD_AREA, Chosen, TakenOver, play};
use crate::states::go;
use crate::{Page, Screen};
use rounds::Rounds;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SKIP_TICKS: u32 = 5000;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        KeymapPlugin::<Cue>::default(),
        keys::plugin,
        rounds::plugin,
        seek_bar::plugin,
    ))
    .add_message::<FileDragAndDrop>()
    .add_systems(OnEnter(Screen::Watch), start)
    .add_systems(
        Update,
        (open_dropped.run_if(resource_exists::<Chosen>), obey),
    );
}

/// What a viewer can ask for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    PlayOrPause,
    SkipBack,
    SkipOn,
    PreviousPiece,
    NextPiece,
    Slower,
    Faster,
    /// In a match, which cannot be taken over, it goes to the next round.
    TakeOver,
    Leave,
}

#[rustfmt::skip]
const CUES: [(Cue, KeyCode, GamepadButton, &str); 9] = [
    (Cue::PlayOrPause, KeyCode::Space, GamepadButton::South, "Pause"),
    (Cue::SkipBack, KeyCode::ArrowLeft, GamepadButton::DPadLeft, "−5 s"),
    (Cue::SkipOn, KeyCode::ArrowRight, GamepadButton::DPadRight, "+5 s"),
    (Cue::PreviousPiece, KeyCode::KeyZ, GamepadButton::LeftTrigger, "Last piece"),
    (Cue::NextPiece, KeyCode::KeyX, GamepadButton::RightTrigger, "Next piece"),
    (Cue::Faster, KeyCode::ArrowUp, GamepadButton::DPadUp, "Faster"),
    (Cue::Slower, KeyCode::ArrowDown, GamepadButton::DPadDown, "Slower"),
    (Cue::TakeOver, KeyCode::Enter, GamepadButton::North, "Take over"),
    (Cue::Leave, KeyCode::Escape, GamepadButton::East, "Leave"),
];

/// The replay for the screen to show, and the page to go back to.
#[derive(Resource)]
struct Watched {
    timeline: Timeline,
    rounds: Option<Rounds>,
    came_from: Page,
}

impl Watched {
    fn new(replay: Replay) -> Result<Self, Error> {
        if replay.needs_mods {
            let cause = "This replay needs the mods that it was played with.";
            return Err(Error::Refused(cause.into()));
        }
        Ok(Self {
            timeline: replay.timeline()?,
            rounds: replay.versus.map(Rounds::new).transpose()?,
            came_from: Page::Main,
        })
    }
}

pub(crate) fn open_replay(disk: &Disk, path: PathBuf) {
    watch(disk, || Replay::read(path));
}

/// The button for the replay of a game that has just ended.
pub(crate) fn button(replay: Arc<Replay>) -> impl Bundle {
    let show = move |_: On<Activated>, disk: Res<Disk>| {
        let replay = replay.clone();
        watch(&disk, move || Ok(Replay::clone(&replay)));
    };
    (widgets::button("Watch replay"), on_activate(show))
}

/// Gets a replay ready off the main thread, and then shows it.
fn watch(disk: &Disk, replay: impl FnOnce() -> Result<Replay, Error> + Send + 'static) {
    disk.run(|_| Watched::new(replay()?), show);
}

fn show(ready: Result<Watched, Error>, world: &mut World) {
    match ready {
        Ok(mut watched) => {
            if let page @ (Page::Records | Page::Replays) = **world.resource::<State<Page>>() {
                watched.came_from = page;
            }
            world.insert_resource(watched);
            go(Screen::Watch, Page::None).apply(world);
        }
        Err(error) => {
            world.write_message(Notice::warning(error.to_string()));
            if **world.resource::<State<Screen>>() == Screen::Loading {
                go(Screen::Title, Page::Main).apply(world);
            }
        }
    }
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, disk: Res<Disk>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open_replay(&disk, path_buf.clone());
        }
    }
}

fn start(mut commands: Commands, watched: Res<Watched>) {
    let keymap: Keymap<Cue> = CUES
        .into_iter()
        .flat_map(|(cue, key, button, _)| [(key.into(), cue), (button.into(), cue)])
        .collect();
    let scope = || DespawnOnExit(Screen::Watch);
    let (board, list) = match &watched.rounds {
        Some(rounds) => rounds.spawn(&mut commands),
        None => {
            let viewer = Viewer::board(watched.timeline.clone());
            let board = commands
                .spawn((viewer, BoardView::new(BOARD_AREA), scope()))
                .id();
            commands.spawn((Hud { board }, scope()));
            let list = Node {
                flex_direction: FlexDirection::Column,
                row_gap: px(10),
                ..Stage::node(Rect::new(-512.0, 268.0, -345.0, -300.0))
            };
            (board, list)
        }
    };
    commands.entity(board).insert(keymap);
    let is_match = watched.rounds.is_some();

    commands
        .spawn((stage_root(), GlobalZIndex(1), scope()))
        .with_children(|root| {
            root.spawn(seek_bar::seek_bar());
            root.spawn(list).with_children(|list| {
                if !is_match {
                    list.spawn(widgets::caption("Replay"));
                }
                for (action, key, button, words) in CUES {
                    let words = match action {
                        Cue::TakeOver if is_match => "Round",
                        // A match leaves room for only one line of hints.
                        Cue::PreviousPiece if is_match => "Last",
                        Cue::NextPiece if is_match => "Next",
                        _ => words,
                    };
                    let cue =
                        move |_: On<Activated>, mut cues: MessageWriter<ActionChanged<Cue>>| {
                            cues.write(ActionChanged {
                                entity: board,
                                action,
                                down: true,
                            });
                        };
                    list.spawn((Hint::fixed(&[key], &[button], words), on_activate(cue)));
                }
                list.spawn(crate::review::replay_key());
            });
        });
}

fn obey(
    mut commands: Commands,
    mut cues: MessageReader<ActionChanged<Cue>>,
    mut viewers: Query<&mut Viewer>,
    mut watched: Option<ResMut<Watched>>,
) {
    for cue in cues.read().filter(|cue| cue.down) {
        let Ok(mut viewer) = viewers.get_mut(cue.entity) else {
            continue;
        };
        let (now, timeline) = (viewer.ticks(), viewer.timeline());
        let (previous, next, at_end) = (
            timeline.previous_piece(now),
            timeline.next_piece(now),
            now >= timeline.ticks(),
        );
        let gear = SPEEDS.partition_point(|speed| *speed < viewer.speed);
        let leaves_round =
            cue.action == Cue::TakeOver || (cue.action == Cue::PlayOrPause && at_end);
        if leaves_round
            && let Some(rounds) = watched.as_mut().and_then(|watched| watched.rounds.as_mut())
        {
            rounds.turn();
            commands.queue(go(Screen::Watch, Page::None));
            continue;
        }
        match cue.action {
            Cue::PlayOrPause => {
                viewer.playing = !viewer.playing;
                if at_end {
                    viewer.seek(0);
                }
            }
            Cue::SkipBack => viewer.seek(now.saturating_sub(SKIP_TICKS)),
            Cue::SkipOn => viewer.seek(now + SKIP_TICKS),
            Cue::PreviousPiece | Cue::NextPiece => {
                viewer.playing = false;
                viewer.seek(if cue.action == Cue::NextPiece {
                    next
                } else {
                    previous
                });
            }
            Cue::Slower => viewer.speed = SPEEDS[gear.saturating_sub(1)],
            Cue::Faster => viewer.speed = SPEEDS[(gear + 1).min(SPEEDS.len() - 1)],
            Cue::TakeOver => take_over(&mut commands, &viewer),
            Cue::Leave => {
                let page = watched
                    .as_ref()
                    .map_or(Page::Main, |watched| watched.came_from);
                commands.queue(go(Screen::Title, page));
            }
        }
    }
}

fn take_over(commands: &mut Commands, viewer: &Viewer) {
    let Some(board) = viewer.take_over() else {
        commands.write_message(Notice::info(
            "The game is over here. Go back a little to take over.",
        ));
        return;
    };
    commands.insert_resource(Chosen(Choice::new(
        board.mode().clone(),
        board.rules().clone(),
    )));
    commands.insert_resource(TakenOver(board));
    commands.write_message(Notice::info("Your turn. This game sets no record."));
    commands.queue(play());
}

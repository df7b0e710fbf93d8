//! Practice: the tools beside a sandbox.

mod advice;
mod paint;
mod queue;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Command, Edit, Mode};
use tetris_play::{Board, Paused, Player, PlayerControls};
use tetris_profile::Action;
use tetris_search::fumen;

use crate::hint::Hint;
use crate::hud::{HudSlot, card};
use crate::pausing::InPlay;
use crate::{Page, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        KeymapPlugin::<Tool>::default(),
        advice::plugin,
        paint::plugin,
        queue::plugin,
    ))
    .add_observer(lay_out)
    .add_systems(Update, (use_tools, paste).chain());
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Undo,
    Redo,
    Hint,
    PerfectClear,
    Queue,
    Gravity,
    Clear,
    Copy,
    Paste,
}

#[rustfmt::skip]
const TOOLS: [(Tool, KeyCode, &[GamepadButton], &str); 9] = [
    (Tool::Undo, KeyCode::KeyU, &[GamepadButton::LeftTrigger2], "Undo"),
    (Tool::Redo, KeyCode::KeyY, &[GamepadButton::RightTrigger2], "Redo"),
    (Tool::Hint, KeyCode::KeyH, &[GamepadButton::West], "Hint"),
    (Tool::PerfectClear, KeyCode::KeyF, &[GamepadButton::RightThumb], "Perfect clear"),
    (Tool::Queue, KeyCode::KeyQ, &[GamepadButton::LeftThumb], "Set the queue"),
    (Tool::Gravity, KeyCode::KeyG, &[], "Gravity"),
    (Tool::Clear, KeyCode::KeyN, &[], "Empty board"),
    (Tool::Copy, KeyCode::KeyK, &[], "Copy fumen"),
    (Tool::Paste, KeyCode::KeyV, &[], "Paste fumen"),
];

/// Marks a board that has the tools.
#[derive(Component)]
struct Practising;

/// On a board while the clipboard is being read.
#[derive(Component)]
struct Pasting(ClipboardRead);

fn edit(board: &mut Board, edit: Edit) {
    board.send(Command::Edit(Box::new(edit)));
}

fn lay_out(
    added: On<Add, HudSlot>,
    slots: Query<&HudSlot>,
    boards: Query<&Board, With<Player>>,
    controls: Single<&Keymap<Action>, With<PlayerControls>>,
    mut commands: Commands,
) {
    let Ok(&HudSlot { board }) = slots.get(added.entity) else {
        return;
    };
    if !boards
        .get(board)
        .is_ok_and(|board| *board.mode() == Mode::practice())
    {
        return;
    }
    // The player's own bindings come first. A tool that loses its key can still be clicked.
    let is_free = |control: Control| {
        Action::ALL
            .iter()
            .all(|action| controls.controls(*action).all(|bound| bound != control))
    };
    let mut keymap = Keymap::default();
    let place = Stage::node(Rect::new(-512.0, 268.0, -340.0, -300.0));
    let list = Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(10),
        ..place
    };
    let root = commands
        .spawn((
            stage_root(),
            GlobalZIndex(1),
            InPlay,
            DespawnOnExit(Screen::Play),
        ))
        .id();
    commands.spawn((list, ChildOf(root))).with_children(|list| {
        list.spawn(widgets::caption("Practice"));
        for (action, key, buttons, words) in TOOLS {
            let keys: Vec<_> = [key]
                .into_iter()
                .filter(|key| is_free((*key).into()))
                .collect();
            let buttons: Vec<_> = buttons
                .iter()
                .copied()
                .filter(|button| is_free((*button).into()))
                .collect();
            let click = move |_: On<Activated>, mut tools: MessageWriter<ActionChanged<Tool>>| {
                tools.write(ActionChanged {
                    entity: board,
                    action,
                    down: true,
                });
            };
            list.spawn((Hint::fixed(&keys, &buttons, words), on_activate(click)));
            keymap = std::mem::take(&mut keymap)
                .with(action, keys)
                .with(action, buttons);
        }
    });
    commands
        .entity(board)
        .insert((Practising, keymap, advice::Advice::default()));
    commands.entity(added.entity).with_children(|slot| {
        slot.spawn(card()).with_children(paint::spawn_palette);
        slot.spawn(advice::panel());
    });
}

fn use_tools(
    mut commands: Commands,
    mut tools: MessageReader<ActionChanged<Tool>>,
    mut boards: Query<(&mut Board, &mut advice::Advice), Without<Paused>>,
    mut clipboard: Option<ResMut<Clipboard>>,
    mut page: ResMut<NextState<Page>>,
    mut notices: MessageWriter<Notice>,
) {
    for tool in tools.read().filter(|tool| tool.down) {
        let Ok((mut board, mut advice)) = boards.get_mut(tool.entity) else {
            continue;
        };
        match (tool.action, &mut clipboard) {
            (Tool::Undo, _) => board.send(Command::Undo),
            (Tool::Redo, _) => board.send(Command::Redo),
            (Tool::Hint, _) => advice.ask_for_hint(&board),
            (Tool::PerfectClear, _) => advice.follow_perfect_clear(),
            (Tool::Queue, _) => page.set(Page::Queue),
            (Tool::Gravity, _) => {
                let on = !board.has_gravity();
                edit(&mut board, Edit::Gravity(on));
                notices.write(Notice::info(if on {
                    "Gravity is on"
                } else {
                    "Gravity is off"
                }));
            }
            (Tool::Clear, _) => edit(&mut board, Edit::Board(Vec::new())),
            (Tool::Copy, Some(clipboard)) => {
                notices.write(match copy(&board, clipboard) {
                    Ok(()) => Notice::info("The board is on the clipboard, as a fumen"),
                    Err(error) => Notice::warning(format!("Not copied: {error}")),
                });
            }
            (Tool::Paste, Some(clipboard)) => {
                _ = commands
                    .entity(tool.entity)
                    .insert(Pasting(clipboard.fetch_text()))
            }
            (Tool::Copy | Tool::Paste, None) => {
                _ = notices.write(Notice::warning("There is no clipboard"))
            }
        }
    }
}

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn copy(board: &Board, clipboard: &mut Clipboard) -> Fallible<()> {
    Ok(clipboard.set_text(fumen::encode(&board.matrix().picture())?)?)
}

fn paste(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut Board, &mut Pasting)>,
    mut notices: MessageWriter<Notice>,
) {
    for (entity, mut board, mut pasting) in &mut boards {
        let Some(text) = pasting.0.poll_result() else {
            continue;
        };
        commands.entity(entity).remove::<Pasting>();
        let first_page = || -> Fallible<_> {
            let pages = fumen::decode(&text?)?;
            Ok(board.matrix().with_picture(&pages[0])?.picture())
        };
        match first_page() {
            Ok(rows) => edit(&mut board, Edit::Board(rows)),
            Err(error) => _ = notices.write(Notice::warning(format!("Not pasted: {error}"))),
        }
    }
}

//! Practice: the list of tools beside a sandbox, and their keys.

mod advice;
mod guide;
mod paint;
mod queue;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Board, Paused, PlayerControls, Practice, UseTool};
use tetris_profile::Action;
use tetris_session::practice::{Tool, to_fumen};
use tetris_session::{Phrase, text};

use crate::hud::{Hud, OfBoard};
use crate::nav::{Go, Place, PlayPage};
use crate::widgets::{Hint, key_list};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        KeymapPlugin::<ToolKey>::default(),
        advice::plugin,
        guide::plugin,
        paint::plugin,
        queue::plugin,
    ))
    .add_observer(list_tools)
    .add_systems(
        PreUpdate,
        (use_tools, paste).chain().in_set(crate::nav::NavRequests),
    );
}

/// What a key or a click in the list asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ToolKey {
    Undo,
    Redo,
    Hint,
    PerfectClear,
    Queue,
    Gravity,
    Clear,
    Copy,
    Paste,
    PreviousPage,
    NextPage,
    Trace,
}

#[rustfmt::skip]
fn tool_keys() -> [(ToolKey, KeyCode, Option<GamepadButton>, Phrase); 12] {
    use {GamepadButton::*, KeyCode::*};
    [
        (ToolKey::Undo, KeyU, Some(LeftTrigger2), text!("tool-undo")),
        (ToolKey::Redo, KeyY, Some(RightTrigger2), text!("tool-redo")),
        (ToolKey::Hint, KeyH, Some(West), text!("tool-hint")),
        (ToolKey::PerfectClear, KeyF, Some(RightThumb), text!("tool-pc")),
        (ToolKey::Queue, KeyQ, Some(LeftThumb), text!("tool-queue")),
        (ToolKey::Gravity, KeyG, None, text!("tool-gravity")),
        (ToolKey::Clear, KeyN, None, text!("tool-clear")),
        (ToolKey::Copy, KeyK, None, text!("tool-copy")),
        (ToolKey::Paste, KeyV, None, text!("tool-paste")),
        (ToolKey::PreviousPage, Comma, None, text!("tool-previous-page")),
        (ToolKey::NextPage, Period, None, text!("tool-next-page")),
        (ToolKey::Trace, KeyT, None, text!("tool-trace")),
    ]
}

/// On a board while the clipboard is being read.
#[derive(Component)]
struct Pasting(ClipboardRead);

fn list_tools(
    added: On<Add, (Practice, Hud)>,
    boards: Query<(), (With<Practice>, With<Hud>)>,
    controls: Single<&Keymap<Action>, With<PlayerControls>>,
    mut commands: Commands,
) {
    let board = added.entity;
    if !boards.contains(board) {
        return;
    }
    // The player's own bindings come first. A tool that loses its key can still be clicked.
    let is_free = |control: Control| {
        (Action::ALL.iter()).all(|action| controls.controls(*action).all(|bound| bound != control))
    };
    let mut keymap = Keymap::default();
    let root = (
        Name::new("Tools"),
        stage_root(),
        GlobalZIndex(1),
        OfBoard(board),
    );
    let root = commands.spawn(root).id();
    commands
        .spawn((key_list(), ChildOf(root)))
        .with_children(|list| {
            list.spawn(widgets::caption(text!("practice")));
            for (action, key, button, words) in tool_keys() {
                let key = Some(key).filter(|key| is_free((*key).into()));
                let button = button.filter(|button| is_free((*button).into()));
                let click =
                    move |_: On<Activated>, mut keys: MessageWriter<ActionChanged<ToolKey>>| {
                        keys.write(ActionChanged {
                            entity: board,
                            action,
                            down: true,
                            at: default(),
                        });
                    };
                list.spawn((
                    Hint::fixed(key.as_slice(), button.as_slice(), words),
                    on_activate(click),
                ));
                keymap = std::mem::take(&mut keymap)
                    .with(action, key)
                    .with(action, button);
            }
        });
    commands.entity(board).insert(keymap);
}

fn use_tools(
    mut commands: Commands,
    mut keys: MessageReader<ActionChanged<ToolKey>>,
    boards: Query<&Board, Without<Paused>>,
    mut clipboard: Option<ResMut<Clipboard>>,
) {
    for key in keys.read().filter(|key| key.down) {
        let Ok(board) = boards.get(key.entity) else {
            continue;
        };
        let mut use_tool = |tool| _ = commands.write_message(UseTool(tool));
        match (key.action, &mut clipboard) {
            (ToolKey::Undo, _) => use_tool(Tool::Undo),
            (ToolKey::Redo, _) => use_tool(Tool::Redo),
            (ToolKey::Hint, _) => use_tool(Tool::Hint),
            (ToolKey::PerfectClear, _) => use_tool(Tool::PerfectClear),
            (ToolKey::Gravity, _) => use_tool(Tool::Gravity),
            (ToolKey::Clear, _) => use_tool(Tool::Clear),
            (ToolKey::PreviousPage, _) => use_tool(Tool::PreviousPage),
            (ToolKey::NextPage, _) => use_tool(Tool::NextPage),
            (ToolKey::Trace, _) => use_tool(Tool::Trace),
            (ToolKey::Queue, _) => _ = commands.write_message(Go::To(Place::Play(PlayPage::Queue))),
            (ToolKey::Copy, Some(clipboard)) => {
                let copied = copy(board, clipboard).map(|()| Notice::info(text!("copied")));
                commands.write_message(copied.unwrap_or_else(Notice::warning));
            }
            (ToolKey::Paste, Some(clipboard)) => {
                _ = commands
                    .entity(key.entity)
                    .insert(Pasting(clipboard.fetch_text()))
            }
            (ToolKey::Copy | ToolKey::Paste, None) => {
                _ = commands.write_message(Notice::warning(text!("no-clipboard")))
            }
        }
    }
}

fn copy(board: &Board, clipboard: &mut Clipboard) -> Result<(), Phrase> {
    let copied = clipboard.set_text(to_fumen(board)?);
    copied.map_err(|error| text!("not-copied", cause = error.to_string()))
}

fn paste(mut commands: Commands, board: Single<(Entity, &mut Pasting)>) {
    let (entity, mut pasting) = board.into_inner();
    if let Some(text) = pasting.0.poll_result() {
        commands.entity(entity).remove::<Pasting>();
        match text {
            Ok(text) => commands.write_message(UseTool(Tool::Paste(text))),
            Err(error) => commands.write_message(Notice::warning(text!(
                "not-pasted",
                cause = error.to_string()
            ))),
        };
    }
}

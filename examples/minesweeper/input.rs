//! Turns clicks, keys and gamepad buttons into moves.

use std::time::Duration;

use arcade::cabinet::*;
use arcade::prelude::*;
use bevy::prelude::*;

use crate::coordinates::cell_of;
use crate::play::{self, Round};
use crate::rules::{Action, Button, Cell, Mouse};

const REPEAT_DELAY: Duration = Duration::from_millis(250);
const REPEAT_INTERVAL: Duration = Duration::from_millis(55);

pub fn plugin(app: &mut App) {
    let systems = (use_mouse, use_keys).chain().before(play::play);
    app.add_plugins(ActionsPlugin(keymap()))
        .init_resource::<Aim>()
        .add_systems(OnExit(Phase::Playing), |mut aim: ResMut<Aim>| {
            aim.mouse = default()
        })
        .add_systems(
            Update,
            centre_cursor
                .after(play::new_round)
                .in_set(CabinetSystems::NewRound),
        )
        .add_systems(Update, systems.in_set(CabinetSystems::Play));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Move(IVec2),
    Reveal,
    Flag,
    Hint,
    Zoom,
}

pub const MOVES: [Key; 4] = [
    Key::Move(IVec2::NEG_X),
    Key::Move(IVec2::NEG_Y),
    Key::Move(IVec2::Y),
    Key::Move(IVec2::X),
];

pub fn keymap() -> Keymap<Key> {
    directions(MOVES)
        .with(Key::Reveal, [KeyCode::Space, KeyCode::Enter])
        .with(Key::Reveal, [GamepadButton::South])
        .with(Key::Flag, [KeyCode::KeyX, KeyCode::KeyF])
        .with(Key::Flag, [GamepadButton::West, GamepadButton::East])
        .with(Key::Hint, [KeyCode::KeyH])
        .with(Key::Hint, [GamepadButton::North])
        .with(Key::Zoom, [KeyCode::KeyZ])
        .with(Key::Zoom, [GamepadButton::RightTrigger])
}

/// Where the player is pointing.
#[derive(Resource, Default)]
pub struct Aim {
    /// The cell that keys act on. It follows the mouse too.
    cursor: IVec2,
    /// Whether keys put it there, in which case it is drawn.
    pub by_keys: bool,
    /// The cell under the mouse.
    pub over: Option<Cell>,
    pub mouse: Mouse,
}

impl Aim {
    pub fn cursor(&self) -> Cell {
        Cell::new(self.cursor.x, self.cursor.y)
    }
}

fn centre_cursor(round: Res<Round>, mut aim: ResMut<Aim>) {
    let size = round.game.size();
    aim.cursor = ivec2(size.width(), size.height()) / 2;
}

fn use_mouse(
    pointer: Res<StagePointer>,
    mut clicks: MessageReader<PointerChanged>,
    mut last_position: Local<Option<Vec2>>,
    mut aim: ResMut<Aim>,
    mut round: ResMut<Round>,
) {
    let size = round.game.size();
    let cell_at = |pointer: StagePointer| {
        // A board that is zoomed in goes on under the HUD.
        pointer
            .position
            .filter(|&at| Screen::Game.board_area().contains(at))?;
        Some(cell_of(size, pointer.cell?.cell))
    };
    aim.over = cell_at(*pointer);
    if std::mem::replace(&mut *last_position, pointer.position) != pointer.position
        && let Some(Cell { x, y }) = aim.over.filter(|&cell| size.contains(cell))
    {
        (aim.cursor, aim.by_keys) = (ivec2(x, y), false);
    }
    for click in clicks.read() {
        let button = match click.button {
            MouseButton::Left => Button::Left,
            MouseButton::Right => Button::Right,
            MouseButton::Middle => Button::Middle,
            _ => continue,
        };
        let action = if click.down {
            aim.mouse.press(button, cell_at(click.at), &round.game)
        } else {
            aim.mouse.release(button, cell_at(click.at))
        };
        round.moves.extend(action);
    }
}

fn use_keys(
    mut actions: MessageReader<ActionChanged<Key>>,
    keymap: Single<&Keymap<Key>>,
    time: Res<Time<Real>>,
    mut repeat_at: Local<Duration>,
    mut aim: ResMut<Aim>,
    mut round: ResMut<Round>,
    mut commands: Commands,
) {
    let presses = actions.read().filter(|change| change.down);
    let mut keys: Vec<_> = presses.map(|press| press.action).collect();
    if !keys.is_empty() {
        *repeat_at = time.elapsed() + REPEAT_DELAY;
    } else if *repeat_at <= time.elapsed() {
        *repeat_at = time.elapsed() + REPEAT_INTERVAL;
        keys.extend(MOVES.into_iter().filter(|&key| keymap.is_held(key)));
    }
    let last = ivec2(round.game.size().width(), round.game.size().height()) - 1;
    for key in keys {
        match key {
            Key::Move(by) => aim.cursor = (aim.cursor + by).clamp(IVec2::ZERO, last),
            Key::Reveal => round.moves.push_back(Action::Reveal(aim.cursor())),
            Key::Flag => round.moves.push_back(Action::Flag(aim.cursor())),
            Key::Hint if round.hint.is_none() => match round.game.hint(aim.cursor()) {
                Some(hint) => {
                    aim.cursor = ivec2(hint.safe.x, hint.safe.y);
                    round.hint = Some(hint);
                    round.hints_taken += 1;
                }
                None => _ = commands.write_message(Notice::info(text!("no-hint"))),
            },
            Key::Hint | Key::Zoom => {}
        }
        aim.by_keys = true;
    }
}

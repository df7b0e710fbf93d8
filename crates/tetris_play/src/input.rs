//! The input phase, and the tick within a frame on which each key acts.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Command, Game, Key};
use tetris_profile::Action;

use crate::board::Running;
use crate::tick::TICK;
use crate::{Board, Boards, Paused, TickSystems};

/// Turns each [`Pilot`]'s keys into commands, and runs shifts, turns, hold, drops and auto-repeat.
///
/// Writes [`PieceMoved`](crate::PieceMoved), [`PieceRotated`](crate::PieceRotated),
/// [`PieceHeld`](crate::PieceHeld) and [`HardDropped`](crate::HardDropped).
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.add_observer(let_go).add_systems(
            FixedUpdate,
            (
                send_keys.in_set(TickSystems::Commands),
                run_input.in_set(TickSystems::Input),
            ),
        );
    }
}

/// The keys that a board has been given in this frame, until their tick comes.
///
/// Bevy does not say when in a frame a key came, and a slow frame must never turn a tap into a
/// hold. So releases of earlier presses act at the frame's start, and new presses near its end.
#[derive(Component, Debug, Default)]
pub struct Pilot {
    early: Vec<Command>,
    late: Vec<Command>,
}

impl Pilot {
    /// A key went down.
    pub fn press(&mut self, key: Key) {
        self.late.push(Command::Press(key));
    }

    /// A key came up.
    pub fn release(&mut self, key: Key) {
        if self.late.contains(&Command::Press(key)) {
            self.late.push(Command::Release(key));
        } else {
            self.early.push(Command::Release(key));
        }
    }

    pub(crate) fn obey(&mut self, change: &ActionChanged<Action>) {
        match change.action.key() {
            Some(key) if change.down => self.press(key),
            Some(key) => self.release(key),
            None => {}
        }
    }

    /// A direction held through a retry, or between rounds, charges during the new countdown.
    pub(crate) fn carry_charge(&mut self, keymap: &Keymap<Action>, game: &Game) {
        for (action, key) in [(Action::Left, Key::Left), (Action::Right, Key::Right)] {
            if keymap.is_held(action) && game.countdown_ms() > 0 {
                self.press(key);
            }
        }
    }

    /// Whether the presses must go now to act within the frame's remaining ticks.
    fn is_due(&self, game: &Game, ticks_left: u32) -> bool {
        // What follows a hard drop acts a tick later, on the next piece.
        let followed = &self.late[..self.late.len().saturating_sub(1)];
        let drops = followed
            .iter()
            .filter(|key| **key == Command::Press(Key::HardDrop));
        game.frames_within(ticks_left) as usize <= 1 + drops.count()
    }
}

/// A frame's changes, without the presses that came after a pause.
pub(crate) fn until_a_pause<'a>(
    changes: impl Iterator<Item = &'a ActionChanged<Action>>,
) -> impl Iterator<Item = &'a ActionChanged<Action>> {
    let mut paused = false;
    changes.filter(move |change| {
        paused |= change.down && change.action == Action::Pause;
        !(paused && change.down)
    })
}

fn send_keys(time: Res<Time<Fixed>>, mut boards: Query<(&mut Board, &mut Pilot), Running>) {
    let ticks_left = 1 + (time.overstep().as_nanos() / TICK.as_nanos()) as u32;
    for (mut board, mut pilot) in &mut boards {
        pilot.early.drain(..).for_each(|key| board.send(key));
        if !pilot.late.is_empty() && pilot.is_due(&board, ticks_left) {
            pilot.late.drain(..).for_each(|key| board.send(key));
        }
    }
}

fn run_input(mut boards: Boards) {
    boards.each(|game, report| game.input(report));
}

fn let_go(paused: On<Add, Paused>, mut boards: Query<(&mut Board, &mut Pilot)>) {
    if let Ok((mut board, mut pilot)) = boards.get_mut(paused.entity) {
        *pilot = Pilot::default();
        // All of them, since a press may still be waiting inside the game for its frame.
        for key in Key::ALL {
            board.send(Command::Release(*key));
        }
    }
}

//! The keys that take the piece in play to a placement, one at a time.

use std::collections::VecDeque;

use tetris_logic::{Command, Game, Key, Move, Pose};

use crate::{Placement, path_from};

pub(super) struct KeyPlan {
    target: Placement,
    /// Each tap, and where the piece must be for it to do as planned.
    taps: VecDeque<(Pose, Move)>,
}

impl KeyPlan {
    pub fn new(target: Placement) -> Self {
        let taps = VecDeque::new();
        Self { target, taps }
    }

    /// The next tap and the number after it, or none if the placement is out of reach.
    pub fn peek(&mut self, game: &Game) -> Option<(Move, u32)> {
        let pose = game.active()?;
        if self.taps.front().is_none_or(|(from, _)| *from != pose) {
            self.taps = self.plan(game, pose)?;
        }
        Some((self.taps.front()?.1, self.taps.len() as u32 - 1))
    }

    /// The commands for the next tap. The hard drop stays, since the game may ignore one.
    pub fn tap(&mut self) -> Vec<Command> {
        let Some(&(_, step)) = self.taps.front() else {
            return Vec::new();
        };
        if step != Move::Drop {
            self.taps.pop_front();
        }
        let key = match step {
            Move::Floor => Some(Key::SoftDrop),
            // No press of an instant soft drop falls just one row.
            Move::Down => None,
            _ => Key::ALL.iter().copied().find(|key| key.tap() == step),
        };
        key.map_or(vec![Command::Step(step)], |key| {
            vec![Command::Press(key), Command::Release(key)]
        })
    }

    fn plan(&self, game: &Game, mut pose: Pose) -> Option<VecDeque<(Pose, Move)>> {
        let (rules, matrix) = (game.rules(), game.matrix());
        let mut taps = VecDeque::new();
        let moves = if pose.piece == self.target.piece() {
            path_from(rules, matrix, pose, self.target)?
        } else if game.can_hold() {
            taps.push_back((pose, Move::Hold));
            pose = rules.entry_after(matrix, self.target.piece(), game.chain())?;
            path_from(rules, matrix, pose, self.target)?
        } else {
            return None;
        };
        for step in moves {
            let (tap, right) = match step {
                Move::Left | Move::WallLeft => (Move::Left, -1),
                Move::Right | Move::WallRight => (Move::Right, 1),
                _ => (step, 0),
            };
            loop {
                taps.push_back((pose, tap));
                pose = match (tap, tap.turn()) {
                    (_, Some(turn)) => rules.turn(matrix, pose, turn)?.pose,
                    (Move::Floor, _) => pose.moved(0, -matrix.fall_distance(rules.cells(pose))),
                    (Move::Down, _) => pose.moved(0, -1),
                    _ => pose.moved(right, 0),
                };
                if tap == step || !matrix.fits(rules.cells(pose.moved(right, 0))) {
                    break;
                }
            }
        }
        Some(taps)
    }
}

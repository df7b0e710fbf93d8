//! Following a script, in place of the phases.

use super::active::Active;
use super::{Game, Report, ThisTick};
use crate::ruleset::spec::HardDrop;
use crate::{Cause, Cell, Command, Event, Piece, Pose, ScriptStep, Spin, Turn};

/// A script may be a stranger's, and the sums of an attack's parts must not overflow.
const MAX_ATTACK: u32 = 1_000_000;
const MAX_LEVEL: u32 = 1_000_000;

impl Game {
    /// Whether it follows a [script](ScriptStep), and not its ruleset.
    pub fn is_scripted(&self) -> bool {
        self.scripted
    }

    /// Hands the game to its ruleset.
    pub(super) fn leave_script(&mut self) {
        self.scripted = false;
        self.limit_garbage_delay();
        self.update_fall_rate();
    }

    /// One tick's steps.
    pub(super) fn follow_script(&mut self, report: Report) {
        while self.over.is_none()
            && let Some(Command::Script(step)) = self.commands.pop_front()
        {
            self.take_step(step, report);
            self.score(&mut *report);
            self.now = ThisTick::default();
        }
    }

    fn take_step(&mut self, step: ScriptStep, report: Report) {
        match step {
            ScriptStep::Deal(row) if self.active.is_none() => {
                let piece = self.position.queue.take();
                self.put_in_play(piece, row, report);
            }
            ScriptStep::Deal(_) => {}
            ScriptStep::Hold(row) => {
                if let Some(active) = self.active.take() {
                    let piece = self.put_in_hold(active.pose.piece, report);
                    self.put_in_play(piece, row, report);
                }
            }
            ScriptStep::Key(key) => self.count_key(key.tap()),
            ScriptStep::Shift(columns) => {
                let right = columns.signum().into();
                for _ in 0..columns.unsigned_abs() {
                    if self.move_to(|pose| pose.moved(right, 0)) {
                        let (up, cause) = (0, Cause::Shift);
                        report(Event::Moved { right, up, cause });
                    }
                }
            }
            ScriptStep::Fall(rows) => _ = self.nudge(0, -i32::from(rows), report),
            ScriptStep::SoftDrop(rows) => self.soft_drop(rows.into(), report),
            ScriptStep::Turn(turn, kick, spin) => self.turn_as_told(turn, kick, spin, report),
            ScriptStep::HardDrop => self.hard_drop(HardDrop::Firm, report),
            ScriptStep::Lock(spin, attack) => {
                self.set_spin(spin);
                self.lock_piece(report);
                self.clear(report);
                self.now.scripted_attack = attack.map(|lines| lines.min(MAX_ATTACK));
            }
            ScriptStep::Waiting(attacks) => self.set_incoming(&attacks),
            ScriptStep::Rise(holes) => {
                for hole in &holes {
                    self.position.matrix.raise((*hole).into());
                }
                let rows = holes.len() as u32;
                report(Event::GarbageRose { rows });
                // The script says whether this ends the game, so a piece with no room only leaves.
                if !self.move_to(|pose| pose) && !self.move_to(|pose| pose.moved(0, rows as i32)) {
                    self.active = None;
                }
            }
            ScriptStep::Level(level) => self.reach_level(level.min(MAX_LEVEL), report),
            ScriptStep::End(ending) => self.end(ending, report),
        }
    }

    /// A piece with no room is not put in play. The script then ends the game.
    fn put_in_play(&mut self, piece: Piece, row: u8, report: Report) {
        let spawn = self.rules.spawn(piece);
        let corner = Cell::new(spawn.corner.x, row.into());
        let (pose, matrix) = (Pose { corner, ..spawn }, &self.position.matrix);
        if matrix.fits(self.rules.cells(pose)) {
            self.active = Some(Active::new(&self.rules, matrix, pose, self.clock.frame()));
            report(Event::Spawned { piece });
        }
    }

    fn turn_as_told(&mut self, turn: Turn, [right, up]: [i8; 2], spin: Spin, report: Report) {
        let turned = |pose: Pose| Pose {
            facing: pose.facing.turned(turn),
            ..pose.moved(right.into(), up.into())
        };
        if self.move_to(turned) {
            self.set_spin(spin);
            let kicked = (right, up) != (0, 0);
            report(Event::Turned { turn, kicked, spin });
        }
    }

    /// Moves the piece if the place is free, and says if it was. This spends no lock restart, so
    /// a player who takes over has them all.
    fn move_to(&mut self, place: impl FnOnce(Pose) -> Pose) -> bool {
        let Some(active) = &mut self.active else {
            return false;
        };
        let (pose, matrix) = (place(active.pose), &self.position.matrix);
        let is_free = matrix.fits(self.rules.cells(pose));
        if is_free {
            active.place(&self.rules, matrix, pose);
        }
        is_free
    }

    fn set_spin(&mut self, spin: Spin) {
        if let Some(active) = &mut self.active {
            active.spin = spin;
        }
    }
}

//! The piece in play, and the timers that belong to it.

use crate::ruleset::spec::LockRule;
use crate::{Cell, Matrix, Pose, Ruleset, Spin};

#[derive(Clone, Copy, Debug)]
pub(super) struct Active {
    pub pose: Pose,
    pub cells: [Cell; 4],
    /// The rows between it and the ground. It is cached, because every tick reads it.
    pub height: i32,
    pub spin: Spin,
    pub gravity_timer: u64,
    pub lock_timer: u32,
    pub restarts_left: u32,
    pub lifts_left: u32,
    /// Whether it has touched down since it reached its lowest row.
    touched_down: bool,
    lowest_row: i32,
    /// Set by a phase that wants the lock phase to lock it.
    pub must_lock: Option<LockReason>,
    pub spawn_frame: i64,
    /// For the `master` score: the frames of soft drop, and the longest hard drop.
    pub soft_frames: u32,
    pub hard_rows: u32,
    /// Presses of the keys that shift and turn, which is what finesse counts.
    pub presses: u32,
}

/// Why a piece is about to lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LockReason {
    Dropped,
    TimedOut,
}

impl Active {
    pub fn new(rules: &Ruleset, matrix: &Matrix, pose: Pose, frame: i64) -> Self {
        let mut active = Self {
            pose,
            cells: rules.cells(pose),
            height: 0,
            spin: Spin::None,
            gravity_timer: 0,
            lock_timer: 0,
            restarts_left: 0,
            lifts_left: rules.spec().turns.lifts,
            touched_down: false,
            lowest_row: i32::MAX,
            must_lock: None,
            spawn_frame: frame,
            soft_frames: 0,
            hard_rows: 0,
            presses: 0,
        };
        active.place(rules, matrix, pose);
        active
    }

    pub fn bottom(&self) -> i32 {
        self.cells.iter().map(|cell| cell.y).min().unwrap_or(0)
    }

    /// Makes a shift or a turn, which restarts the lock delay once it has touched down.
    pub fn move_by_player(&mut self, rules: &Ruleset, matrix: &Matrix, pose: Pose) {
        if rules.spec().lock.rule == LockRule::Moves && self.touched_down && self.restarts_left > 0
        {
            self.restarts_left -= 1;
            self.lock_timer = 0;
        }
        self.place(rules, matrix, pose);
    }

    /// Puts it in a free place.
    pub fn place(&mut self, rules: &Ruleset, matrix: &Matrix, pose: Pose) {
        let lock = &rules.spec().lock;
        let fell = pose.corner.y < self.pose.corner.y && pose.facing == self.pose.facing;
        self.pose = pose;
        self.cells = rules.cells(pose);
        self.height = matrix.fall_distance(self.cells);
        self.spin = Spin::None;

        let deeper = self.bottom() < self.lowest_row;
        if deeper {
            self.lowest_row = self.bottom();
            self.restarts_left = lock.restarts;
            self.touched_down = false;
        }
        match lock.rule {
            LockRule::Moves if deeper => self.lock_timer = 0,
            LockRule::Falls if fell => self.lock_timer = 0,
            _ => {}
        }
        self.touched_down |= self.height == 0;
    }
}

//! A breadth-first walk over the rules' own moves, one pose at a time.

use tetris_logic::{Matrix, Move, Pose, Ruleset, Spin, Turn};

/// A box's corner lies at most this far beyond the left wall or under the floor.
const MARGIN: i32 = 4;
const FACINGS: usize = 4;
const SPINS: usize = 3;

/// A pose, and the spin that the piece would lock with if it stayed there.
#[derive(Clone, Copy)]
pub(crate) struct State {
    pub pose: Pose,
    pub spin: Spin,
}

struct Visit {
    state: State,
    /// The visit before this one, and the move from there.
    from: Option<(usize, Move)>,
}

/// Yields each state that the moves can reach once, those that take fewer moves first.
pub(crate) struct Walk<'a> {
    rules: &'a Ruleset,
    matrix: &'a Matrix,
    moves: &'a [Move],
    visits: Vec<Visit>,
    seen: Vec<bool>,
    yielded: usize,
}

impl<'a> Walk<'a> {
    pub fn new(rules: &'a Ruleset, matrix: &'a Matrix, pose: Pose, moves: &'a [Move]) -> Self {
        let corners = ((matrix.width() + MARGIN) * (matrix.height() + MARGIN)) as usize;
        let mut walk = Self {
            rules,
            matrix,
            moves,
            visits: Vec::new(),
            seen: vec![false; corners * FACINGS * SPINS],
            yielded: 0,
        };
        if matrix.fits(rules.cells(pose)) {
            let spin = Spin::None;
            walk.visit(State { pose, spin }, None);
        }
        walk
    }

    /// The moves that lead to the state that was yielded last.
    pub fn moves_here(&self) -> Vec<Move> {
        let before = |(index, _): &(usize, Move)| self.visits[*index].from;
        let back = std::iter::successors(self.visits[self.yielded - 1].from, before);
        let mut moves: Vec<_> = back.map(|(_, step)| step).collect();
        moves.reverse();
        moves
    }

    /// Where a hard drop from this state locks.
    pub fn dropped(&self, state: State) -> State {
        self.slide(state.pose, 0, -1, usize::MAX).unwrap_or(state)
    }

    fn visit(&mut self, state: State, from: Option<(usize, Move)>) {
        let Pose { facing, corner, .. } = state.pose;
        let place = (corner.y + MARGIN) * (self.matrix.width() + MARGIN) + corner.x + MARGIN;
        let index = (place as usize * FACINGS + facing as usize) * SPINS + state.spin as usize;
        if !std::mem::replace(&mut self.seen[index], true) {
            self.visits.push(Visit { state, from });
        }
    }

    /// The state after a move, unless the move does nothing.
    fn after(&self, pose: Pose, step: Move) -> Option<State> {
        match step {
            Move::Left => self.slide(pose, -1, 0, 1),
            Move::Right => self.slide(pose, 1, 0, 1),
            Move::Down => self.slide(pose, 0, -1, 1),
            Move::WallLeft => self.slide(pose, -1, 0, usize::MAX),
            Move::WallRight => self.slide(pose, 1, 0, usize::MAX),
            Move::Floor => self.slide(pose, 0, -1, usize::MAX),
            Move::Clockwise => self.turn(pose, Turn::Clockwise),
            Move::Anticlockwise => self.turn(pose, Turn::Anticlockwise),
            Move::Flip => self.turn(pose, Turn::Half),
            _ => None,
        }
    }

    fn slide(&self, from: Pose, right: i32, up: i32, most: usize) -> Option<State> {
        let poses = (1..).map(|far| from.moved(right * far, up * far));
        let free = |pose: &Pose| self.matrix.fits(self.rules.cells(*pose));
        let pose = poses.take(most).take_while(free).last()?;
        let spin = Spin::None;
        Some(State { pose, spin })
    }

    fn turn(&self, from: Pose, turn: Turn) -> Option<State> {
        let turned = self.rules.turn(self.matrix, from, turn)?;
        let (pose, spin) = (turned.pose, turned.spin);
        Some(State { pose, spin })
    }
}

impl Iterator for Walk<'_> {
    type Item = State;

    fn next(&mut self) -> Option<State> {
        let state = self.visits.get(self.yielded)?.state;
        for &step in self.moves {
            if let Some(next) = self.after(state.pose, step) {
                self.visit(next, Some((self.yielded, step)));
            }
        }
        self.yielded += 1;
        Some(state)
    }
}

//! Deduction from what a player sees: the open numbers and the count of mines.
//!
//! No rule stops applying when more is known, so a board that the solver clears in one order can be
//! cleared in whatever order the player takes.

use std::collections::VecDeque;

use super::grid::Grid;
use super::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
    Nothing,
    Mine,
    Open(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// The number has all its mines, or needs every cell it has left.
    Single(Cell),
    /// The cells that two numbers share must hold all that `low` still needs, or `high` would fall
    /// short. So the rest of `low` is safe, and the rest of `high` is mines.
    Pair { high: Cell, low: Cell },
    /// No mines are left to find, or nothing else is.
    Count,
}

#[derive(Debug)]
pub(super) struct Deduction {
    pub rule: Rule,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

/// A set of cells within three of a centre: bit `8 * (y + 3) + x + 3` is the cell at that offset.
type Patch = u64;

fn bit(centre: Cell, cell: Cell) -> Patch {
    1 << (8 * (cell.y - centre.y + 3) + cell.x - centre.x + 3)
}

fn cells_of(centre: Cell, mut patch: Patch) -> Vec<Cell> {
    let mut cells = Vec::new();
    while patch != 0 {
        let index = patch.trailing_zeros() as i32;
        cells.push(Cell::new(
            centre.x + index % 8 - 3,
            centre.y + index / 8 - 3,
        ));
        patch &= patch - 1;
    }
    cells
}

/// The numbers that have changed since a rule last looked at them.
#[derive(Clone)]
struct Agenda {
    queue: VecDeque<Cell>,
    queued: Grid<bool>,
}

impl Agenda {
    fn push(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.queued[cell], true) {
            self.queue.push_back(cell);
        }
    }

    fn pop(&mut self) -> Option<Cell> {
        let cell = self.queue.pop_front()?;
        self.queued[cell] = false;
        Some(cell)
    }
}

#[derive(Clone)]
pub(super) struct Solver {
    size: Size,
    known: Grid<Known>,
    unknown_near: Grid<Patch>,
    mines_near: Grid<u8>,
    unknown: usize,
    mines_left: usize,
    singles: Agenda,
    pairs: Agenda,
    /// Cells learned or examined so far: a measure of time that is the same on every machine.
    pub work: usize,
}

impl Solver {
    pub fn new(size: Size) -> Self {
        let mut unknown_near = Grid::new(size, 0);
        for cell in size.cells() {
            unknown_near[cell] = size.neighbours(cell).map(|near| bit(cell, near)).sum();
        }
        let agenda = Agenda {
            queue: VecDeque::new(),
            queued: Grid::new(size, false),
        };
        Self {
            size,
            known: Grid::new(size, Known::Nothing),
            unknown_near,
            mines_near: Grid::new(size, 0),
            unknown: size.area(),
            mines_left: size.mines(),
            singles: agenda.clone(),
            pairs: agenda,
            work: 0,
        }
    }

    pub fn known(&self, cell: Cell) -> Known {
        self.known[cell]
    }

    pub fn is_done(&self) -> bool {
        self.unknown == 0
    }

    /// Whether this is an open number that still touches an unknown cell.
    pub fn is_unfinished(&self, cell: Cell) -> bool {
        self.unknown_near[cell] != 0 && matches!(self.known[cell], Known::Open(_))
    }

    /// How many more mines an open number needs.
    pub fn needs(&self, cell: Cell) -> u32 {
        match self.known[cell] {
            Known::Open(number) => u32::from(number - self.mines_near[cell]),
            _ => 0,
        }
    }

    /// Records what a cell is, in place of whatever was known of it.
    pub fn learn(&mut self, cell: Cell, now: Known) {
        let before = std::mem::replace(&mut self.known[cell], now);
        let (was_mine, is_mine) = (before == Known::Mine, now == Known::Mine);
        let (was_unknown, is_unknown) = (before == Known::Nothing, now == Known::Nothing);
        self.work += 1;
        self.unknown = self.unknown + usize::from(is_unknown) - usize::from(was_unknown);
        self.mines_left = self.mines_left + usize::from(was_mine) - usize::from(is_mine);
        for near in self.size.neighbours(cell) {
            if was_unknown != is_unknown {
                self.unknown_near[near] ^= bit(near, cell);
            }
            self.mines_near[near] = self.mines_near[near] + u8::from(is_mine) - u8::from(was_mine);
            self.revisit(near);
        }
        self.revisit(cell);
    }

    fn revisit(&mut self, cell: Cell) {
        if self.is_unfinished(cell) {
            self.singles.push(cell);
            self.pairs.push(cell);
        }
    }

    /// Something new that follows from what is known, by the simplest rule that gives anything.
    pub fn deduce(&mut self) -> Option<Deduction> {
        while let Some(cell) = self.singles.pop() {
            self.work += 1;
            if let Some(deduction) = self.single(cell) {
                return Some(deduction);
            }
        }
        while let Some(cell) = self.pairs.pop() {
            self.work += 1;
            if let Some(deduction) = self.any_pair(cell) {
                // It may pair with another number too.
                self.pairs.push(cell);
                return Some(deduction);
            }
        }
        self.count()
    }

    pub fn single(&self, cell: Cell) -> Option<Deduction> {
        if !self.is_unfinished(cell) {
            return None;
        }
        let unknown = self.unknown_near[cell];
        let (safe, mines) = match self.needs(cell) {
            0 => (unknown, 0),
            needs if needs == unknown.count_ones() => (0, unknown),
            _ => return None,
        };
        Some(Deduction {
            rule: Rule::Single(cell),
            safe: cells_of(cell, safe),
            mines: cells_of(cell, mines),
        })
    }

    fn any_pair(&self, cell: Cell) -> Option<Deduction> {
        if !self.is_unfinished(cell) {
            return None;
        }
        for y in cell.y - 2..cell.y + 3 {
            for x in cell.x - 2..cell.x + 3 {
                let other = Cell::new(x, y);
                if self.size.contains(other)
                    && self.is_unfinished(other)
                    && let Some(found) = self.pair(cell, other).or_else(|| self.pair(other, cell))
                {
                    return Some(found);
                }
            }
        }
        None
    }

    fn pair(&self, high: Cell, low: Cell) -> Option<Deduction> {
        // Both as patches about `high`.
        let shift = 8 * (low.y - high.y) + low.x - high.x;
        let of_low = self.unknown_near[low].rotate_left(shift.rem_euclid(64) as u32);
        let of_high = self.unknown_near[high];
        let (safe, mines) = (of_low & !of_high, of_high & !of_low);
        let applies = of_low != of_high && self.needs(high) == self.needs(low) + mines.count_ones();
        applies.then(|| Deduction {
            rule: Rule::Pair { high, low },
            safe: cells_of(high, safe),
            mines: cells_of(high, mines),
        })
    }

    fn count(&self) -> Option<Deduction> {
        if self.is_done() || (self.mines_left != 0 && self.mines_left != self.unknown) {
            return None;
        }
        let unknown = self
            .size
            .cells()
            .filter(|&cell| self.known[cell] == Known::Nothing);
        let (safe, mines) = unknown.partition(|_| self.mines_left == 0);
        Some(Deduction {
            rule: Rule::Count,
            safe,
            mines,
        })
    }
}

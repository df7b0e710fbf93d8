//! Laying the mines, so that the board needs no guess.
//!
//! The solver plays a random board, and a mine is moved wherever it is stuck. A move can spoil an
//! earlier deduction, so a board is accepted only after a pass from the first click with no move.

use arcade::Dice;
use serde::{Deserialize, Serialize};

use super::minefield::Minefield;
use super::solver::{Known, Solver};
use super::{Cell, Size};

/// When to give up, in the units of [`Solver::work`], so that a seed fails on every machine or none.
const WORK_LIMIT: usize = 3_000_000;
/// Repairs can go round in a circle, which a fresh board breaks.
const PASSES_PER_BOARD: usize = 60;
/// Random tries at finding a cell before the whole board is searched.
const PROBES: usize = 64;

/// How the mines are laid. Either way, the first click opens an area.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    /// Logic alone clears the board.
    #[default]
    NoGuess,
    /// The board may force a guess.
    Random,
}

/// The search for a board that needs no guess gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoBoard(pub Size);

impl Deal {
    pub(super) fn lay(self, size: Size, start: Cell, seed: u64) -> Result<Minefield, NoBoard> {
        let mut dice = Dice::new(seed);
        match self {
            Self::Random => Ok(Minefield::scatter(size, start, &mut dice)),
            Self::NoGuess => search(size, start, dice, WORK_LIMIT),
        }
    }
}

pub(super) fn search(
    size: Size,
    start: Cell,
    mut dice: Dice,
    work_limit: usize,
) -> Result<Minefield, NoBoard> {
    let blank = Solver::new(size);
    let mut work = 0;
    loop {
        let mut field = Minefield::scatter(size, start, &mut dice);
        for _ in 0..PASSES_PER_BOARD {
            let mut pass = Pass {
                field: &mut field,
                dice: &mut dice,
                solver: blank.clone(),
                start,
                opened: Vec::new(),
            };
            pass.solver.work = work;
            let clean = pass.run(work_limit);
            work = pass.solver.work;
            if clean {
                return Ok(field);
            }
            if work > work_limit {
                return Err(NoBoard(size));
            }
        }
    }
}

/// One play of the board from the first click.
struct Pass<'a> {
    field: &'a mut Minefield,
    dice: &'a mut Dice,
    solver: Solver,
    start: Cell,
    /// Open cells that may still be unfinished.
    opened: Vec<Cell>,
}

impl Pass<'_> {
    /// Whether the solver cleared the board with no repair.
    fn run(&mut self, work_limit: usize) -> bool {
        self.open(self.start);
        let mut clean = true;
        loop {
            while let Some(deduction) = self.solver.deduce() {
                for cell in deduction.mines {
                    self.solver.learn(cell, Known::Mine);
                }
                for cell in deduction.safe {
                    self.open(cell);
                }
            }
            if self.solver.is_done() {
                return clean;
            }
            clean = false;
            if self.solver.work > work_limit || self.repair().is_none() {
                return false;
            }
        }
    }

    fn open(&mut self, cell: Cell) {
        self.solver
            .learn(cell, Known::Open(self.field.number(cell)));
        self.opened.push(cell);
    }

    /// Moves a mine that is in the solver's way, to a cell it has not reached if there is one.
    fn repair(&mut self) -> Option<()> {
        let (size, start) = (self.field.size, self.start);
        let stuck = self.stuck_number();
        let mine = match stuck {
            Some(number) => {
                let mines = size
                    .neighbours(number)
                    .filter(|&cell| self.is_unknown(cell) && self.field.is_mine(cell));
                let mines: Vec<_> = mines.collect();
                *self.dice.pick(&mines)?
            }
            // The rest of the board is walled off by mines.
            None => self.find(|pass, cell| {
                pass.solver.known(cell) == Known::Mine
                    && size.neighbours(cell).any(|near| pass.is_unknown(near))
            })?,
        };
        let has_room = |pass: &Self, cell: Cell| {
            !pass.field.is_mine(cell)
                && cell.distance(start) > 1
                && stuck.is_none_or(|number| cell.distance(number) > 1)
        };
        let target = self
            .find(|pass, cell| pass.is_unknown(cell) && has_room(pass, cell))
            .or_else(|| self.find(has_room))?;

        for cell in [mine, target] {
            self.field.toggle(cell);
            self.solver.learn(cell, Known::Nothing);
            for near in size.neighbours(cell) {
                if let Known::Open(_) = self.solver.known(near) {
                    self.open(near);
                }
            }
        }
        Some(())
    }

    fn is_unknown(&self, cell: Cell) -> bool {
        self.solver.known(cell) == Known::Nothing
    }

    fn stuck_number(&mut self) -> Option<Cell> {
        while !self.opened.is_empty() {
            let index = self.dice.below(self.opened.len());
            if self.solver.is_unfinished(self.opened[index]) {
                return Some(self.opened[index]);
            }
            self.opened.swap_remove(index);
        }
        None
    }

    /// A random cell that `fits`.
    fn find(&mut self, fits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let size = self.field.size;
        for _ in 0..PROBES {
            self.solver.work += 1;
            let cell = size.cell(self.dice.below(size.area()));
            if fits(self, cell) {
                return Some(cell);
            }
        }
        // A glance at a cell costs a fraction of a deduction.
        self.solver.work += size.area() / 8;
        let cells: Vec<_> = size.cells().filter(|&cell| fits(self, cell)).collect();
        self.dice.pick(&cells).copied()
    }
}

//! Where the mines are: what the player does not see.

use arcade::Dice;

use super::grid::Grid;
use super::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Minefield {
    pub size: Size,
    mines: Grid<bool>,
    numbers: Grid<u8>,
}

impl Minefield {
    pub fn new(size: Size, mines: &[Cell]) -> Self {
        let mut field = Self {
            size,
            mines: Grid::new(size, false),
            numbers: Grid::new(size, 0),
        };
        for &mine in mines {
            field.toggle(mine);
        }
        field
    }

    /// Mines at random, with none on or beside `start`.
    pub fn scatter(size: Size, start: Cell, dice: &mut Dice) -> Self {
        let mut cells: Vec<_> = size
            .cells()
            .filter(|cell| cell.distance(start) > 1)
            .collect();
        dice.shuffle(&mut cells);
        Self::new(size, &cells[..size.mines()])
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[cell]
    }

    /// How many mines the cell touches.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    /// Lays a mine on a safe cell, or lifts the one that is there.
    pub fn toggle(&mut self, cell: Cell) {
        self.mines[cell] ^= true;
        for near in self.size.neighbours(cell) {
            if self.mines[cell] {
                self.numbers[near] += 1;
            } else {
                self.numbers[near] -= 1;
            }
        }
    }

    /// The 3BV, which is the fewest reveals that clear the board: one for each opening, and one for
    /// each number that borders none. Only those whose cells are all `done` count.
    pub fn three_bv(&self, done: impl Fn(Cell) -> bool) -> u32 {
        let size = self.size;
        let is_blank = |cell| !self.is_mine(cell) && self.number(cell) == 0;
        let mut seen = Grid::new(size, false);
        let mut total = 0;
        for cell in size.cells() {
            if is_blank(cell) && !seen[cell] {
                seen[cell] = true;
                let (mut opening, mut all_done) = (vec![cell], true);
                while let Some(blank) = opening.pop() {
                    all_done &= done(blank);
                    for near in size.neighbours(blank).filter(|&near| is_blank(near)) {
                        if !std::mem::replace(&mut seen[near], true) {
                            opening.push(near);
                        }
                    }
                }
                total += u32::from(all_done);
            } else if !self.is_mine(cell) && !is_blank(cell) {
                total += u32::from(done(cell) && !size.neighbours(cell).any(is_blank));
            }
        }
        total
    }
}

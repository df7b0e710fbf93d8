//! One game, from the covered board to a win or a loss.

use std::collections::VecDeque;
use std::time::Duration;

use super::grid::Grid;
use super::minefield::Minefield;
use super::{Cell, Deal, NoBoard, Size};

/// What the player does. Each counts as one click, even if it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Opens a covered cell. On an open number it chords, so that one key or button is enough.
    Reveal(Cell),
    /// Sets or lifts a flag.
    Flag(Cell),
    /// Opens the neighbours of a number that touches as many flags as it shows.
    Chord(Cell),
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The board is as it was.
    Nothing,
    /// A flag was set.
    Flagged(Cell),
    /// A flag was lifted.
    Unflagged(Cell),
    /// These cells opened, nearest first. [`Game::status`] tells whether that ended the game.
    Opened { cells: Vec<Opened>, chord: bool },
}

/// A cell that opened, which may have been a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opened {
    /// Where it is.
    pub cell: Cell,
    /// How many steps the flood took to reach it from the click.
    pub distance: u32,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Not yet opened.
    Covered,
    /// Flagged by the player, or a mine after a win.
    Flag,
    /// Open, and touching this many mines.
    Open(u8),
    /// After a loss, a mine that had no flag.
    Mine,
    /// A mine that the player opened.
    Exploded,
    /// After a loss, a flag on a safe cell.
    WrongFlag,
}

/// How far the game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing is open, and the mines are not laid yet.
    Ready,
    /// The timer should run.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

/// The figures of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The fewest reveals that clear the board, without chords.
    pub three_bv: u32,
    /// How much of the 3BV is done: all of it, after a win.
    pub solved: u32,
    /// Reveals, flags and chords.
    pub clicks: u32,
}

impl Tally {
    /// 3BV done for each click, where 1 is 100%. Good chords take it above 1.
    pub fn efficiency(self) -> f32 {
        self.solved as f32 / self.clicks.max(1) as f32
    }

    /// 3BV done a second, or `None` if no time has passed.
    pub fn per_second(self, time: Duration) -> Option<f32> {
        (!time.is_zero()).then(|| self.solved as f32 / time.as_secs_f32())
    }
}

/// A game of Minesweeper. The size, deal, seed and first click decide the board.
#[derive(Clone, Debug)]
pub struct Game {
    deal: Deal,
    seed: u64,
    field: Minefield,
    faces: Grid<Face>,
    status: Status,
    safe_left: usize,
    clicks: u32,
}

impl Game {
    /// A covered board. The first reveal lays the mines.
    pub fn new(size: Size, deal: Deal, seed: u64) -> Self {
        Self {
            deal,
            seed,
            field: Minefield::new(size, &[]),
            faces: Grid::new(size, Face::Covered),
            status: Status::Ready,
            safe_left: size.area() - size.mines(),
            clicks: 0,
        }
    }

    #[cfg(test)]
    pub(super) fn on(field: Minefield) -> Self {
        let game = Self::new(field.size, Deal::Random, 0);
        Self {
            field,
            status: Status::Playing,
            ..game
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.field.size
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What a cell shows. Off the board, that is [`Face::Covered`].
    pub fn face(&self, cell: Cell) -> Face {
        if self.size().contains(cell) {
            self.faces[cell]
        } else {
            Face::Covered
        }
    }

    /// Mines less flags, which is negative if there are too many flags.
    pub fn mines_left(&self) -> i32 {
        let is_flag = |&cell: &Cell| matches!(self.faces[cell], Face::Flag | Face::WrongFlag);
        self.size().mines() as i32 - self.size().cells().filter(is_flag).count() as i32
    }

    /// The figures so far. This looks at the whole board, so it is not for every frame.
    pub fn tally(&self) -> Tally {
        let laid = self.status != Status::Ready;
        Tally {
            three_bv: self.field.three_bv(|_| laid),
            solved: self
                .field
                .three_bv(|cell| matches!(self.faces[cell], Face::Open(_))),
            clicks: self.clicks,
        }
    }

    /// Plays an action. Off the board, or after the end, it does nothing.
    ///
    /// Only the first reveal can fail, and it leaves the game as it was.
    pub fn play(&mut self, action: Action) -> Result<Outcome, NoBoard> {
        let (Action::Reveal(cell) | Action::Flag(cell) | Action::Chord(cell)) = action;
        if !self.size().contains(cell) || matches!(self.status, Status::Won | Status::Lost) {
            return Ok(Outcome::Nothing);
        }
        let outcome = match (action, self.faces[cell]) {
            (Action::Reveal(_), Face::Covered) => {
                if self.status == Status::Ready {
                    self.field = self.deal.lay(self.size(), cell, self.seed)?;
                    self.status = Status::Playing;
                }
                let cells = self.flood([Opened { cell, distance: 0 }].into());
                Outcome::Opened {
                    cells,
                    chord: false,
                }
            }
            (Action::Reveal(_) | Action::Chord(_), Face::Open(number)) => self.chord(cell, number),
            (Action::Flag(_), Face::Covered) => {
                self.faces[cell] = Face::Flag;
                Outcome::Flagged(cell)
            }
            (Action::Flag(_), Face::Flag) => {
                self.faces[cell] = Face::Covered;
                Outcome::Unflagged(cell)
            }
            _ => Outcome::Nothing,
        };
        self.clicks += 1;
        Ok(outcome)
    }

    pub(super) fn around(&self, cell: Cell, face: Face) -> impl Iterator<Item = Cell> {
        self.size()
            .neighbours(cell)
            .filter(move |&near| self.faces[near] == face)
    }

    fn chord(&mut self, cell: Cell, number: u8) -> Outcome {
        let covered: VecDeque<_> = self
            .around(cell, Face::Covered)
            .map(|cell| Opened { cell, distance: 1 })
            .collect();
        if covered.is_empty() || self.around(cell, Face::Flag).count() != usize::from(number) {
            return Outcome::Nothing;
        }
        Outcome::Opened {
            cells: self.flood(covered),
            chord: true,
        }
    }

    fn flood(&mut self, mut queue: VecDeque<Opened>) -> Vec<Opened> {
        let mut opened = Vec::new();
        while let Some(Opened { cell, distance }) = queue.pop_front() {
            if self.faces[cell] != Face::Covered {
                continue;
            }
            opened.push(Opened { cell, distance });
            if self.field.is_mine(cell) {
                self.faces[cell] = Face::Exploded;
                self.status = Status::Lost;
                continue;
            }
            self.faces[cell] = Face::Open(self.field.number(cell));
            self.safe_left -= 1;
            if self.faces[cell] == Face::Open(0) {
                let distance = distance + 1;
                queue.extend(
                    self.around(cell, Face::Covered)
                        .map(|cell| Opened { cell, distance }),
                );
            }
        }
        if self.status == Status::Playing && self.safe_left == 0 {
            self.status = Status::Won;
        }
        if self.status != Status::Playing {
            self.show_mines();
        }
        opened
    }

    fn show_mines(&mut self) {
        for cell in self.size().cells() {
            self.faces[cell] = match (self.faces[cell], self.field.is_mine(cell)) {
                (Face::Covered, true) if self.status == Status::Won => Face::Flag,
                (Face::Covered, true) => Face::Mine,
                (Face::Flag, false) => Face::WrongFlag,
                (face, _) => face,
            };
        }
    }
}

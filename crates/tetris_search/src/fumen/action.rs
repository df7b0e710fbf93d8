//! A page's piece and flags, which share one number.

use tetris_logic::{Cell, Piece};

use super::{COLOURS, ROWS, WIDTH, colour_of};

const RISES: usize = 1;
const MIRRORS: usize = 2;
const GUIDELINE_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const STAYS_LOOSE: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Action {
    /// The piece's colour, or 0 for no piece.
    pub colour: u8,
    /// South, east, north or west.
    facing: usize,
    /// The cell that the piece is drawn around, counted in reading order.
    centre: usize,
    pub rises: bool,
    pub mirrors: bool,
    pub has_comment: bool,
    pub stays_loose: bool,
}

impl Action {
    /// There is none if the number has flags that the format lacks.
    pub fn from_number(number: usize, page_cells: usize) -> Option<Self> {
        let flags = number / 32 / page_cells;
        (flags < 2 * STAYS_LOOSE).then_some(Self {
            colour: (number % 8) as u8,
            facing: number / 8 % 4,
            centre: number / 32 % page_cells,
            rises: flags & RISES != 0,
            mirrors: flags & MIRRORS != 0,
            has_comment: flags & HAS_COMMENT != 0,
            stays_loose: flags & STAYS_LOOSE != 0,
        })
    }

    /// The number for a piece that locks, with no other flag.
    pub fn number(self, is_first_page: bool) -> usize {
        let flags = if is_first_page { GUIDELINE_COLOURS } else { 0 };
        ((flags * ROWS * WIDTH + self.centre) * 4 + self.facing) * 8 + usize::from(self.colour)
    }

    /// The piece that covers these cells. There is none for a shape that a ruleset made up.
    pub fn covering(piece: Piece, cells: [Cell; 4]) -> Option<Self> {
        let colour = colour_of(piece.letter() as u8)?;
        let cells = cells.map(|cell| (cell.x, ROWS as i32 - 2 - cell.y));
        let around = |facing| {
            cells.map(|(x, row)| Self {
                colour,
                facing,
                centre: (row * WIDTH as i32 + x) as usize,
                ..Self::default()
            })
        };
        let covers = |action: &Self| action.cells().iter().flatten().all(|at| cells.contains(at));
        [2, 1, 0, 3].into_iter().flat_map(around).find(covers)
    }

    /// The piece that locks on the page.
    pub fn locked_piece(self) -> Option<Piece> {
        let piece = Piece::from_letter(COLOURS[usize::from(self.colour)].into());
        piece.ok().filter(|_| !self.stays_loose)
    }

    /// The column and the row from the top of each of the piece's cells.
    pub fn cells(self) -> Option<[(i32, i32); 4]> {
        let quarters = [2, 1, 0, 3][self.facing];
        // The format stores one place for facings that cover the same cells.
        let (north, quarters) = match COLOURS[usize::from(self.colour)] {
            b'I' => ([(-1, 0), (0, 0), (1, 0), (2, 0)], quarters % 2),
            b'O' => ([(0, 0), (1, 0), (0, -1), (1, -1)], 0),
            b'S' => ([(0, 0), (1, 0), (-1, -1), (0, -1)], quarters % 2),
            b'Z' => ([(-1, 0), (0, 0), (0, -1), (1, -1)], quarters % 2 * 3),
            b'J' => ([(-1, 0), (0, 0), (1, 0), (-1, 1)], quarters),
            b'L' => ([(-1, 0), (0, 0), (1, 0), (1, 1)], quarters),
            b'T' => ([(-1, 0), (0, 0), (1, 0), (0, 1)], quarters),
            _ => return None,
        };
        let (x, row) = ((self.centre % WIDTH) as i32, (self.centre / WIDTH) as i32);
        Some(north.map(|offset| {
            let (right, up) = (0..quarters).fold(offset, |(right, up), _| (up, -right));
            (x + right, row - up)
        }))
    }
}

//! The locked cells, in a matrix that has 20 rows above the view whatever its height.

use tetris_logic::Cell;

use crate::file::WIDTH;

const HIDDEN_ROWS: usize = 20;
const FULL: u16 = (1 << WIDTH) - 1;

#[derive(Clone, Copy, Default)]
struct Row {
    filled: u16,
    garbage: bool,
}

/// Its rows run from the floor up, as Wallkick's do.
pub struct Stack(Vec<Row>);

impl Stack {
    pub fn new(visible_rows: u32) -> Self {
        Self(vec![Row::default(); visible_rows as usize + HIDDEN_ROWS])
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    pub fn is_solid(&self, cell: Cell) -> bool {
        let inside = (0..WIDTH.into()).contains(&cell.x) && (0..self.height()).contains(&cell.y);
        !inside || self.0[cell.y as usize].filled >> cell.x & 1 != 0
    }

    /// Writes a piece that fits, and removes the full rows. Returns their number, and how many of
    /// them were garbage.
    pub fn lock(&mut self, cells: [Cell; 4]) -> (u32, u32) {
        for cell in cells {
            self.0[cell.y as usize].filled |= 1 << cell.x;
        }
        let height = self.0.len();
        let dug = self
            .0
            .iter()
            .filter(|row| row.filled == FULL && row.garbage)
            .count();
        self.0.retain(|row| row.filled != FULL);
        let lines = height - self.0.len();
        self.0.resize(height, Row::default());
        (lines as u32, dug as u32)
    }

    /// Pushes a garbage row in from below. The top row is lost, which does not end the game.
    pub fn raise(&mut self, hole: u8) {
        self.0.rotate_right(1);
        self.0[0] = Row {
            filled: FULL & !(1 << hole),
            garbage: true,
        };
    }

    pub fn is_empty(&self) -> bool {
        self.rows().all(|row| row == 0)
    }

    /// From the floor up, with bit x set where column x is filled.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = u16> + '_ {
        self.0.iter().map(|row| row.filled)
    }
}

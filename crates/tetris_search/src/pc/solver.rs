//! What every search needs to know of a ruleset, and the checks that come before any search.

use tetris_logic::{Key, Matrix, Piece, Ruleset};

use super::gaps::{Cells, Gaps, STRIDE, WIDTH, closed_up};
use super::queue::Queue;
use super::shapes::Shape;
use super::{MAX_LINES, MAX_PIECES, NoClear};
use crate::{Placement, Search, plain};

/// With this many columns, and free rows under its spawn, a piece can take any facing and column.
const ROOM_TO_TURN: u32 = 6;

/// Finds perfect clears under one ruleset. Make it once, and share it between threads.
///
/// A perfect clear of some number of lines empties the board with no cell placed above them, less
/// those cleared so far, so a lower one counts too. The held piece may be played last.
/// Rows that are full to begin with go first, except in a [hint](Solver::hint): a game keeps them
/// until a piece locks.
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) rules: Ruleset,
    pub(super) has_hold: bool,
    pub(super) shapes: [Vec<Shape>; 7],
    search: Option<Search>,
    /// The lowest row that a piece spawns in.
    spawn_row: u32,
    /// Whether every shape is in one part, and so cannot reach across a wall.
    walls_hold: bool,
}

impl Solver {
    /// The solver for these rules, if their field is at most 10 wide.
    pub fn new(rules: &Ruleset) -> Result<Self, NoClear> {
        let width = rules.width() as u32;
        if width > WIDTH {
            return Err(NoClear::TooWide { width });
        }
        let shapes = Piece::ALL.map(|piece| Shape::all(rules, piece));
        let spawns = Piece::ALL.map(|piece| rules.cells(rules.spawn(piece)));
        let rows = spawns.as_flattened().iter().map(|cell| cell.y);
        Ok(Self {
            rules: rules.clone(),
            has_hold: rules.allows(Key::Hold),
            search: Search::new(rules),
            spawn_row: rows.fold(rules.visible_rows(), i32::min) as u32,
            walls_hold: shapes.iter().flatten().all(Shape::is_joined),
            shapes,
        })
    }

    /// The highest perfect clear that it looks for: [`MAX_LINES`], or up to where pieces spawn.
    pub(super) fn max_lines(&self) -> u32 {
        self.spawn_row.min(MAX_LINES)
    }

    /// The gaps at each height that is worth a search, lowest first, or why none is.
    pub(super) fn heights(
        &self,
        matrix: &Matrix,
        lines: u32,
        known: usize,
    ) -> Result<Vec<Gaps>, NoClear> {
        let most = self.max_lines();
        if !(1..=most).contains(&lines) {
            return Err(NoClear::Lines { most });
        }
        let (width, stack) = (self.rules.width() as u32, matrix.stack_height() as u32);
        let filled = matrix.tiles().count() as u32;
        let empty = |lines| lines * width - filled;
        let is_even = |lines: &u32| empty(*lines) > 0 && empty(*lines) % 4 == 0;
        let lowest = (stack..=stack + 4).find(is_even);
        let lowest = lowest.ok_or(NoClear::Uneven { filled, width })?;
        if stack > lines {
            return Err(NoClear::TooTall { stack, lines });
        }

        let (mut heights, mut reason) = (Vec::new(), None);
        for lines in (lowest..=lines).filter(is_even) {
            let (needed, known) = (empty(lines) / 4, known.min(1000) as u32);
            if needed > known {
                reason.get_or_insert(NoClear::TooFewPieces {
                    lines,
                    needed,
                    known,
                });
                break;
            }
            if needed > MAX_PIECES {
                return Err(NoClear::TooManyPieces { lines, needed });
            }
            let gaps = Gaps::new(matrix, lines);
            match self.walled_off(gaps) {
                Some(wall) => _ = reason.get_or_insert(wall),
                None => heights.push(gaps),
            }
        }
        match heights.is_empty() {
            true => Err(reason.unwrap_or(NoClear::WrongHeight {
                lines,
                empty: empty(lines),
                better: lowest,
            })),
            false => Ok(heights),
        }
    }

    /// Like [`Solver::heights`], once the board's full rows are gone.
    pub(super) fn settled_heights(
        &self,
        matrix: &Matrix,
        lines: u32,
        known: usize,
    ) -> Result<Vec<Gaps>, NoClear> {
        let (width, stack) = (matrix.width() as usize, matrix.stack_height() as usize);
        let only_full_rows = stack > 0 && matrix.tiles().count() == width * stack;
        let heights = match self.heights(matrix, lines, known) {
            Err(NoClear::WrongHeight { .. }) if only_full_rows => Err(NoClear::AlreadyClear),
            heights => heights,
        }?;
        Ok(heights.into_iter().map(|gaps| gaps.after(0)).collect())
    }

    fn walled_off(&self, gaps: Gaps) -> Option<NoClear> {
        let is_uneven = |room: &Cells| self.walls_hold && !room.count_ones().is_multiple_of(4);
        let room = gaps.rooms().find(is_uneven)?;
        let column = room.ilog2() / STRIDE + 1;
        let empty = (gaps.cells & ((1 << (column * STRIDE)) - 1)).count_ones();
        Some(NoClear::WalledOff { column, empty })
    }

    /// False if some room cannot be filled, whatever the order of the pieces.
    pub(super) fn may_fill(&self, gaps: Gaps, queue: Queue) -> bool {
        let has_piece_for = |room| {
            let (cells, _) = closed_up(room);
            let cells = cells >> cells.trailing_zeros();
            let fits = |piece: &Piece| self.shapes[piece.index()].iter().any(|s| s.cells == cells);
            (Piece::ALL.into_iter().filter(fits)).any(|piece| queue.contains(piece))
        };
        !self.walls_hold
            || gaps.rooms().all(|room| match room.count_ones() {
                4 => has_piece_for(room),
                cells => cells % 4 == 0,
            })
    }

    /// The gaps in which a piece that rests is sure to be within reach, with no search.
    pub(super) fn easy_cells(&self, gaps: Gaps) -> Cells {
        match self.rules.width() as u32 >= ROOM_TO_TURN
            && gaps.lines + ROOM_TO_TURN <= self.spawn_row
        {
            true => gaps.open_to_sky(),
            false => 0,
        }
    }

    pub(super) fn is_tuned(&self) -> bool {
        self.search.as_ref().is_some_and(Search::is_tuned)
    }

    pub(super) fn placements(&self, gaps: Gaps, piece: Piece, list: &mut Vec<Placement>) {
        match &self.search {
            Some(search) => search.placements(&gaps.to_board(), piece, list),
            None => *list = plain::placements(&self.rules, &gaps.to_matrix(&self.rules), piece),
        }
    }
}

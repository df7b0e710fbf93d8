//! One piece's states and kicks, worked out once from the pictures and tables of a ruleset.

use super::bad_value::{BadValue, within};
use super::pair::Pair;
use super::spec::{KickTable, Spec};
use crate::Cell;

const MAX_BOX: usize = 5;
const MAX_OFFSETS: usize = 16;
const MAX_KICK: i32 = 5;
const STATE_NAMES: [&str; 4] = ["0", "r", "2", "l"];

#[derive(Clone)]
pub(super) struct Shape {
    /// The cells of each facing, from the box's bottom left corner, in reading order.
    pub states: [[Cell; 4]; 4],
    /// Where a state is a T: the middle of its bar, and the step from there to its point.
    pub points: [Option<(Cell, Cell)>; 4],
    /// The offsets to try after the turn in place, by the facing before and the facing after.
    pub kicks: [[Vec<Cell>; 4]; 4],
    /// The box's corner at the spawn.
    pub spawn: Cell,
    /// The column of the box in which a blocked cell forbids kicks.
    pub kickless_column: Option<i32>,
}

impl Shape {
    pub fn new(spec: &Spec, letter: &str) -> Result<Self, BadValue> {
        let key = |name: &str| format!("pieces.{letter}.{name}");
        let missing = || BadValue::new(format!("pieces.{letter}"), "is missing");
        let piece = spec.pieces.get(letter).ok_or_else(missing)?;
        let (size, states) =
            states(&piece.states).map_err(|why| BadValue::new(key("states"), why))?;

        let kicks = match spec.kicks.get(&piece.kicks) {
            Some(table) => kicks(&piece.kicks, table)?,
            None if piece.kicks == "none" => Default::default(),
            None => {
                let problem = format!(
                    "is {:?}; name a table under [kicks], or \"none\"",
                    piece.kicks
                );
                return Err(BadValue::new(key("kicks"), problem));
            }
        };

        let (width, rows) = (spec.field.width as i32, spec.field.rows as i32);
        let Pair(right, up) = piece.spawn;
        within(&key("spawn"), right, -width..=width)?;
        within(&key("spawn"), up, -rows..=rows)?;
        let (mut xs, mut ys) = (states[0].map(|cell| cell.x), states[0].map(|cell| cell.y));
        xs.sort_unstable();
        ys.sort_unstable();
        let centred = (width - (xs[3] - xs[0] + 1)) / 2 - xs[0];
        let spawn = Cell::new(centred + right, rows + spec.spawn.gap as i32 - ys[0] + up);
        if spawn.x + xs[0] < 0 || spawn.x + xs[3] >= width || spawn.y + ys[3] >= 2 * rows {
            return Err(BadValue::new(
                key("spawn"),
                "puts the piece outside the matrix",
            ));
        }

        Ok(Self {
            states,
            points: states.map(point),
            kicks,
            spawn,
            kickless_column: piece.centre_blocks_kicks.then_some(size / 2),
        })
    }
}

/// The size of the box and the four states. One picture is turned in its box; two alternate.
fn states(pictures: &[Vec<String>]) -> Result<(i32, [[Cell; 4]; 4]), String> {
    if ![1, 2, 4].contains(&pictures.len()) {
        return Err(format!(
            "has {} pictures; it needs 1, 2 or 4",
            pictures.len()
        ));
    }
    let size = pictures[0].len();
    let drawn = pictures.iter().map(|picture| cells(picture, size));
    let drawn = drawn.collect::<Result<Vec<_>, _>>()?;
    let size = size as i32;

    let mut states = [0, 1, 2, 3].map(|facing| drawn[facing % drawn.len()]);
    if drawn.len() == 1 {
        for facing in 1..4 {
            states[facing] = states[facing - 1].map(|cell| Cell::new(cell.y, size - 1 - cell.x));
            states[facing].sort_unstable_by_key(|cell| (-cell.y, cell.x));
        }
    }
    Ok((size, states))
}

fn cells(picture: &[String], size: usize) -> Result<[Cell; 4], String> {
    let square = picture.len() == size && picture.iter().all(|row| row.chars().count() == size);
    if !square || size > MAX_BOX {
        return Err(format!(
            "must be squares of one size, at most {MAX_BOX} by {MAX_BOX}"
        ));
    }
    let mut cells = Vec::new();
    for (row, y) in picture.iter().zip((0..size as i32).rev()) {
        for (letter, x) in row.chars().zip(0..) {
            match letter {
                'x' | 'X' => cells.push(Cell::new(x, y)),
                '.' => {}
                _ => return Err(format!("has {letter:?}; draw with X and .")),
            }
        }
    }
    let wrong = |cells: Vec<_>| format!("has a picture of {} cells; a piece has 4", cells.len());
    cells.try_into().map_err(wrong)
}

fn point(state: [Cell; 4]) -> Option<(Cell, Cell)> {
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    state.into_iter().find_map(|middle| {
        let mut open = steps
            .iter()
            .filter(|(x, y)| !state.contains(&middle.moved(*x, *y)));
        let (back_x, back_y) = open.next()?;
        let is_t = open.next().is_none();
        is_t.then_some((middle, Cell::new(-back_x, -back_y)))
    })
}

fn kicks(name: &str, table: &KickTable) -> Result<[[Vec<Cell>; 4]; 4], BadValue> {
    let turn_name = |from: usize, to: usize| format!("{}-{}", STATE_NAMES[from], STATE_NAMES[to]);
    let is_turn = |turn: &str| (0..16).any(|i| i / 4 != i % 4 && turn_name(i / 4, i % 4) == turn);
    for (turn, offsets) in table {
        let key = format!("kicks.{}.{}", name.escape_debug(), turn.escape_debug());
        if turn != "any" && !is_turn(turn) {
            let problem = "is not a turn; join two of 0, R, 2 and L, as in 0-R, or use `any`";
            return Err(BadValue::new(key, problem));
        }
        if offsets.len() > MAX_OFFSETS {
            let problem = format!("has {} offsets; the most is {MAX_OFFSETS}", offsets.len());
            return Err(BadValue::new(key, problem));
        }
        for distance in offsets.iter().flat_map(|offset| [offset.0, offset.1]) {
            within(&key, distance, -MAX_KICK..=MAX_KICK)?;
        }
    }
    let offsets = |from, to| {
        let listed = table.get(&turn_name(from, to)).or(table.get("any"));
        listed
            .into_iter()
            .flatten()
            .map(|offset| Cell::new(offset.0, offset.1))
            .collect()
    };
    Ok([0, 1, 2, 3].map(|from| [0, 1, 2, 3].map(|to| offsets(from, to))))
}

//! A greedy player that looks at one piece, and weighs boards by Dellacherie's features.

use std::collections::{BTreeSet, VecDeque};

use tetris_logic::{Game, Matrix, Move, Pose};

/// The shifts and turns that bring the piece in play above its best place.
pub fn plan(game: &Game) -> Vec<Move> {
    let (rules, matrix) = (game.rules(), game.matrix());
    let first = game.active().expect("a piece is in play");
    let mut seen = BTreeSet::from([first]);
    let mut open = VecDeque::from([(first, Vec::new())]);
    let mut best = (i32::MAX, Vec::new());
    while let Some((pose, path)) = open.pop_front() {
        let cost = cost(game, pose);
        if cost < best.0 {
            best = (cost, path.clone());
        }
        for step in [
            Move::Left,
            Move::Right,
            Move::Clockwise,
            Move::Anticlockwise,
        ] {
            let next = match step.turn() {
                Some(turn) => rules.turn(matrix, pose, turn).map(|turned| turned.pose),
                None => Some(pose.moved(if step == Move::Left { -1 } else { 1 }, 0)),
            };
            if let Some(next) = next
                && matrix.fits(rules.cells(next))
                && seen.insert(next)
            {
                open.push_back((next, [&path[..], &[step]].concat()));
            }
        }
    }
    best.1
}

fn cost(game: &Game, pose: Pose) -> i32 {
    let mut matrix = game.matrix().clone();
    let cells = game.rules().cells(pose);
    let fall = matrix.fall_distance(cells);
    let cells = cells.map(|cell| cell.moved(0, -fall));
    for cell in cells {
        matrix.set(cell, Some(pose.piece.into()));
    }
    let lines = matrix.clear_full_rows(|_, _| ()) as i32;
    let heights: i32 = cells.iter().map(|cell| cell.y).sum();
    let slope = i32::from(game.rules().fixes_handling()) * hollowness(&matrix);
    11 * heights - 34 * lines + roughness(&matrix) + slope
}

fn roughness(matrix: &Matrix) -> i32 {
    let full = (1 << matrix.width()) - 1;
    let rows = matrix.row_bits();
    let (mut cost, mut roof, mut wells) = (0, 0, [0; Matrix::MAX_WIDTH]);
    for (y, &row) in rows.iter().enumerate().rev() {
        let (lefts, rights) = (row << 1 | 1, row >> 1 | 1 << (matrix.width() - 1));
        let below = if y == 0 { full } else { rows[y - 1] };
        cost += 32 * (lefts ^ (row | (full + 1))).count_ones();
        cost += 93 * (row ^ below).count_ones() + 79 * (roof & !row).count_ones();
        for (x, depth) in wells.iter_mut().enumerate() {
            *depth = (*depth + 1) * ((!row & lefts & rights) >> x & 1);
            cost += 34 * *depth;
        }
        roof |= row;
    }
    cost as i32
}

/// Under instant gravity a piece cannot climb, so the stack should slope down from the middle.
fn hollowness(matrix: &Matrix) -> i32 {
    let height = |x: i32| {
        let top = matrix.row_bits().iter().rposition(|row| row >> x & 1 != 0);
        top.map_or(0, |y| y as i32 + 1)
    };
    let middle = (matrix.width() - 1) / 2;
    let rise = |x: i32| (height(x) - height(x + (middle - x).signum())).max(0);
    40 * (0..matrix.width()).map(rise).sum::<i32>()
}

//! How the protocol's messages change the position that a bot holds.

use tetris_logic::{Piece, Ruleset};

use super::location::Move;
use super::message::ROWS;
use crate::Board;
use crate::bot::Position;

/// Makes a move. The front end's word is taken that it can be reached.
pub(super) fn advance(rules: &Ruleset, position: &mut Position, play: Move) -> Option<()> {
    let mut columns = *position.board.columns();
    for cell in play.cells() {
        if position.board.is_solid(cell) || cell.y >= ROWS as i32 {
            return None;
        }
        columns[cell.x as usize] |= 1 << cell.y;
    }
    *position = playable(position);
    let piece = *position.queue.first()?;
    let mut used = 1;
    if piece != play.piece() {
        position.swap().filter(|other| *other == play.piece())?;
        used += usize::from(position.hold.replace(piece).is_none());
    }
    position.queue.drain(..used);

    let board = &mut position.board;
    *board = Board::from_columns(columns);
    position.garbage_rows -= (board.full_rows() & ((1 << position.garbage_rows) - 1)).count_ones();
    let lines = board.clear_lines();
    rules.award(
        None,
        lines,
        play.spin(),
        board.is_empty(),
        &mut position.chain,
    );
    Some(())
}

/// With an empty queue the held piece can still be played, as if it were the piece in play.
pub(super) fn playable(position: &Position) -> Position {
    let mut position = position.clone();
    if position.queue.is_empty() {
        position.queue.extend(position.hold.take());
    }
    position
}

/// A piece that the bag should not hold shows that the count is wrong, and ends it.
pub(super) fn reveal(position: &mut Position, piece: Piece) {
    position.queue.push(piece);
    match position.bag[..] {
        [last] if last == piece => position.bag = Piece::ALL.to_vec(),
        _ if position.bag.contains(&piece) => position.bag.retain(|left| *left != piece),
        _ => position.bag.clear(),
    }
}

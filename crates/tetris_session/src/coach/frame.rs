//! Boards to draw: a line of play, one piece at a time.

use tetris_coach::Step;
use tetris_coach::review::Judgement;
use tetris_logic::{Award, Cell, Game, Matrix, Piece};

use super::subject::BoardGame;

/// How many of the player's pieces are shown where there is no better line to match.
const PIECES_SHOWN: usize = 6;

/// One board, as a piece is about to lock on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The stack, without the piece.
    pub matrix: Matrix,
    /// The piece and where it locks. The opponent's board has none.
    pub piece: Option<(Piece, [Cell; 4])>,
    /// What it earns, if it clears any rows.
    pub award: Option<Award>,
    /// The cells that the verdict speaks of. Only a line's first frame has any.
    pub marks: Vec<Cell>,
    /// What is in hold, once the piece has been chosen.
    pub hold: Option<Piece>,
    /// The pieces in sight that come after it.
    pub queue: Vec<Piece>,
    /// The lines of garbage that wait.
    pub incoming: u32,
}

/// The player's line beside the better one, at the same piece of each.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// What the player did. It stays on their last piece if the game ended first.
    pub played: Frame,
    /// The better or the best line. There is none until the move is judged, or if it cannot be.
    pub better: Option<Frame>,
    /// Which piece of the lines this is, from 0.
    pub piece: usize,
    /// How many there are.
    pub pieces: usize,
    /// The attack of the player's line and of the better one, up to and with this piece.
    pub attack: [u32; 2],
}

impl Frame {
    /// A board as it stands.
    pub(super) fn of_game(game: &Game) -> Self {
        Self {
            matrix: game.matrix().clone(),
            piece: None,
            award: None,
            marks: Vec::new(),
            hold: game.hold(),
            queue: game
                .active()
                .map(|pose| pose.piece)
                .into_iter()
                .chain(game.previews())
                .collect(),
            incoming: game
                .incoming()
                .map(|(lines, _)| lines)
                .fold(0, u32::saturating_add),
        }
    }

    /// The position of the move with this index. Its queue begins with the piece in play.
    pub(super) fn before(board: &BoardGame, index: usize) -> Self {
        let played = &board.review.moves()[index];
        Self {
            queue: played.position.queue.clone(),
            ..Self::of_game(board.timeline.seek(played.ticks).game())
        }
    }

    /// A frame for each step of an imagined line from this position, with `marks` on the first.
    pub(super) fn line(mut self, steps: &[Step], marks: &[Cell]) -> Vec<Self> {
        self.marks = marks.to_vec();
        let frame = |step: &Step| {
            let (piece, cells) = (step.placement.piece(), step.placement.cells());
            let in_play = self.take_next();
            if in_play != Some(piece) && std::mem::replace(&mut self.hold, in_play).is_none() {
                self.take_next();
            }
            self.piece = Some((piece, cells));
            self.award = (step.award.lines > 0).then_some(step.award);
            let frame = self.clone();
            for cell in cells {
                self.matrix.set(cell, Some(piece.into()));
            }
            self.matrix.clear_full_rows(|_, _| ());
            self.incoming = self.incoming.saturating_sub(step.award.attack);
            self.marks.clear();
            frame
        };
        steps.iter().map(frame).collect()
    }

    fn take_next(&mut self) -> Option<Piece> {
        (!self.queue.is_empty()).then(|| self.queue.remove(0))
    }
}

impl Comparison {
    /// How many pieces there are to step through from the move with this index.
    pub(super) fn length(board: &BoardGame, index: usize, judged: Option<&Judgement>) -> usize {
        let played = (board.review.moves().len() - index).min(PIECES_SHOWN);
        judged
            .map(|one| one.best.len())
            .filter(|pieces| *pieces > 1)
            .unwrap_or(played)
    }

    pub(super) fn new(
        board: &BoardGame,
        index: usize,
        judged: Option<&Judgement>,
        piece: usize,
    ) -> Self {
        let pieces = Self::length(board, index, judged);
        let piece = piece.min(pieces - 1);
        let moves = board.review.moves();
        let last = (index + piece).min(moves.len() - 1);
        let marks = judged
            .filter(|_| piece == 0)
            .map_or(&[][..], |one| &one.marks);
        let best = judged.map_or(&[][..], |one| &one.best);
        let best = &best[..best.len().min(piece + 1)];
        let played = moves[index..=last].iter().map(|one| one.step.award.attack);
        let better = best.iter().map(|step| step.award.attack);
        Self {
            played: Frame::before(board, last)
                .line(&[moves[last].step], marks)
                .remove(0),
            better: Frame::before(board, index).line(best, &[]).pop(),
            piece,
            pieces,
            attack: [
                played.fold(0, u32::saturating_add),
                better.fold(0, u32::saturating_add),
            ],
        }
    }
}

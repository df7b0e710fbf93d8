//! A pasted fumen's pages: the one on the board, and the guide that traces it.

use std::num::NonZeroUsize;

use tetris_logic::{Cell, Edit, Game, Matrix, Tile};
use tetris_search::paste::{self, Pasted};
use wording::Phrase;

use crate::text;

/// The most characters of a page's comment that are shown.
const COMMENT_LENGTH: usize = 80;

#[derive(Debug)]
pub(super) struct Pages {
    /// It is read again for each page, as a long fumen's boards would take far more room.
    text: String,
    /// The page on show, and its number from 1.
    page: Pasted,
    number: usize,
    /// While tracing, when the guide came to each page up to this one.
    trace: Vec<Reached>,
}

/// A game's count of pieces and of lines when the guide came to a page.
#[derive(Clone, Copy, Debug)]
struct Reached {
    pieces: u32,
    lines: u32,
}

impl Reached {
    fn now(game: &Game) -> Self {
        let tally = game.tally();
        Self {
            pieces: tally.pieces,
            lines: tally.lines,
        }
    }
}

impl Pages {
    pub fn read(text: String, game: &Game) -> Result<Self, paste::Error> {
        Ok(Self {
            page: paste::read(&text, game.rules(), None)?,
            text,
            number: 1,
            trace: Vec::new(),
        })
    }

    pub fn page(&self) -> &Pasted {
        &self.page
    }

    /// Goes this many pages on, or back.
    pub fn turn(&mut self, by: isize, game: &Game) -> Result<(), Phrase> {
        let number = self.number.checked_add_signed(by);
        let number = (number.and_then(NonZeroUsize::new)).ok_or_else(|| text!("page-is-first"))?;
        if number.get() > self.page.pages {
            return Err(text!("page-is-last"));
        }
        self.page = paste::read(&self.text, game.rules(), Some(number)).map_err(refusal)?;
        self.number = number.get();
        Ok(())
    }

    pub fn is_tracing(&self) -> bool {
        !self.trace.is_empty()
    }

    /// What the player is to build of the page: its piece, or with none, all that is not grey.
    pub fn traced(&self) -> impl Iterator<Item = Cell> + '_ {
        let is_traced = |(cell, tile): &(Cell, Tile)| match self.page.piece {
            Some(cells) => cells.contains(cell),
            None => *tile != Tile::Garbage,
        };
        (self.page.uncleared.tiles().filter(is_traced)).map(|(cell, _)| cell)
    }

    /// The edits that put the page on the board: whole, or without what is to be traced.
    pub fn set_up(&mut self, game: &Game, traces: bool) -> Vec<Edit> {
        self.trace = Vec::from_iter(traces.then(|| Reached::now(game)));
        let (board, queue, hold) = match &self.page.quiz {
            _ if traces => {
                let mut ground = self.page.uncleared.clone();
                self.traced().for_each(|cell| ground.set(cell, None));
                (ground.picture(), self.page.pieces_ahead.clone(), None)
            }
            Some(quiz) => (self.page.matrix.picture(), quiz.queue.clone(), quiz.hold),
            None => (self.page.matrix.picture(), Vec::new(), None),
        };
        let queue = (!queue.is_empty()).then_some(Edit::Queue(queue, hold));
        [Edit::Board(board)].into_iter().chain(queue).collect()
    }

    /// While tracing, turns the page once it is built, and back when its pieces are undone.
    pub fn follow(&mut self, game: &Game) {
        let now = Reached::now(game);
        let kept = (self.trace).partition_point(|page| page.pieces <= now.pieces);
        let undone = self.trace.len().saturating_sub(kept.max(1));
        if undone > 0 && self.turn(-(undone as isize), game).is_ok() {
            self.trace.truncate(kept.max(1));
        }
        let has_placed = (self.trace.last()).is_some_and(|page| now.pieces > page.pieces);
        if has_placed && self.guide(game).is_empty() && self.turn(1, game).is_ok() {
            self.trace.push(now);
        }
    }

    /// While tracing, the cells of the page that the board still lacks.
    pub fn guide(&self, game: &Game) -> Vec<(Cell, Tile)> {
        let Some(reached) = self.trace.last() else {
            return Vec::new();
        };
        let cleared = game.tally().lines.saturating_sub(reached.lines);
        let goal = without_rows(self.page.uncleared.clone(), cleared, game.matrix());
        let lacks = |(cell, tile): &(Cell, Tile)| {
            game.matrix().get(*cell).is_none() && *tile != Tile::Garbage
        };
        goal.tiles().filter(lacks).collect()
    }

    /// Such as "Page 2 of 9", and its comment. A lone page with no comment has nothing to say.
    pub fn caption(&self) -> Option<Phrase> {
        let (page, pages) = (self.number, self.page.pages);
        let place = match self.is_tracing() {
            true => text!("page-traced", page = page, pages = pages),
            false => text!("page-of", page = page, pages = pages),
        };
        let comment = self.page.comment.trim().chars().take(COMMENT_LENGTH);
        let comment = savefile::printable(&String::from_iter(comment));
        // A quiz comment only lists pieces, which the queue already shows.
        match comment.is_empty() || comment.starts_with("#Q=") {
            true => (pages > 1 || self.is_tracing()).then_some(place),
            false => Some(text!("joined", first = place, second = comment)),
        }
    }
}

pub(super) fn refusal(error: paste::Error) -> Phrase {
    let cause = savefile::printable(&error.to_string());
    text!("not-pasted", cause = cause)
}

/// The page once `count` of its full rows have cleared: those without which it best fits `board`.
fn without_rows(mut page: Matrix, count: u32, board: &Matrix) -> Matrix {
    for _ in 0..count {
        let is_full = |y: &i32| page.row_bits()[*y as usize].count_ones() == page.width() as u32;
        let without = |y: i32| {
            let mut rows = page.picture();
            rows.remove(rows.len() - 1 - y as usize);
            page.with_picture(&rows).ok()
        };
        let strays = |page: &Matrix| {
            let differs = |(cell, tile): &(Cell, Tile)| page.get(*cell) != Some(*tile);
            board.tiles().filter(differs).count()
        };
        let shorter = (0..page.stack_height()).filter(is_full).filter_map(without);
        match shorter.min_by_key(strays) {
            Some(best) => page = best,
            None => break,
        }
    }
    page
}

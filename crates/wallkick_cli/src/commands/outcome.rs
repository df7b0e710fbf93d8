//! A game's result, as `sim` and `replay` print it.

use serde::Serialize;
use tetris_logic::{Cell, Ending, Event, Game, Piece, Spin};

#[derive(Serialize)]
pub struct Outcome {
    board: Vec<String>,
    active: Option<Active>,
    hold: Option<Piece>,
    score: u64,
    lines: u32,
    over: Option<Ending>,
    locks: Locks,
}

#[derive(Serialize)]
struct Active {
    piece: Piece,
    cells: [Cell; 4],
}

/// Each piece that has locked, and what it earned.
#[derive(Default, Serialize)]
pub struct Locks(Vec<Lock>);

#[derive(Serialize)]
struct Lock {
    piece: Piece,
    lines: u32,
    spin: Spin,
    attack: u32,
}

impl Locks {
    pub fn note(&mut self, event: Event) {
        if let Event::Scored(award) = event
            && let Some(piece) = award.piece
        {
            self.0.push(Lock {
                piece,
                lines: award.lines,
                spin: award.spin,
                attack: award.attack,
            });
        }
    }
}

impl Outcome {
    pub fn new(game: &Game, locks: Locks) -> Self {
        let summary = game.summary();
        Self {
            board: summary.board,
            active: summary.active.map(|(piece, cells)| Active { piece, cells }),
            hold: summary.hold,
            score: summary.tally.score,
            lines: summary.tally.lines,
            over: summary.over,
            locks,
        }
    }
}

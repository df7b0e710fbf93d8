//! What one engine thinks that a move loses against its own choice.

use tetris_logic::{Piece, Ruleset};

use super::verdict::MISTAKE;
use super::{Turn, shape};
use tetris_search::Board;
use tetris_search::bot::{Aim, Engine, Limit, Line, Position, Unmodelled};

/// What it costs to bury no cell, one, two and so on, over and above the engine's figure.
const RISKS: [u32; 5] = [0, MISTAKE, 80, 100, 120];
/// What a move that loses the game costs. No other costs more.
pub(super) const MOST_LOSS: u32 = 1000;

/// An engine, and its unit of loss.
#[derive(Clone, Debug)]
pub(super) struct Opinion {
    pub aim: Aim,
    engine: Engine,
    /// What it thinks one buried hole costs, so that verdicts outlast any tuning of its weights.
    hole: u32,
}

pub(super) struct Comparison {
    pub loss: u32,
    pub best: Line,
}

impl Opinion {
    pub fn new(rules: &Ruleset, aim: Aim) -> Result<Self, Unmodelled> {
        let engine = Engine::new(rules, aim)?;
        let worth = |middle| {
            let board = Board::from_columns([3, 3, 3, 3, middle, 3, 3, 3, 3, 0]);
            let line = engine.best(&Position::new(board, [Piece::O]), Limit::nodes(0));
            line.map_or(0, |line| line.value)
        };
        let hole = worth(0b11).abs_diff(worth(0b10)).max(1);
        Ok(Self { aim, engine, hole })
    }

    /// The line's value, less what its first placement risks by burying cells.
    ///
    /// The engine digs a hole out again almost for nothing, as it never slips. A person does slip.
    fn worth(&self, position: &Position, line: &Line) -> i32 {
        let cells = shape::count(shape::newly_buried(
            &position.board,
            line.steps[0].placement,
        ));
        let risk = RISKS[(cells as usize).min(RISKS.len() - 1)];
        // Digging well often means covering a lower hole for a while.
        let share = if self.aim == Aim::Dig { 200 } else { 100 };
        line.value - (risk * self.hole).div_ceil(share) as i32
    }

    pub fn best(&self, position: &Position, limit: Limit) -> Option<Line> {
        let best = self.engine.best(position, limit)?;
        if self.worth(position, &best) == best.value {
            return Some(best);
        }
        let mut clean = self.engine.choices(position);
        clean.retain(|to| shape::count(shape::newly_buried(&position.board, *to)) == 0);
        let lines = self
            .engine
            .look_ahead(position, &clean, limit)
            .into_iter()
            .chain([best]);
        lines.max_by_key(|line| self.worth(position, line))
    }

    /// Both placements get a search of their own, of the same size.
    pub fn compare(&self, turn: &Turn, nodes: u64) -> Option<Comparison> {
        let (position, limit) = (&turn.sight, Limit::nodes(nodes));
        let best = self.best(position, limit)?;
        let choice = best.steps[0].placement;
        if choice == turn.played {
            return Some(Comparison { loss: 0, best });
        }
        let played = self.engine.value(position, turn.played, limit)?;
        let again = self.engine.value(position, choice, limit)?;
        let worth = |line: &Line| self.worth(position, line);
        let as_played = worth(&played);
        let best = [best, again, played].into_iter().max_by_key(worth)?;
        let loss = u64::from(worth(&best).abs_diff(as_played)) * 100 / u64::from(self.hole);
        let loss = loss.min(MOST_LOSS.into()) as u32;
        Some(Comparison { loss, best })
    }
}

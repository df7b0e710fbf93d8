//! The coach's search: the best line from a position, or the best that avoids some fault.
//!
//! Its work is bounded by a width and never by time, so a position always gets the same answer.

mod beam;
mod node;
mod restriction;
mod stack;
mod weights;

use tetris_logic::{Key, Piece, Ruleset, Spin};
use tetris_search::bot::Position;
use tetris_search::{Board, Placement, Search};

use crate::Aim;
use crate::step::{Step, steps};
pub(crate) use beam::Query;
use node::{Model, Node};
pub(crate) use restriction::{Blamed, Restriction, SOON};
pub(crate) use weights::HOLE;

/// A line has at most this many pieces, however many previews there are. People plan no further.
const LONGEST_LINE: usize = 6;
/// More waiting garbage than this is no more deadly.
const MOST_INCOMING: u32 = 60;

/// What a ruleset lacks that the coach needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the coach does not model the {rules} rules: it needs {needs}")]
pub struct Unsupported {
    /// The ruleset's name.
    pub rules: String,
    needs: &'static str,
}

/// Placements that follow one another from a position, and what they are worth.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// There is at least one.
    pub steps: Vec<Step>,
    /// In hundredths of a line of attack. Only lines from the same position can be compared.
    pub value: i32,
}

/// Searches positions under one ruleset, by one aim.
#[derive(Clone, Debug)]
pub(crate) struct Engine {
    model: Model,
    pub aim: Aim,
}

impl Engine {
    pub fn new(rules: &Ruleset, aim: Aim) -> Result<Self, Unsupported> {
        let lacks = |needs| Unsupported {
            rules: rules.name().to_owned(),
            needs,
        };
        let search = Search::new(rules).ok_or(lacks("a field 10 wide and at most 30 high"))?;
        if !search.is_tuned() {
            return Err(lacks("the shapes and kicks of SRS or SRS+"));
        }
        if rules.fixes_handling() || !rules.hard_drop_locks() {
            return Err(lacks("a hard drop that locks, and the player's handling"));
        }
        let model = Model::new(search, aim);
        Ok(Self { model, aim })
    }

    pub fn rules(&self) -> &Ruleset {
        self.model.search.rules()
    }

    /// Every placement of the piece in play and of the one that hold offers, with its best spin.
    pub fn choices(&self, position: &Position) -> Vec<Placement> {
        let in_play = position.queue.first().copied();
        let other = position.swap().filter(|other| Some(*other) != in_play);
        let (mut choices, mut list) = (Vec::new(), Vec::new());
        for piece in in_play.into_iter().chain(other) {
            (self.model.search).placements_after(&position.board, piece, position.chain, &mut list);
            choices.append(&mut list);
        }
        choices
    }

    /// The best line that it finds, unless every line tops out.
    pub fn best(&self, position: &Position, query: Query) -> Option<Line> {
        let (root, offered) = self.root(position);
        let (line, value) = beam::search(&self.model, root, &offered, query)?;
        let steps = self.steps(position, &line);
        Some(Line { steps, value })
    }

    /// What a placement seems worth to someone who looks no further, or none if it tops out.
    pub fn at_a_glance(&self, position: &Position, placement: Placement) -> Option<i32> {
        let (mut node, offered) = self.root(position);
        let earned = node.lock(&self.model, 0, offered[0], placement)?;
        Some(earned + node.worth(&self.model))
    }

    /// Plays these placements from the position.
    pub fn steps(&self, position: &Position, line: &[Placement]) -> Vec<Step> {
        steps(self.rules(), position, line)
    }

    /// The T-spin double or triple that a T could make on this board.
    pub fn slot(&self, board: &Board) -> Option<Step> {
        let mut list = Vec::new();
        self.model.search.placements(board, Piece::T, &mut list);
        let spins = list.into_iter().filter(|t| t.spin() == Spin::Full);
        let mut spins = spins.flat_map(|t| self.steps(&Position::new(*board, []), &[t]));
        spins.find(Step::is_big_spin)
    }

    /// The first node, and the piece that the queue offers at each depth. There is at least one.
    fn root(&self, position: &Position) -> (Node, Vec<Option<Piece>>) {
        let mut queue = position.queue.iter().copied();
        let spare = match self.rules().allows(Key::Hold) {
            true => position.hold.or_else(|| queue.next()),
            false => None,
        };
        let node = Node {
            board: position.board,
            spare,
            chain: position.chain,
            incoming: position.incoming.min(MOST_INCOMING),
            risen: 0,
            garbage_rows: position.garbage_rows,
            time_ms: position.time_ms,
        };
        let offered = std::iter::once(queue.next()).chain(queue.map(Some));
        (node, offered.take(LONGEST_LINE).collect())
    }
}

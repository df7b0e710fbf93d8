//! The questions that can be asked of a position.

use tetris_logic::{Key, Piece, Ruleset};

use super::node::{Node, Turn};
use super::{Aim, Limit, Position, Weights, beam};
use crate::{Placement, Search, path_from};

/// The search reads no further into a queue than this.
const MOST_PIECES: usize = 14;
/// More waiting garbage than this is no more deadly.
const MOST_INCOMING: u32 = 60;
const BAG: usize = Piece::ALL.len();

/// Judges positions under one ruleset, by one aim. It keeps nothing between searches.
#[derive(Clone, Debug)]
pub struct Engine {
    pub(super) search: Search,
    pub(super) weights: Weights,
    pub(super) rows: i32,
    pub(super) garbage_cap: u8,
    pub(super) seeks_slots: bool,
}

/// Why the bot cannot play or judge a ruleset.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bot does not model the {rules} rules: it needs {needs}")]
pub struct Unmodelled {
    rules: String,
    needs: &'static str,
}

/// A placement, and how the engine would go on from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The placements in order. There is at least one.
    pub steps: Vec<Step>,
    /// What the line earns and leaves, in the units of [`Weights`]. Only lines from the same
    /// position can be compared.
    pub value: i32,
    /// The placements that the search weighed.
    pub nodes: u64,
}

impl Line {
    /// The value of a line that tops out. It is far below any other.
    pub const LOST: i32 = -1_000_000;
}

/// One lock of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where the piece locks, on the board that the steps before leave. No garbage has risen there.
    pub placement: Placement,
    /// Whether hold is pressed first.
    pub hold: bool,
    /// The rows that it clears.
    pub lines: u32,
    /// Its attack, before any cancelling.
    pub attack: u32,
}

impl Engine {
    /// An engine for rules that it models.
    pub fn new(rules: &Ruleset, aim: Aim) -> Result<Self, Unmodelled> {
        Self::with_weights(rules, Weights::of(aim))
    }

    /// Like [`Engine::new`], with weights of your own.
    pub fn with_weights(rules: &Ruleset, weights: Weights) -> Result<Self, Unmodelled> {
        let lacks = |needs| Unmodelled {
            rules: rules.name().to_owned(),
            needs,
        };
        let search =
            Search::new(rules).ok_or(lacks("a field 10 wide that shows at most 30 rows"))?;
        if !search.is_tuned() {
            return Err(lacks("the shapes and kicks of SRS or SRS+"));
        }
        if rules.fixes_handling() || !rules.hard_drop_locks() {
            return Err(lacks("a hard drop that locks, and its own handling"));
        }
        Ok(Self {
            search,
            rows: rules.visible_rows(),
            garbage_cap: rules.garbage_cap().try_into().unwrap_or(u8::MAX),
            seeks_slots: rules.counts_t_spins() && weights.slot_double > 0,
            weights,
        })
    }

    /// The rules that it follows.
    pub fn rules(&self) -> &Ruleset {
        self.search.rules()
    }

    /// Every placement of the piece in play and of the one that hold offers, with each of its spins.
    pub fn choices(&self, position: &Position) -> Vec<Placement> {
        let (mut choices, mut swapped) = (Vec::new(), Vec::new());
        let (Some(&piece), board) = (position.queue.first(), &position.board) else {
            return choices;
        };
        self.search.variants(board, piece, &mut choices);
        if let Some(pose) = position.from {
            let matrix = board.to_matrix(self.rules());
            choices.retain(|to| path_from(self.rules(), &matrix, pose, *to).is_some());
        }
        if let Some(other) = position.swap().filter(|other| *other != piece)
            && self.rules().allows(Key::Hold)
        {
            self.search.variants(board, other, &mut swapped);
        }
        choices.append(&mut swapped);
        choices
    }

    /// The best line that it finds within the limit, unless no piece can be placed.
    pub fn best(&self, position: &Position, limit: Limit) -> Option<Line> {
        self.look_ahead(position, &self.choices(position), limit)
    }

    /// The best line that starts with this placement, if it is among the [`Engine::choices`].
    ///
    /// The whole limit goes to the one placement, so it may prove better than [`Engine::best`]
    /// thought any was. To compare two placements evenly, ask for the value of each.
    pub fn value(&self, position: &Position, placement: Placement, limit: Limit) -> Option<Line> {
        let legal = self.choices(position).contains(&placement);
        legal.then(|| self.look_ahead(position, &[placement], limit))?
    }

    /// The best line that starts with one of these placements.
    pub fn look_ahead(
        &self,
        position: &Position,
        first: &[Placement],
        limit: Limit,
    ) -> Option<Line> {
        let borrows = position.hold.is_none() && self.rules().allows(Key::Hold);
        let mut node = Node {
            board: position.board,
            spare: match borrows {
                true => position.queue.first().copied(),
                false => position.hold.filter(|_| self.rules().allows(Key::Hold)),
            },
            chain: position.chain,
            incoming: position.incoming.min(MOST_INCOMING) as u8,
            risen: 0,
        };
        let turns = self.turns(position, borrows);
        let found = beam::search(self, node, &turns, first, limit)?;

        let mut hold_is_empty = borrows;
        let steps = found
            .placements
            .iter()
            .zip(&turns)
            .map(|(&placement, turn)| {
                let in_play = if hold_is_empty {
                    node.spare
                } else {
                    turn.piece
                };
                let hold = Some(placement.piece()) != in_play;
                hold_is_empty &= !hold;
                let locked = node.lock(self, turn, placement);
                Step {
                    placement,
                    hold,
                    lines: locked.lines,
                    attack: locked.attack,
                }
            });
        Some(Line {
            steps: steps.collect(),
            value: found.value,
            nodes: found.nodes,
        })
    }

    /// One turn for each piece that is known. Past those, the bag says how far off a T is.
    fn turns(&self, position: &Position, borrows: bool) -> Vec<Turn> {
        let mut known: Vec<_> = position.queue.iter().copied().take(MOST_PIECES).collect();
        let counted = self.rules().deals_bags() && known.len() == position.queue.len();
        let mut bag = if counted { &position.bag[..] } else { &[] };
        if let [last] = bag {
            known.push(*last);
            bag = &Piece::ALL;
        }
        let unseen_t = match bag {
            [] => BAG - 1,
            _ if bag.contains(&Piece::T) => bag.len() / 2,
            _ => bag.len() + BAG / 2,
        };
        let turn = |depth: usize| {
            let index = depth + usize::from(borrows);
            let rest = known.get(index + 1..).unwrap_or_default();
            let seen = (0..rest.len()).filter(|wait| rest[*wait] == Piece::T);
            let mut waits = seen.chain((rest.len() + unseen_t..).step_by(BAG));
            Turn {
                piece: known.get(index).copied(),
                later: (known.len() - 1 - depth) as i32,
                t_waits: [(); 2].map(|()| waits.next().unwrap_or(0) as i32),
            }
        };
        (0..known.len()).map(turn).collect()
    }
}

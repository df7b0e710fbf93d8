//! The questions that can be asked of a position.

use tetris_logic::{Key, Piece, Ruleset};

use super::model::Model;
use super::node::{Node, Ply};
use super::{Aim, Limit, Line, Position, Step, Unmodelled, Weights, beam};
use crate::{Board, Placement, path_from};

/// The search reads no further into a queue than this.
const MOST_PIECES: usize = 14;
/// More waiting garbage than this is no more deadly.
const MOST_INCOMING: u32 = 60;
const BAG: usize = Piece::ALL.len();

/// Judges positions under one ruleset, by one aim. It keeps nothing between searches.
#[derive(Clone, Debug)]
pub struct Engine {
    model: Model,
}

impl Engine {
    /// An engine for rules that it models.
    pub fn new(rules: &Ruleset, aim: Aim) -> Result<Self, Unmodelled> {
        Self::with_weights(rules, Weights::for_rules(rules, aim))
    }

    /// Like [`Engine::new`], with weights of your own.
    pub fn with_weights(rules: &Ruleset, weights: Weights) -> Result<Self, Unmodelled> {
        Model::new(rules, weights).map(|model| Self { model })
    }

    /// The rules that it follows.
    pub fn rules(&self) -> &Ruleset {
        self.model.rules()
    }

    /// Every placement of the piece in play and of the one that hold offers, with each of its spins.
    pub fn choices(&self, position: &Position) -> Vec<Placement> {
        let (mut choices, mut swapped) = (Vec::new(), Vec::new());
        let (Some(&piece), board) = (position.queue.first(), &position.board) else {
            return choices;
        };
        let search = &self.model.search;
        search.variants_after(board, piece, position.chain, &mut choices);
        if let Some(pose) = position.from {
            let matrix = board.to_matrix(self.rules());
            choices.retain(|to| path_from(self.rules(), &matrix, pose, *to).is_some());
        }
        if let Some(other) = position.swap().filter(|other| *other != piece)
            && self.rules().allows(Key::Hold)
        {
            search.variants_after(board, other, position.chain, &mut swapped);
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
            garbage_rows: position.garbage_rows.min(Board::MAX_HEIGHT) as u8,
        };
        let plies = self.plies(position, borrows);
        let found = beam::search(&self.model, node, &plies, first, limit)?;

        let mut hold_is_empty = borrows;
        let steps = found
            .placements
            .iter()
            .zip(&plies)
            .map(|(&placement, ply)| {
                let in_play = if hold_is_empty { node.spare } else { ply.piece };
                let hold = Some(placement.piece()) != in_play;
                hold_is_empty &= !hold;
                let locked = node.lock(&self.model, ply, placement);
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

    /// One ply for each piece that is known. Past those, the bag says how far off a T is.
    fn plies(&self, position: &Position, borrows: bool) -> Vec<Ply> {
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
        let ply = |depth: usize| {
            let index = depth + usize::from(borrows);
            let rest = known.get(index + 1..).unwrap_or_default();
            let seen = (0..rest.len()).filter(|wait| rest[*wait] == Piece::T);
            let mut waits = seen.chain((rest.len() + unseen_t..).step_by(BAG));
            Ply {
                piece: known.get(index).copied(),
                later: (known.len() - 1 - depth) as i32,
                time_ms: position.time_ms,
                t_waits: [(); 2].map(|()| waits.next().unwrap_or(0) as i32),
            }
        };
        (0..known.len()).map(ply).collect()
    }
}

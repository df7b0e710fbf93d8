//! What the look-ahead knows of a ruleset, and what it wants under it.

use tetris_logic::{Chain, Piece, Ruleset, Spin};

use super::Weights;
use crate::Search;

/// Why the bot cannot play a ruleset.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bot does not model the {rules} rules: it needs {lacks}")]
pub struct Unmodelled {
    /// The ruleset's name.
    pub rules: String,
    /// What it would need.
    pub lacks: Lack,
}

/// Something that the bot needs of a ruleset.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lack {
    #[error("a field 10 wide that shows at most 30 rows")]
    StandardField,
    #[error("the shapes and kicks of SRS or SRS+")]
    SrsKicks,
    #[error("a hard drop that locks, and its own handling")]
    FreeHandling,
}

#[derive(Clone, Debug)]
pub(super) struct Model {
    pub search: Search,
    pub weights: Weights,
    /// The rows in view.
    pub rows: i32,
    /// A stack of more rows than this in the middle columns blocks the spawn.
    pub spawn_row: i32,
    pub garbage_cap: u8,
    pub seeks_slots: bool,
    /// Whether a long back-to-back chain attacks harder than a short one.
    pub chain_length_matters: bool,
}

impl Model {
    pub fn new(rules: &Ruleset, weights: Weights) -> Result<Self, Unmodelled> {
        let refusal = |lacks| Unmodelled {
            rules: rules.name().to_owned(),
            lacks,
        };
        let search = Search::new(rules).ok_or_else(|| refusal(Lack::StandardField))?;
        if !search.is_tuned() {
            return Err(refusal(Lack::SrsKicks));
        }
        if rules.fixes_handling() || !rules.hard_drop_locks() {
            return Err(refusal(Lack::FreeHandling));
        }
        let rows = rules.visible_rows();
        let spawns = Piece::ALL.map(|piece| rules.cells(rules.spawn(piece)));
        let lowest = spawns.as_flattened().iter().map(|cell| cell.y).min();
        Ok(Self {
            search,
            rows,
            spawn_row: lowest.unwrap_or(rows).max(rows),
            garbage_cap: rules.garbage_cap().try_into().unwrap_or(u8::MAX),
            seeks_slots: rules.counts_t_spins() && weights.slot_double > 0,
            chain_length_matters: chain_length_matters(rules),
            weights,
        })
    }

    pub fn rules(&self) -> &Ruleset {
        self.search.rules()
    }
}

/// Compares a short chain with a long one, when a quad extends it and when a single breaks it.
fn chain_length_matters(rules: &Ruleset) -> bool {
    let attack = |lines, difficult| {
        let mut chain = Chain::default();
        chain.difficult = difficult;
        let award = rules.award(None, lines, Spin::None, false, &mut chain);
        award.attack
    };
    let differs = |lines| attack(lines, 1) != attack(lines, u32::MAX);
    differs(4) || differs(1)
}

//! What is saved of a review of the player's own game: its digest, and its best puzzles.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tetris_coach::insights::Digest;
use tetris_coach::puzzle::{self, Reviewed};
use tetris_profile::{Blunder, Error, Profile};

/// The digests of one side of a replay.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct KeptReview {
    pub side: usize,
    /// One for each round. There are none if the game cannot be reviewed, or does not count.
    pub rounds: Vec<Digest>,
    /// The number of each round, from 1.
    pub round_numbers: Vec<usize>,
}

impl KeptReview {
    /// The one that this version of the coach made of this side.
    pub fn load(profile: &Profile, replay: &Path, side: usize) -> Option<Self> {
        let kept: Self = profile.kept_review(replay, tetris_coach::VERSION)?;
        (kept.side == side).then_some(kept)
    }

    pub fn save(&self, profile: &Profile, replay: &Path) -> Result<(), Error> {
        profile.keep_review(replay, tetris_coach::VERSION, self)
    }
}

/// Files a game's few best errors as puzzles, and returns the round and the move of each.
pub(super) fn file_puzzles(
    profile: &Profile,
    rounds: &[Reviewed],
) -> Result<Vec<(usize, usize)>, Error> {
    let file = |chosen: puzzle::Chosen| {
        let (number, fault) = (chosen.index as u32 + 1, chosen.fault.id());
        let blunder = Blunder::new(
            chosen.position,
            number,
            fault,
            chosen.likeness,
            Timestamp::now(),
        );
        profile
            .keep_blunder(&blunder)
            .map(|_| (chosen.round, chosen.index))
    };
    puzzle::choose(rounds).into_iter().map(file).collect()
}

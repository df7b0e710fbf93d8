//! What a replay knows of the other game's file that it came from.

use serde::{Deserialize, Serialize};
use tetris_logic::{Handling, Standing};

use crate::name::tidy;

/// Where an imported replay came from, and who played it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Imported {
    source: Source,
    id: u64,
    players: Vec<ImportedPlayer>,
    rounds: Vec<ImportedRound>,
}

/// The game that a replay was played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Source {
    /// TETR.IO.
    Tetrio,
}

/// One side of an imported game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedPlayer {
    /// Their name, which may be empty. Within an [`Imported`] it is safe to print.
    pub name: String,
    /// Their handling, if the file gave it.
    pub handling: Option<Handling>,
}

/// One round of the match in the original file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedRound {
    /// The side that won it, by the file.
    pub winner: Option<usize>,
    /// Whether both of its boards were reproduced. The replay holds only the rounds that were.
    pub reproduced: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    source: Source,
    id: u64,
    players: Vec<ImportedPlayer>,
    rounds: Vec<ImportedRound>,
}

impl TryFrom<Unchecked> for Imported {
    type Error = &'static str;

    fn try_from(stored: Unchecked) -> Result<Self, Self::Error> {
        Self::new(stored.source, stored.id, stored.players, stored.rounds)
            .ok_or("an imported game has one player, or two and 1 to 99 rounds")
    }
}

impl Imported {
    /// A solo game has one player and no rounds. A match has two players and 1 to 99 rounds.
    pub fn new(
        source: Source,
        id: u64,
        mut players: Vec<ImportedPlayer>,
        rounds: Vec<ImportedRound>,
    ) -> Option<Self> {
        let fits = match players.len() {
            1 => rounds.is_empty(),
            2 => (1..=Standing::MAX_ROUNDS as usize).contains(&rounds.len()),
            _ => false,
        };
        for player in &mut players {
            player.name = tidy(&player.name);
        }
        fits.then_some(Self {
            source,
            id,
            players,
            rounds,
        })
    }

    /// The game that it was played in.
    pub fn source(&self) -> Source {
        self.source
    }

    /// A hash of its content, by which it is imported only once.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The one or two players, by side.
    pub fn players(&self) -> &[ImportedPlayer] {
        &self.players
    }

    /// The side of the player with this name, in any letter case.
    pub fn side_of(&self, name: &str) -> Option<usize> {
        let wanted = tidy(name).trim().to_lowercase();
        let is_wanted = |player: &ImportedPlayer| player.name.trim().to_lowercase() == wanted;
        self.players
            .iter()
            .position(is_wanted)
            .filter(|_| !wanted.is_empty())
    }

    /// Every round of the original match, with those that could not be reproduced.
    pub fn rounds(&self) -> &[ImportedRound] {
        &self.rounds
    }

    /// The rounds that each side won, by the file. A solo game has none.
    pub fn wins(&self) -> Option<[u32; 2]> {
        let won = |side| {
            self.rounds
                .iter()
                .filter(|round| round.winner == Some(side))
                .count()
        };
        (self.players.len() == 2).then(|| [0, 1].map(|side| won(side) as u32))
    }
}

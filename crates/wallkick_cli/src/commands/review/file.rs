//! A replay of either kind, and the choice of one of its boards.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use jiff::Timestamp;
use tetris_import::Import;
use tetris_session::Phrase;
use tetris_session::coach::{BoardGame, Subject};
use tetris_session::import::AnyReplay;

pub enum ReplayFile {
    Wallkick(Subject),
    /// Each of its boards that was reproduced can be reviewed, even if the round's other was not.
    Tetrio(Import),
}

impl ReplayFile {
    pub fn read(path: &Path) -> Result<Self> {
        match AnyReplay::read(path)? {
            AnyReplay::Tetrio(import) => Ok(Self::Tetrio(import)),
            AnyReplay::Wallkick(replay) => {
                let subject = Subject::new(Arc::from(replay)).map_err(anyhow::Error::msg);
                subject
                    .map(Self::Wallkick)
                    .with_context(|| path.display().to_string())
            }
        }
    }

    pub fn date(&self) -> Option<Timestamp> {
        match self {
            Self::Wallkick(subject) => Some(subject.replay().date),
            Self::Tetrio(import) => import.date,
        }
    }

    /// The number of each round, from 1.
    pub fn round_numbers(&self) -> Vec<usize> {
        match self {
            Self::Wallkick(subject) => subject.round_numbers(),
            Self::Tetrio(import) => (1..=import.rounds.len()).collect(),
        }
    }

    /// The side that `--player` names. A name comes before a number, as a name may be a number.
    pub fn side(&self, player: Option<&str>) -> Result<usize> {
        let Some(player) = player else {
            return Ok(0);
        };
        let names: Vec<_> = match self {
            Self::Wallkick(subject) => subject.names().iter().map(Phrase::english).collect(),
            Self::Tetrio(import) => import.players.iter().map(|one| one.name.clone()).collect(),
        };
        let folded = |name: &str| anycase::fold(name.trim());
        let number = (1..=names.len()).position(|number| number.to_string() == player.trim());
        (names.iter().position(|name| name == player))
            .or_else(|| names.iter().position(|name| folded(name) == folded(player)))
            .or(number)
            .ok_or_else(|| {
                anyhow!(
                    "it has no player \"{player}\"; it has {}",
                    names.join(" and ")
                )
            })
    }

    /// One side's game in the round with this number.
    pub fn board(&self, number: usize, side: usize) -> Result<BoardGame> {
        let numbers = self.round_numbers();
        let Some(round) = numbers.iter().position(|held| *held == number) else {
            match numbers.last().filter(|last| **last < number) {
                Some(last) => bail!("it has no round {number}; the last is {last}"),
                None => bail!("round {number} could not be reproduced when it was imported"),
            }
        };
        match self {
            Self::Wallkick(subject) => subject.board(round, side).map_err(anyhow::Error::msg),
            Self::Tetrio(import) => {
                let board = import.rounds[round].iter().find(|board| board.side == side);
                let game = board
                    .context("that player has no board in that round")?
                    .game
                    .as_ref();
                let game = game.map_err(|cause| anyhow!("round {number}: {cause}"))?;
                Ok(BoardGame::new(&game.recording, &game.summary, None)?)
            }
        }
    }
}

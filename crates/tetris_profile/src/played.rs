//! A game that is ready to be kept.

use std::path::PathBuf;

use tetris_logic::{Recording, Summary};

use crate::{Opponent, Replay, Versus};

/// What is kept with a game, apart from the play itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// Who plays the second board, if it is a match.
    pub opponent: Option<Opponent>,
    /// Whether the player took it over from a replay, so that it sets no best.
    pub taken_over: bool,
    /// Whether the player chose its seed, so that in Daily it is not the day's game.
    pub seed_chosen: bool,
    /// Another place to write its replay: the `--record` flag.
    pub record_to: Option<PathBuf>,
    /// The most previews that the player's settings showed during the game.
    pub previews: Option<u8>,
    /// The names of the mods that apply to it.
    pub mods: Vec<String>,
}

/// A game that has ended or been left.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// Its start and its commands. In a match, those of the player's first round.
    pub recording: Recording,
    /// Where it stood, as the player saw it.
    pub summary: Summary,
    /// What is kept with it.
    pub details: Details,
    pub(crate) versus: Option<Versus>,
}

impl Played {
    /// A game on one board. The recording is extended to the summary's time.
    pub fn new(mut recording: Recording, summary: Summary) -> Self {
        if summary.time_ms > 0 {
            let countdown = recording.start().countdown_ms();
            recording.extend_to(summary.time_ms.saturating_add(countdown));
        }
        Self {
            recording,
            summary,
            details: Details::default(),
            versus: None,
        }
    }

    /// A match, which is kept as one replay and one record.
    pub fn of_match(versus: Versus) -> Self {
        let first = &versus.rounds()[0];
        let mut played = Self::new(first.recordings[0].clone(), first.summaries[0].clone());
        played.details.opponent = Some(versus.opponent().clone());
        played.versus = Some(versus);
        played
    }

    /// Its replay, dated now and not yet checked.
    pub(crate) fn into_replay(self) -> (Replay, Details) {
        let mut replay = Replay::new(self.recording, self.summary);
        replay.versus = self.versus;
        replay.taken_over = self.details.taken_over;
        replay.previews = self.details.previews;
        replay.mods = self.details.mods.clone();
        (replay, self.details)
    }
}

//! Saving a game or a match as it is played.

use tetris_logic::{RecordedGame, Recording};
use tetris_profile::{Autosave, Details, Kept, Pending, Played, Saver, Settings, continuation};

use crate::pause::Pause;
use crate::request::GameRequest;
use crate::rounds::Rounds;

/// The saving of one game in progress. Each method is lent its boards, and its match if it has one.
pub struct Saving(Autosave);

impl Saving {
    /// Begins to save.
    pub fn begin(saver: &Saver, details: Details) -> Self {
        Self(Autosave::begin(saver, details))
    }

    /// Call it every frame. It writes about once a second, and at once when play stops.
    pub fn update(
        &mut self,
        boards: &[&RecordedGame],
        rounds: Option<&Rounds>,
        pause: Pause,
        settings: &Settings,
    ) {
        let earlier = rounds.map_or(&[][..], |rounds| rounds.series.earlier());
        let now: Vec<&Recording> = boards.iter().map(|board| board.recording()).collect();
        self.0.show_previews(settings.look.previews);
        match pause == Pause::Running && boards[0].over().is_none() {
            true => self.0.update(earlier, &now),
            false => self.0.flush(earlier, &now),
        }
    }

    /// If a lone game has reached the limits of one replay, the game that goes on from its position.
    pub fn overflow(&self, boards: &[&RecordedGame]) -> Option<GameRequest> {
        let [board] = boards else { return None };
        let is_full = board.over().is_none() && self.0.is_full([&***board]);
        is_full.then(|| GameRequest::Carry(continuation(board.recording().start(), board).into()))
    }

    /// Saves the replay and the record, finished or not.
    pub fn finish(self, boards: &[&RecordedGame], rounds: Option<&Rounds>) -> Pending<Kept> {
        let versus = rounds.and_then(|rounds| rounds.versus([boards[0], boards[1]]));
        self.0.finish(match versus {
            Some(versus) => Played::of_match(versus),
            None => Played::new(boards[0].recording().clone(), boards[0].summary()),
        })
    }
}

//! Two boards that move in step.

use tetris_logic::{Event, Game, Mode, Move, Ruleset, Start, Tally};

use crate::bot::Position;
use crate::{Placement, path};

/// Two games with the same pieces and no clock, under the `guideline` rules.
///
/// An attack arrives once both have placed, so the other side has one lock to cancel it with.
#[derive(Clone, Debug)]
pub struct Table {
    games: [Game; 2],
}

impl Table {
    /// A game is drawn once each side has placed this many pieces.
    pub const MOST_PIECES: u32 = 1000;

    /// The rules that it plays by: `guideline`, with no garbage delay, since no time passes.
    pub fn rules() -> Ruleset {
        Ruleset::from_toml("name = 'match'\nbase = 'guideline'\ngarbage.delay = 0")
            .expect("the text is a ruleset")
    }

    /// Two empty boards.
    pub fn new(seed: u64) -> Self {
        let game = Game::new(&Start::new(
            Self::rules(),
            Mode::new("match", "Match"),
            seed,
        ));
        let games = [game.clone(), game];
        Self { games }
    }

    /// What each side sees, until the game is over.
    pub fn positions(&self) -> Option<[Position; 2]> {
        let [first, second] = self.games.each_ref().map(Position::of);
        let goes_on = self.games[0].tally().pieces < Self::MOST_PIECES;
        goes_on.then_some([first?, second?])
    }

    /// Plays both placements through their keys, and then exchanges the attacks.
    ///
    /// # Panics
    ///
    /// If one is not among the [choices](crate::bot::Engine::choices) of its side.
    pub fn place(&mut self, placements: [Placement; 2]) {
        let sent = [0, 1].map(|side| play(&mut self.games[side], placements[side]));
        self.games[0].receive(sent[1]);
        self.games[1].receive(sent[0]);
    }

    /// The side that is still standing, if the other is not.
    pub fn winner(&self) -> Option<usize> {
        match self.games.each_ref().map(Game::over) {
            [None, Some(_)] => Some(0),
            [Some(_), None] => Some(1),
            _ => None,
        }
    }

    /// Each side's figures.
    pub fn tallies(&self) -> [Tally; 2] {
        self.games.each_ref().map(|game| *game.tally())
    }
}

/// Returns the lines that it sent.
fn play(game: &mut Game, placement: Placement) -> u32 {
    if game
        .active()
        .is_some_and(|pose| pose.piece != placement.piece())
    {
        game.play(Move::Hold, |_| ());
    }
    let in_play = game
        .active()
        .is_some_and(|pose| pose.piece == placement.piece());
    let keys = path(game.rules(), game.matrix(), placement).filter(|_| in_play);
    let mut sent = 0;
    for step in keys.expect("the placement is legal") {
        game.play(step, |event| {
            if let Event::AttackSent { lines } = event {
                sent += lines;
            }
        });
    }
    sent
}

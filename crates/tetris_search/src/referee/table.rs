//! Two boards that move in step.

use tetris_logic::{Event, Game, Mode, Move, Ruleset, Start, Tally};

use crate::bot::Position;
use crate::{Placement, path_from};

/// Two games with the same pieces and no clock.
///
/// An attack arrives once both have placed, so the other side has one lock to cancel it with.
#[derive(Clone, Debug)]
pub struct Table {
    games: [Game; 2],
}

impl Table {
    /// A game is drawn once each side has placed this many pieces.
    pub const MOST_PIECES: u32 = 1000;

    /// Two empty boards. Since no time passes, the rules' garbage delay is left out.
    pub fn new(rules: &Ruleset, seed: u64) -> Self {
        let mut values = serde_json::to_value(rules).expect("a ruleset is plain data");
        values["garbage"]["delay"] = 0.into();
        let rules = serde_json::from_value(values).expect("any ruleset may have no delay");
        let game = Game::new(&Start::new(rules, Mode::new("match", "Match"), seed));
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
        for (game, parts) in self.games.iter_mut().rev().zip(sent) {
            parts.into_iter().for_each(|lines| game.receive(lines));
        }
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

/// Returns the lines that it sent, in the parts that each get a hole of their own.
fn play(game: &mut Game, placement: Placement) -> [u32; 5] {
    if game
        .active()
        .is_some_and(|pose| pose.piece != placement.piece())
    {
        game.play(Move::Hold, |_| ());
    }
    let keys = |from| path_from(game.rules(), game.matrix(), from, placement);
    let (mut parts, mut sent) = ([0; 5], 0);
    for step in game
        .active()
        .and_then(keys)
        .expect("the placement is legal")
    {
        game.play(step, |event| match event {
            Event::Scored(award) => parts = award.attacks(),
            Event::AttackSent { lines } => sent += lines,
            _ => {}
        });
    }
    // Cancelling used up the attack's first parts, so what is sent comes from the last.
    for part in parts.iter_mut().rev() {
        *part = sent.min(*part);
        sent -= *part;
    }
    parts
}

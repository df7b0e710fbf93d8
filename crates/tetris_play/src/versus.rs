//! Two boards that play each other.

use bevy::prelude::*;
use tetris_logic::{Arrival, Mode, Round, Standing};
use tetris_profile::{Opponent, Versus};

use crate::{AttackSent, Board, Boards, TickSystems};

/// Carries attacks between the boards of each [`Rivals`], and ends a round when one of them falls.
///
/// Reads [`AttackSent`], and writes the winner's [`GameOver`](crate::GameOver).
pub struct MatchPlugin;

impl Plugin for MatchPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(FixedUpdate, exchange.in_set(TickSystems::Exchange));
    }
}

/// A match between two boards, which begin together and are paused together.
///
/// Give its entity a [`Keep`](crate::Keep), and the boards as children, to have it saved.
#[derive(Component, Debug)]
#[require(Name::new("Match"))]
pub struct Rivals {
    boards: [Entity; 2],
    opponent: Opponent,
    earlier: Vec<Round>,
    standing: Standing,
}

impl Rivals {
    /// A match of this mode, in which `opponent` plays the second board.
    pub fn new(boards: [Entity; 2], mode: &Mode, opponent: Opponent) -> Self {
        Self {
            boards,
            opponent,
            earlier: Vec::new(),
            standing: Standing::new(mode),
        }
    }

    /// The entities with the [`Board`]s, by side.
    pub fn boards(&self) -> [Entity; 2] {
        self.boards
    }

    /// Who plays the second board.
    pub fn opponent(&self) -> &Opponent {
        &self.opponent
    }

    /// The score in rounds. It counts this round once that has ended.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Whether this round has ended.
    pub fn round_is_over(&self) -> bool {
        self.standing.rounds() as usize > self.earlier.len()
    }

    /// Sets both boards up afresh, if this round is over and the match is not.
    pub fn next_round(&mut self, boards: [&mut Board; 2]) {
        if self.round_is_over() && !self.standing.is_over() {
            self.earlier.push(round([&*boards[0], &*boards[1]]));
            for board in boards {
                *board = Board::new(&Round::next_start(board.recording().start()));
            }
        }
    }

    /// Every round so far, unless a board is gone.
    pub fn versus(&self, boards: &Query<&Board>) -> Option<Versus> {
        let this_round = round(boards.get_many(self.boards).ok()?);
        let rounds = [&self.earlier[..], &[this_round]].concat();
        Versus::new(self.opponent.clone(), rounds)
    }
}

fn round(boards: [&Board; 2]) -> Round {
    let recordings = boards.map(|board| board.recording().clone());
    Round::new(recordings, boards.map(|board| board.summary()))
}

fn exchange(
    mut attacks: MessageReader<AttackSent>,
    mut matches: Query<&mut Rivals>,
    mut boards: Boards,
) {
    let attacks: Vec<_> = attacks.read().collect();
    for mut rivals in matches.iter_mut().filter(|rivals| !rivals.round_is_over()) {
        let Some(games) = boards.pair(rivals.boards) else {
            continue;
        };
        let sent = rivals.boards.map(|board| {
            let own = attacks.iter().filter(|attack| attack.board == board);
            own.map(|attack| attack.lines).sum()
        });
        let arrivals = Arrival::exchange(games, sent);
        for (board, arrival) in rivals.boards.into_iter().zip(arrivals) {
            if let Some(arrival) = arrival {
                boards.deliver(board, arrival);
            }
        }
        if let Some(games) = boards.pair(rivals.boards) {
            rivals.standing.count(games.map(|game| game.over()));
        }
    }
}

//! Two boards that play each other.

use bevy::prelude::*;
use tetris_logic::{Mode, Series, Standing};
use tetris_profile::Opponent;
use tetris_session::Rounds;

use crate::board::{Board, Running};
use crate::messages::{AttackSent, Outbox};
use crate::tick::TickSystems;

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
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(opaque, Component, Debug, Clone)]
#[require(Name::new("Match"))]
pub struct Rivals {
    pub(crate) boards: [Entity; 2],
    pub(crate) rounds: Rounds,
}

impl Rivals {
    /// A match of this mode, in which `opponent` plays the second board.
    pub fn new(boards: [Entity; 2], mode: &Mode, opponent: Opponent) -> Self {
        let rounds = Rounds::new(Series::new(mode), opponent, default());
        Self { boards, rounds }
    }

    /// The entities with this round's [`Board`]s, by side. Each round has new ones.
    pub fn boards(&self) -> [Entity; 2] {
        self.boards
    }

    /// Who plays the second board.
    pub fn opponent(&self) -> &Opponent {
        self.rounds.opponent()
    }

    /// The score in rounds. It counts this round once that has ended.
    pub fn standing(&self) -> Standing {
        self.rounds.series.standing()
    }

    /// Whether to leave now would be to lose, given the first board.
    pub fn leaving_forfeits(&self, first: &Board) -> bool {
        self.rounds.leaving_forfeits(first.recorded())
    }

    /// Whether this round has ended.
    pub fn round_is_over(&self) -> bool {
        self.rounds.series.round_is_over()
    }
}

fn exchange(
    mut attacks: MessageReader<AttackSent>,
    mut matches: Query<&mut Rivals>,
    mut boards: Query<&mut Board, Running>,
    mut outbox: Deferred<Outbox>,
) {
    let attacks: Vec<_> = attacks.read().collect();
    for mut rivals in matches.iter_mut().filter(|rivals| !rivals.round_is_over()) {
        let entities = rivals.boards;
        let Ok(both) = boards.get_many_mut(entities) else {
            continue;
        };
        let tick = both[0].ticks();
        let sent = entities.map(|board| {
            let own = attacks.iter().filter(|attack| attack.board == board);
            own.map(|attack| attack.lines).sum()
        });
        let both = both.map(|board| board.into_inner().recorded_mut());
        (rivals.rounds.series).exchange(both, sent, |side, event| {
            outbox.post(entities[side], tick, event)
        });
    }
}

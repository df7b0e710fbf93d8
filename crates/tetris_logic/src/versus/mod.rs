//! Two boards that play each other.

mod exchange;
mod standing;

pub use exchange::Arrival;
pub use standing::{Round, Standing};

use crate::{Command, Event, Game, Recording, Start};

/// Two boards in lockstep, round after round. Its sides are 0 and 1.
///
/// What one board sends in a tick waits on the other from the next. The last one standing takes
/// the round, which is drawn if both end in one tick. The mode says how many rounds win the match.
///
/// ```
/// use tetris_logic::{Command, Match, Mode, Move, Ruleset, Start};
///
/// let start = Start::new(Ruleset::default(), Mode::versus(2), 7);
/// let mut versus = Match::new([start.clone(), start]);
/// while !versus.standing().is_over() {
///     versus.next_round();
///     versus.send(0, Command::Step(Move::Drop));
///     versus.tick(|_, _| ());
/// }
/// assert_eq!(versus.standing().wins(), [0, 2]);
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    games: [Game; 2],
    recordings: [Recording; 2],
    earlier: Vec<Round>,
    standing: Standing,
}

impl Match {
    /// Before the first tick of the first round. The first start's mode is the match's.
    pub fn new(starts: [Start; 2]) -> Self {
        let standing = Standing::new(starts[0].mode());
        Self::begin(starts, Vec::new(), standing)
    }

    fn begin(starts: [Start; 2], earlier: Vec<Round>, mut standing: Standing) -> Self {
        let games = starts.each_ref().map(Game::new);
        // On set boards, the first piece may have no room.
        standing.count(games.each_ref().map(Game::over));
        Self {
            games,
            recordings: starts.map(Recording::new),
            earlier,
            standing,
        }
    }

    /// The boards of this round.
    pub fn games(&self) -> &[Game; 2] {
        &self.games
    }

    /// The score in rounds. It counts this round once that has ended.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Whether this round has ended.
    pub fn round_is_over(&self) -> bool {
        self.games.iter().all(|game| game.over().is_some())
    }

    /// Queues a command for one side, and records it.
    pub fn send(&mut self, side: usize, command: Command) {
        self.recordings[side].send(&mut self.games[side], command);
    }

    /// Runs a tick of both boards, unless the round is over. `report` sees each event with its side.
    pub fn tick(&mut self, mut report: impl FnMut(usize, Event)) {
        if self.round_is_over() {
            return;
        }
        let mut sent = [0; 2];
        for (side, game) in self.games.iter_mut().enumerate() {
            game.run_phases(|event| {
                if let Event::AttackSent { lines } = event {
                    sent[side] += lines;
                }
                report(side, event);
            });
        }
        let arrivals = Arrival::exchange(self.games.each_ref(), sent);
        for (side, arrival) in arrivals.into_iter().enumerate() {
            let (game, recording) = (&mut self.games[side], &mut self.recordings[side]);
            if let Some(arrival) = arrival {
                recording.deliver(game, arrival, |event| report(side, event));
            }
            game.advance_clock();
            recording.extend_to(game.ticks());
        }
        self.standing.count(self.games.each_ref().map(Game::over));
    }

    /// Sets up the next round, if this one is over and the match is not. Returns whether it did.
    pub fn next_round(&mut self) -> bool {
        let goes_on = self.round_is_over() && !self.standing.is_over();
        if goes_on {
            self.earlier.push(self.this_round());
            let starts = (self.recordings.each_ref()).map(|last| Round::next_start(last.start()));
            *self = Self::begin(starts, std::mem::take(&mut self.earlier), self.standing);
        }
        goes_on
    }

    /// Every round so far, with this one last.
    pub fn rounds(&self) -> Vec<Round> {
        [&self.earlier[..], &[self.this_round()]].concat()
    }

    fn this_round(&self) -> Round {
        let summaries = self.games.each_ref().map(Game::summary);
        Round::new(self.recordings.clone(), summaries)
    }
}

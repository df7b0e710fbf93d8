//! Games between two protocol bots, in turns: both think for the same time, then both place.
//!
//! ```
//! use std::time::Duration;
//! use tetris_search::referee::{Referee, Side};
//!
//! let missing = Side::Program("no/such/bot".into());
//! let rules = tetris_logic::Ruleset::default();
//! let mut referee = Referee::new(&rules, [Side::Builtin, missing], Duration::from_millis(20))?;
//! let outcome = referee.play(1);
//! assert_eq!(outcome.winner, Some(0));
//! assert!(outcome.forfeits[1].is_some());
//! # Ok::<(), tetris_search::bot::Unmodelled>(())
//! ```

mod score;
mod table;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use tetris_logic::{Ruleset, Tally};

use crate::Placement;
use crate::bot::{Aim, Engine, Position, Unmodelled};
use crate::protocol::{Forfeit, Session};
pub use score::Score;
pub use table::Table;

/// How often a long wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(50);

/// One of the two players.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// Our own bot. It knows the rules, and of the game only what any bot is told.
    Builtin,
    /// The path of a protocol bot, which is started directly and with no arguments.
    Program(PathBuf),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The side that won, 0 or 1, or none for a draw.
    pub winner: Option<usize>,
    /// For each side, what it did wrong, if that is how it lost.
    pub forfeits: [Option<Forfeit>; 2],
    /// Each side's figures.
    pub tallies: [Tally; 2],
}

/// Runs games between two bots. One that forfeits is ended, and started afresh for the next game.
pub struct Referee {
    sides: [Side; 2],
    sessions: [Option<Session>; 2],
    think: Duration,
    engine: Engine,
    stop: Arc<AtomicBool>,
}

impl Referee {
    /// A referee that allows this long for each move.
    pub fn new(rules: &Ruleset, sides: [Side; 2], think: Duration) -> Result<Self, Unmodelled> {
        Ok(Self {
            sides,
            sessions: [None, None],
            think,
            engine: Engine::new(rules, Aim::Attack)?,
            stop: Arc::default(),
        })
    }

    /// Setting this flag ends the game under way and both bots, as if they had quit.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        self.stop.clone()
    }

    /// Plays one game, in which both get the pieces of this seed.
    pub fn play(&mut self, seed: u64) -> Outcome {
        let mut table = Table::new(self.engine.rules(), seed);
        let mut forfeits = [0, 1].map(|side| self.seat(side).err());
        while forfeits == [None, None]
            && let Some(positions) = table.positions()
        {
            match self.turn(&positions) {
                [Ok(first), Ok(second)] => table.place([first, second]),
                answers => forfeits = answers.map(Result::err),
            }
        }
        for (session, forfeit) in self.sessions.iter_mut().zip(&forfeits) {
            session.take_if(|session| forfeit.is_some() || session.rest().is_err());
        }
        Outcome {
            winner: match &forfeits {
                [None, None] => table.winner(),
                _ => forfeits.iter().position(Option::is_none),
            },
            forfeits,
            tallies: table.tallies(),
        }
    }

    fn seat(&mut self, side: usize) -> Result<(), Forfeit> {
        if self.sessions[side].is_none() {
            let engine = self.engine.clone();
            self.sessions[side] = Some(match &self.sides[side] {
                Side::Builtin => Session::builtin(engine, self.stop.clone())?,
                Side::Program(path) => Session::program(path, engine, self.stop.clone())?,
            });
        }
        Ok(())
    }

    /// Each step is taken for both sides before the next, so that neither has more time.
    fn turn(&mut self, positions: &[Position; 2]) -> [Result<Placement, Forfeit>; 2] {
        let mut seats = self
            .sessions
            .each_mut()
            .map(|seat| seat.as_mut().ok_or(Forfeit::Quit));
        let mut both = |step: &dyn Fn(&mut Session, &Position) -> Result<(), Forfeit>| {
            for (seat, position) in seats.iter_mut().zip(positions) {
                if let Ok(session) = seat
                    && let Err(forfeit) = step(session, position)
                {
                    *seat = Err(forfeit);
                }
            }
        };
        both(&Session::tell);
        let end = Instant::now() + self.think;
        while let Some(left) = end.checked_duration_since(Instant::now())
            && !self.stop.load(Ordering::Relaxed)
        {
            thread::sleep(left.min(POLL));
        }
        both(&|session, _| session.ask());
        seats.map(|seat| seat?.answer())
    }
}

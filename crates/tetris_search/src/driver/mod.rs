//! A bot at the keys of a timed game: the built-in one at a [`Level`], or an outside program.

mod chooser;
mod key_plan;
mod level;

use std::path::PathBuf;

use tetris_logic::{Command, Game, Move, Ruleset};

use crate::Board;
use crate::bot::{Aim, Engine, Position, Style, Unmodelled, Weights};
use crate::protocol::Forfeit;
use chooser::Chooser;
use key_plan::KeyPlan;
pub use level::Level;

/// A piece's time is cut into this many taps, which are made at the end of it.
const TAPS_PER_PIECE: u32 = 12;
/// A piece that falls this far by itself may soon be out of reach of its place.
const HURRY_ROWS: i32 = 3;
/// The share of the lock delay after which the next tap cannot wait.
const HURRY_PERCENT: u32 = 60;

/// Plays one game as a person would: it looks, thinks, and taps keys at its level's pace.
///
/// ```
/// use tetris_logic::{Game, Mode, Ruleset, Start};
/// use tetris_search::bot::Aim;
/// use tetris_search::driver::{Driver, Level};
///
/// let mut game = Game::new(&Start::new(Ruleset::default(), Mode::sprint(4), 1));
/// let mut driver = Driver::blocking(game.rules(), Level::new(5).unwrap(), Aim::Stack)?;
/// while game.over().is_none() {
///     for command in driver.commands(&game) {
///         game.push(command);
///     }
///     game.tick(|_| ());
/// }
/// assert!(game.tally().lines >= 4);
/// # Ok::<(), tetris_search::bot::Unmodelled>(())
/// ```
pub struct Driver {
    chooser: Chooser,
    level: Level,
    current: Option<PieceInPlay>,
    question: Option<Question>,
    forfeit: Option<Forfeit>,
}

/// What the chooser is thinking about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Current,
    /// A position that has gone, so the answer will be dropped.
    Stale,
}

/// One piece's time in play.
struct PieceInPlay {
    /// The pieces locked before it, and the stack.
    identity: (u32, Board),
    began: u32,
    plan: Option<KeyPlan>,
    /// The placements that proved to be out of reach.
    misses: u32,
    /// The tick of the last tap, and the game's count of keys before it.
    tapped: Option<(u32, u32)>,
}

impl Driver {
    /// The built-in bot, thinking on a thread of its own. Dropping the driver ends the thread.
    pub fn new(rules: &Ruleset, level: Level, aim: Aim) -> Result<Self, Unmodelled> {
        Self::seeded(rules, level, aim, 0)
    }

    /// The built-in bot, thinking inside [`Driver::commands`]. It plays the same game every time.
    pub fn blocking(rules: &Ruleset, level: Level, aim: Aim) -> Result<Self, Unmodelled> {
        Self::seeded_blocking(rules, level, aim, 0)
    }

    /// Like [`Driver::new`], with its weights varied a little by a seed. The search has no other
    /// chance in it, so bots that get the same pieces need different seeds to play differently.
    pub fn seeded(rules: &Ruleset, level: Level, aim: Aim, seed: u64) -> Result<Self, Unmodelled> {
        let think = chooser::builtin(seeded_engine(rules, level.aim(aim), seed)?, level);
        Ok(Self::with(Chooser::on_thread(think), level))
    }

    /// Like [`Driver::seeded`], thinking inside [`Driver::commands`].
    pub fn seeded_blocking(
        rules: &Ruleset,
        level: Level,
        aim: Aim,
        seed: u64,
    ) -> Result<Self, Unmodelled> {
        let think = chooser::builtin(seeded_engine(rules, level.aim(aim), seed)?, level);
        Ok(Self::with(Chooser::InPlace(think, None), level))
    }

    /// Like [`Driver::new`], as an opponent in a match, who plays in its [level's style](Level::style).
    pub fn opponent(rules: &Ruleset, level: Level) -> Result<Self, Unmodelled> {
        let engine = Engine::with_weights(rules, level.style().weights(rules))?;
        let think = chooser::builtin(engine, level);
        Ok(Self::with(Chooser::on_thread(think), level))
    }

    /// Like [`Driver::blocking`], in this style.
    pub fn styled(rules: &Ruleset, level: Level, style: Style) -> Result<Self, Unmodelled> {
        let think = chooser::builtin(Engine::with_weights(rules, style.weights(rules))?, level);
        Ok(Self::with(Chooser::InPlace(think, None), level))
    }

    /// A [protocol](crate::protocol) bot, at a level's pace. Dropping the driver ends its process.
    ///
    /// The program is started directly. If that fails, it shows as a [`Driver::forfeit`].
    pub fn outside(
        rules: &Ruleset,
        pace: Level,
        program: impl Into<PathBuf>,
    ) -> Result<Self, Unmodelled> {
        let think = chooser::outside(Engine::new(rules, Aim::Attack)?, program.into(), pace);
        Ok(Self::with(Chooser::on_thread(think), pace))
    }

    fn with(chooser: Chooser, level: Level) -> Self {
        Self {
            chooser,
            level,
            current: None,
            question: None,
            forfeit: None,
        }
    }

    /// Why the bot has lost, if it has broken down. It sends no commands after that.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// What to push into the game now: at most one tap. Ask before every tick, or every frame.
    pub fn commands(&mut self, game: &Game) -> Vec<Command> {
        let mut commands = self.play(game).unwrap_or_default();
        if !commands.is_empty() && game.handling().sdf != 0 {
            let mut handling = game.handling();
            handling.sdf = 0;
            commands.insert(0, Command::Handling(handling));
        }
        commands
    }

    fn play(&mut self, game: &Game) -> Option<Vec<Command>> {
        let pose = game.active().filter(|_| self.forfeit.is_none())?;
        self.look(game)?;
        self.think(game)?;
        let (current, now) = (self.current.as_mut()?, game.ticks());
        if current
            .tapped
            .is_some_and(|(_, keys)| keys == game.tally().keys)
        {
            return None;
        }
        let plan = current.plan.as_mut()?;
        let Some((tap, later)) = plan.peek(game) else {
            (current.plan, current.misses) = (None, current.misses + 1);
            return None;
        };

        let gap = self.level.piece_ms() / TAPS_PER_PIECE;
        let planned = current.began + self.level.piece_ms().saturating_sub(later * gap);
        let rested = current.tapped.map_or(0, |(tick, _)| tick + gap / 2);
        let fallen = game.rules().spawn(pose.piece).corner.y - pose.corner.y;
        let near_stack = pose.corner.y <= game.matrix().stack_height();
        let slipping = tap != Move::Drop && fallen >= HURRY_ROWS && near_stack;
        let hurries = slipping || game.lock_percent() >= HURRY_PERCENT;
        (hurries || now >= planned.max(rested)).then(|| {
            current.tapped = Some((now, game.tally().keys));
            plan.tap()
        })
    }

    /// Starts afresh if the piece has locked or the stack has changed.
    fn look(&mut self, game: &Game) -> Option<()> {
        let now = game.ticks();
        let same_piece = |current: &&PieceInPlay| {
            current.identity.0 == game.tally().pieces && current.began <= now
        };
        let identity = (game.tally().pieces, Board::from_matrix(game.matrix())?);
        let current = self.current.as_ref().filter(same_piece);
        if current.is_none_or(|current| current.identity != identity) {
            self.current = Some(PieceInPlay {
                identity,
                began: current.map_or(now, |current| current.began),
                plan: None,
                misses: 0,
                tapped: None,
            });
            self.question = self.question.map(|_| Question::Stale);
        }
        Some(())
    }

    fn think(&mut self, game: &Game) -> Option<()> {
        let current = self.current.as_mut()?;
        if self.question.is_none() && current.plan.is_none() {
            let from = game.active().filter(|_| current.misses > 0);
            let position = Position::of(game)?;
            self.chooser.ask(Position { from, ..position });
            self.question = Some(Question::Current);
        }
        if let Some(question) = self.question {
            match self.chooser.answer()? {
                Ok(target) if question == Question::Current => {
                    current.plan = target.map(KeyPlan::new)
                }
                Ok(_) => {}
                Err(forfeit) => self.forfeit = Some(forfeit),
            }
            self.question = None;
        }
        Some(())
    }
}

fn seeded_engine(rules: &Ruleset, aim: Aim, seed: u64) -> Result<Engine, Unmodelled> {
    Engine::with_weights(rules, Weights::for_rules(rules, aim).varied(seed))
}

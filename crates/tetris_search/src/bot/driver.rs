//! Plays a game through its keys, in time.

use std::path::PathBuf;

use tetris_logic::{Command, Game, Move, Ruleset};

use super::brain::{self, Brain};
use super::fingers::Fingers;
use super::{Aim, Engine, Level, Position, Unmodelled};
use crate::Board;
use crate::protocol::Forfeit;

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
/// use tetris_search::bot::{Aim, Driver, Level};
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
    brain: Brain,
    level: Level,
    turn: Option<Turn>,
    /// Whether the brain has a question, and if so whether it is still about this turn.
    asked: Option<bool>,
    forfeit: Option<Forfeit>,
}

/// One piece's time in play.
struct Turn {
    /// The pieces locked before it, and the stack.
    identity: (u32, Board),
    began: u32,
    fingers: Option<Fingers>,
    /// The placements that proved to be out of reach.
    misses: u32,
    /// The tick of the last tap, and the game's count of keys before it.
    tapped: Option<(u32, u32)>,
}

impl Driver {
    /// The built-in bot, thinking on a thread of its own. Dropping the driver ends the thread.
    pub fn new(rules: &Ruleset, level: Level, aim: Aim) -> Result<Self, Unmodelled> {
        let think = brain::builtin(Engine::new(rules, level.aim(aim))?, level);
        Ok(Self::with(Brain::apart(think), level))
    }

    /// The built-in bot, thinking inside [`Driver::commands`]. It plays the same game every time.
    pub fn blocking(rules: &Ruleset, level: Level, aim: Aim) -> Result<Self, Unmodelled> {
        let think = brain::builtin(Engine::new(rules, level.aim(aim))?, level);
        Ok(Self::with(Brain::Here(think, None), level))
    }

    /// A [protocol](crate::protocol) bot, at a level's pace. Dropping the driver ends its process.
    ///
    /// The program is started directly. If that fails, it shows as a [`Driver::forfeit`].
    pub fn outside(
        rules: &Ruleset,
        pace: Level,
        program: impl Into<PathBuf>,
    ) -> Result<Self, Unmodelled> {
        let think = brain::outside(Engine::new(rules, Aim::Attack)?, program.into(), pace);
        Ok(Self::with(Brain::apart(think), pace))
    }

    fn with(brain: Brain, level: Level) -> Self {
        Self {
            brain,
            level,
            turn: None,
            asked: None,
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
        let (turn, now) = (self.turn.as_mut()?, game.ticks());
        if turn
            .tapped
            .is_some_and(|(_, keys)| keys == game.tally().keys)
        {
            return None;
        }
        let fingers = turn.fingers.as_mut()?;
        let Some((tap, later)) = fingers.peek(game) else {
            (turn.fingers, turn.misses) = (None, turn.misses + 1);
            return None;
        };

        let gap = self.level.piece_ms() / TAPS_PER_PIECE;
        let planned = turn.began + self.level.piece_ms().saturating_sub(later * gap);
        let rested = turn.tapped.map_or(0, |(tick, _)| tick + gap / 2);
        let fallen = game.rules().spawn(pose.piece).corner.y - pose.corner.y;
        let near_stack = pose.corner.y <= game.matrix().stack_height();
        let slipping = tap != Move::Drop && fallen >= HURRY_ROWS && near_stack;
        let hurries = slipping || game.lock_percent() >= HURRY_PERCENT;
        (hurries || now >= planned.max(rested)).then(|| {
            turn.tapped = Some((now, game.tally().keys));
            fingers.tap()
        })
    }

    /// Starts a new turn if the piece has locked or the stack has changed.
    fn look(&mut self, game: &Game) -> Option<()> {
        let now = game.ticks();
        let same_piece = |turn: &&Turn| turn.identity.0 == game.tally().pieces && turn.began <= now;
        let identity = (game.tally().pieces, Board::from_matrix(game.matrix())?);
        let turn = self.turn.as_ref().filter(same_piece);
        if turn.is_none_or(|turn| turn.identity != identity) {
            self.turn = Some(Turn {
                identity,
                began: turn.map_or(now, |turn| turn.began),
                fingers: None,
                misses: 0,
                tapped: None,
            });
            self.asked = self.asked.map(|_| false);
        }
        Some(())
    }

    fn think(&mut self, game: &Game) -> Option<()> {
        let turn = self.turn.as_mut()?;
        if self.asked.is_none() && turn.fingers.is_none() {
            let from = game.active().filter(|_| turn.misses > 0);
            let position = Position::of(game)?;
            self.brain.ask(Position { from, ..position });
            self.asked = Some(true);
        }
        if let Some(current) = self.asked {
            match self.brain.answer()? {
                Ok(target) if current => turn.fingers = target.map(Fingers::new),
                Ok(_) => {}
                Err(forfeit) => self.forfeit = Some(forfeit),
            }
            self.asked = None;
        }
        Some(())
    }
}

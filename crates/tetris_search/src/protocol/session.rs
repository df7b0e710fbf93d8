//! The front end's side: keeps a bot told of the game, and checks what it says.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::forfeit::excerpt;
use super::link::Link;
use super::location::Move;
use super::message::{Reply, Request, Start};
use super::state::advance;
use super::{Forfeit, assumed_rules};
use crate::Placement;
use crate::bot::{Aim, Engine, Position};

/// How long a bot may take over a greeting or a move, however often it is asked.
const PATIENCE: Duration = Duration::from_secs(5);
/// The lines that a bot may send between two requests for an answer.
const MOST_LINES: u32 = 1000;
/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(5);
/// A bot that has had no time yet suggests nothing, and is asked again until this has passed.
const RETRY_TIME: Duration = Duration::from_secs(1);

/// A running bot. Dropping this ends it.
pub(crate) struct Session {
    link: Link,
    engine: Engine,
    stop: Arc<AtomicBool>,
    /// The position that the bot is thinking about, and the move that it chose there.
    told: Option<Position>,
    chosen: Option<Move>,
    lines: u32,
}

impl Session {
    pub fn program(path: &Path, engine: Engine, stop: Arc<AtomicBool>) -> Result<Self, Forfeit> {
        Self::greet(Link::program(path), engine, stop)
    }

    pub fn builtin(engine: Engine, stop: Arc<AtomicBool>) -> Result<Self, Forfeit> {
        Self::greet(Link::builtin(engine.rules().clone()), engine, stop)
    }

    fn greet(
        link: io::Result<Link>,
        engine: Engine,
        stop: Arc<AtomicBool>,
    ) -> Result<Self, Forfeit> {
        let randomizer = match engine.rules().deals_bags() {
            true => "seven_bag".into(),
            false => "unknown".into(),
        };
        let mut session = Self {
            link: link.map_err(|cause| Forfeit::NotStarted(cause.to_string()))?,
            engine,
            stop,
            told: None,
            chosen: None,
            lines: 0,
        };
        session.expect(PATIENCE, |reply| {
            matches!(reply, Reply::Info(_)).then_some(())
        })?;
        session.send(Request::Rules { randomizer })?;
        session.expect(PATIENCE, |reply| {
            matches!(reply, Reply::Ready).then_some(())
        })?;
        Ok(session)
    }

    /// Sets the bot thinking. Unless its own move led here, that takes a fresh start.
    pub fn tell(&mut self, position: &Position) -> Result<(), Forfeit> {
        let mut position = position.clone();
        if !self.engine.rules().deals_bags() {
            position.bag.clear();
        }
        // The protocol cannot say that hold is spent. It can offer the same piece twice.
        if !position.can_hold {
            position.hold = position.queue.first().copied();
        }
        if let Some((play, known)) = self.leads_to(&position) {
            self.send(Request::Play { play })?;
            for &piece in &position.queue[known..] {
                self.send(Request::NewPiece { piece })?;
            }
        } else {
            self.rest()?;
            self.send(Request::Start(Start::of(
                &position,
                self.engine.rules().deals_bags(),
            )))?;
        }
        (self.told, self.chosen) = (Some(position), None);
        Ok(())
    }

    /// The bot's last move if it explains the position, and how much of the queue it then knows.
    fn leads_to(&self, position: &Position) -> Option<(Move, usize)> {
        let (mut after, play) = (self.told.clone()?, self.chosen?);
        // A bag that could not be counted was a guess, which the next piece might contradict.
        if after.bag.is_empty() && self.engine.rules().deals_bags() {
            return None;
        }
        advance(self.engine.rules(), &mut after, play)?;
        let same = (after.board, after.hold, after.chain)
            == (position.board, position.hold, position.chain);
        (same && position.queue.starts_with(&after.queue)).then_some((play, after.queue.len()))
    }

    /// Stops the bot thinking.
    pub fn rest(&mut self) -> Result<(), Forfeit> {
        match self.told.take() {
            Some(_) => self.send(Request::Stop),
            None => Ok(()),
        }
    }

    /// Lets the bot think. What it says meanwhile answers nothing.
    pub fn wait(&mut self, time: Duration) -> Result<(), Forfeit> {
        self.listen(time, |_| None::<()>).map(|_| ())
    }

    pub fn ask(&mut self) -> Result<(), Forfeit> {
        self.lines = 0;
        self.send(Request::Suggest)
    }

    /// The first legal move that the bot suggests.
    pub fn answer(&mut self) -> Result<Placement, Forfeit> {
        let began = Instant::now();
        loop {
            let moves = self.expect(
                PATIENCE.saturating_sub(began.elapsed()),
                |reply| match reply {
                    Reply::Suggestion { moves } => Some(moves),
                    _ => None,
                },
            )?;
            let position = self.told.as_ref().ok_or(Forfeit::NoMove)?;
            let choices = self.engine.choices(position);
            let legal = |play: &Move| Some((*play, play.among(&choices)?));
            if let Some((play, placement)) = moves.iter().find_map(legal) {
                self.chosen = Some(play);
                return Ok(placement);
            }
            match (substitute(position, &moves, &choices), moves.first()) {
                (Some(placement), _) => return Ok(placement),
                (None, Some(first)) => return Err(Forfeit::Illegal(*first)),
                (None, None) if began.elapsed() >= RETRY_TIME => return Err(Forfeit::NoMove),
                (None, None) => {
                    self.wait(4 * POLL)?;
                    self.send(Request::Suggest)?;
                }
            }
        }
    }

    fn send(&self, request: Request) -> Result<(), Forfeit> {
        let sent = self.link.send(request);
        sent.then_some(()).ok_or(Forfeit::StoppedReading)
    }

    fn expect<T>(
        &mut self,
        time: Duration,
        wanted: impl Fn(Reply) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let heard = self.listen(time, wanted)?;
        heard.ok_or(Forfeit::Stalled(PATIENCE.as_secs()))
    }

    fn listen<T>(
        &mut self,
        time: Duration,
        wanted: impl Fn(Reply) -> Option<T>,
    ) -> Result<Option<T>, Forfeit> {
        let began = Instant::now();
        while !self.stop.load(Ordering::Relaxed) {
            let left = time.saturating_sub(began.elapsed());
            match self.link.receive(left.min(POLL))? {
                Some(Reply::Error { reason }) => return Err(Forfeit::Refused(excerpt(&reason))),
                Some(_) if self.lines == MOST_LINES => return Err(Forfeit::Flooded),
                Some(reply) => {
                    self.lines += 1;
                    if let Some(heard) = wanted(reply) {
                        return Ok(Some(heard));
                    }
                }
                None if left <= POLL => return Ok(None),
                None => {}
            }
        }
        Err(Forfeit::Quit)
    }
}

/// What is played for a bot whose answer is right under the rules that it assumes, but not here.
///
/// Kicks and spins differ a little between rulesets, and a piece may spawn where it would be blocked.
fn substitute(position: &Position, moves: &[Move], choices: &[Placement]) -> Option<Placement> {
    let assumed = Engine::new(&assumed_rules(), Aim::Attack)
        .ok()?
        .choices(position);
    if assumed.is_empty() {
        return choices.iter().copied().min_by_key(|one| one.cells()[0].y);
    }
    let mut fair = moves.iter().filter(|play| play.among(&assumed).is_some());
    fair.find_map(|play| play.nearest(choices))
}

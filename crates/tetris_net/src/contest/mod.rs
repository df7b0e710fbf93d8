//! A match, as one peer has it.

mod follower;
mod journal;
mod own;
mod pace;
mod referee;

use iroh::SecretKey;
use tetris_logic::{Command, Contender, Ending, Event, Game, Handling, Round, Scores};
use tetris_search::bot::Aim;
use tetris_search::driver::{Driver, Level};

use crate::lobby::MemberId;
use crate::log::{Chunk, MatchId, Signed};
use crate::wire::Setup;
use follower::Follower;
use own::OwnBoard;
use pace::Pace;
use referee::Referee;
pub use referee::Seat;

/// The most ticks that a board makes up in one step, beyond the time that has passed.
const CATCH_UP_TICKS: u32 = 5000;

/// Who plays from this machine.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub member: MemberId,
    pub key: SecretKey,
    pub handling: Handling,
    pub bot: Option<Level>,
    /// Whether bots think between ticks, and not on threads of their own.
    pub waits_for_bots: bool,
}

/// A match in a room: its seats, its score, and every board of the present round.
pub struct Contest {
    referee: Referee,
    entrant: Entrant,
    views: Vec<View>,
    paces: Vec<Pace>,
    /// The room's time at tick 0 of this round.
    began_at: u64,
    pub(crate) is_catching_up: bool,
}

/// What is shown in a seat.
enum View {
    Own(Box<OwnBoard>),
    Followed(Box<Follower>),
    /// It was stopped from outside, later than the tick at which it won or forfeited.
    Stopped(Box<Game>),
}

impl Contest {
    /// None if the setup is past a limit.
    pub(crate) fn new(setup: &Setup, entrant: Entrant) -> Option<Self> {
        let mut contest = Self {
            referee: Referee::new(setup)?,
            entrant,
            views: Vec::new(),
            paces: Vec::new(),
            began_at: 0,
            is_catching_up: false,
        };
        contest.set_boards(setup.begins_at);
        Some(contest)
    }

    /// The host's seat, then the guests', then the bots'.
    pub fn seats(&self) -> &[Seat] {
        &self.referee.seats
    }

    /// The seat of the player at this machine, unless they are watching.
    pub fn own_seat(&self) -> Option<usize> {
        let is_own = |seat: &Seat| seat.member == self.entrant.member && seat.bot.is_none();
        self.seats().iter().position(is_own)
    }

    /// The board to draw: live if it is run here, and otherwise a little behind its log.
    pub fn game(&self, seat: usize) -> &Game {
        match &self.views[seat] {
            View::Own(board) => board.game(),
            View::Followed(follower) => follower.game(),
            View::Stopped(game) => game,
        }
    }

    /// Where a seat's next attack goes. Each goes to the next opponent in turn.
    pub fn target(&self, seat: usize) -> Option<usize> {
        let contender = match &self.views[seat] {
            View::Own(board) => &board.contender,
            _ => &self.referee.melee.contenders()[seat],
        };
        contender.target().filter(|_| self.referee.is_playing(seat))
    }

    /// A seat's place in this round, from 1, once it is out or has won.
    pub fn place(&self, seat: usize) -> Option<usize> {
        self.referee.melee.place(seat)
    }

    /// The round on show, from 0.
    pub fn round(&self) -> usize {
        self.referee.round
    }

    /// Whether that round has ended. The next one begins by itself.
    pub fn round_is_over(&self) -> bool {
        !self.referee.is_in_round()
    }

    /// The score, which names the winner.
    pub fn scores(&self) -> &Scores {
        &self.referee.scores
    }

    /// Whether it is decided, or was cut short with no winner.
    pub fn is_over(&self) -> bool {
        self.referee.is_over
    }

    /// Whether a spectator who came late is still reading what went before.
    pub fn is_catching_up(&self) -> bool {
        self.is_catching_up
    }

    /// Every round so far, by seat, as far as the logs have come.
    pub fn rounds(&self) -> Vec<Round> {
        let unfinished = (self.referee.is_in_round()).then(|| self.referee.melee.round());
        let ended = self.referee.rounds.iter().cloned();
        ended.chain(unfinished).collect()
    }

    /// Whether a bot plays in place of the player at this machine.
    pub fn is_left_to_a_bot(&self) -> bool {
        self.entrant.bot.is_some()
    }

    fn id(&self) -> &MatchId {
        &self.referee.id
    }

    fn set_boards(&mut self, began_at: u64) {
        let seats = self.seats().len();
        self.views = (0..seats).map(|seat| self.new_view(seat)).collect();
        self.paces = vec![Pace::default(); seats];
        self.began_at = began_at;
        self.send(Command::Handling(self.entrant.handling));
    }

    fn new_view(&self, seat: usize) -> View {
        let (referee, entrant) = (&self.referee, &self.entrant);
        let Seat { member, bot, .. } = referee.seats[seat];
        let runs_bot = member == entrant.member && member == MemberId::HOST;
        if !referee.is_playing(seat) || !(runs_bot || self.own_seat() == Some(seat)) {
            let log = referee.melee.contenders()[seat].board().recording();
            return View::Followed(Box::new(Follower::new(log)));
        }
        let driver = match entrant.waits_for_bots {
            true => Driver::seeded_blocking,
            false => Driver::seeded,
        };
        let (rules, level) = (referee.start.rules(), bot.or(entrant.bot));
        let bot = level.and_then(|level| driver(rules, level, Aim::Attack, seat as u64).ok());
        let contender = Contender::new(referee.start.clone(), seat, referee.seats.len());
        View::Own(Box::new(OwnBoard::new(contender, referee.round, bot)))
    }

    /// Queues a command for the player's board. A change of handling lasts into later rounds.
    pub(crate) fn send(&mut self, command: Command) {
        if let Command::Handling(handling) = command {
            self.entrant.handling = handling;
        }
        if let Some(View::Own(board)) = self.own_seat().map(|seat| &mut self.views[seat]) {
            board.send(command);
        }
    }

    /// Runs this machine's boards up to the room's time, and returns what they add to their logs.
    pub(crate) fn play(
        &mut self,
        now: u64,
        ms: u32,
        report: &mut dyn FnMut(usize, u32, Event),
    ) -> Vec<Signed> {
        let elapsed = u32::try_from(now.saturating_sub(self.began_at)).unwrap_or(u32::MAX);
        let mut chunks = Vec::new();
        for (seat, view) in self.views.iter_mut().enumerate() {
            let (View::Own(board), true) = (view, self.referee.is_playing(seat)) else {
                continue;
            };
            let ticks = board.game().ticks();
            for tick in ticks..elapsed.min(ticks.saturating_add(ms).saturating_add(CATCH_UP_TICKS))
            {
                if board.game().over().is_some() {
                    break;
                }
                chunks.extend(board.tick(&self.referee.melee, |event| report(seat, tick, event)));
            }
        }
        let sign = |chunk: Chunk| chunk.sign(self.id(), &self.entrant.key);
        chunks.into_iter().map(sign).collect()
    }

    /// The last of the player's log, as they leave.
    pub(crate) fn last_chunk(&mut self) -> Option<Signed> {
        let seat = self.own_seat()?;
        let View::Own(board) = &mut self.views[seat] else {
            return None;
        };
        Some(board.end_chunk_early()?.sign(self.id(), &self.entrant.key))
    }

    /// Moves the others' boards on, and stops any board that has won or forfeited.
    pub(crate) fn show(&mut self, ms: u32, report: &mut dyn FnMut(usize, u32, Event)) {
        let melee = &self.referee.melee;
        let winner = self.round_is_over().then(|| melee.winner()).flatten();
        for (seat, contender) in melee.contenders().iter().enumerate() {
            let (logged, shown) = (contender.board(), self.game(seat));
            let ending = match &self.views[seat] {
                View::Stopped(_) => None,
                _ if winner == Some(seat) => Some(Ending::Goal),
                View::Own(_) if shown.over().is_none() => logged.over(),
                _ => None,
            };
            if let Some(ending) = ending {
                let tick = shown.ticks();
                let mut game = shown.clone();
                if game.over().is_some() {
                    // It fell only after it had won, so it goes back to that moment.
                    let round = &self.referee.rounds[self.referee.round];
                    game = round.recordings[seat].play(|_, _| ());
                    report(seat, tick, Event::Rearranged);
                    report(seat, tick, Event::Over(ending));
                }
                game.end(ending, |event| report(seat, tick, event));
                self.views[seat] = View::Stopped(Box::new(game));
            } else if let View::Followed(follower) = &mut self.views[seat] {
                follower.advance(logged.recording(), ms, |tick, event| {
                    report(seat, tick, event)
                });
            }
        }
    }
}

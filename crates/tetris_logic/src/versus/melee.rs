//! A round between boards that do not share a clock.

use std::ops::RangeInclusive;

use super::{Attack, Contender, Notice, Round};
use crate::{Arrival, Command, Ending, Event, Start};

/// One round between two to eight boards, each of which is run at its own pace.
///
/// A board says when each [`Notice`] reached it, and all else follows from the commands: what it
/// sends, to whom, and what cancels on the way. So the order in which the boards are run changes
/// nothing. The board that ends in the latest tick takes the round, unless it ends by forfeit.
///
/// ```
/// use tetris_logic::{Command, Melee, Mode, Move, Ruleset, Start};
///
/// let mut melee = Melee::new(&Start::new(Ruleset::default(), Mode::versus(1), 7), 2);
/// while melee.contenders()[1].board().over().is_none() {
///     melee.send(1, Command::Step(Move::Drop));
///     melee.tick(1, None, |_| ());
/// }
/// assert!(!melee.is_decided(), "the other board may yet prove to have ended sooner");
/// while !melee.is_decided() {
///     melee.tick(0, None, |_| ());
/// }
/// assert_eq!(melee.winner(), Some(0));
/// ```
#[derive(Clone, Debug)]
pub struct Melee {
    contenders: Vec<Contender>,
    /// By the seat that sent them, and then by their target.
    attacks: Vec<Vec<Vec<Attack>>>,
}

impl Melee {
    /// How many boards it can have.
    pub const SEATS: RangeInclusive<usize> = 2..=8;

    /// Before the first tick of every board.
    pub fn new(start: &Start, seats: usize) -> Self {
        let contender = |seat| Contender::new(start.clone(), seat, seats);
        Self {
            contenders: (0..seats).map(contender).collect(),
            attacks: vec![vec![Vec::new(); seats]; seats],
        }
    }

    /// The boards, by seat.
    pub fn contenders(&self) -> &[Contender] {
        &self.contenders
    }

    /// The next thing that a board can learn of a seat. It cannot learn of a tick that it has not
    /// passed itself. `to` may be a copy of one of these boards that has run further.
    pub fn notice(&self, from: usize, to: &Contender) -> Option<Notice> {
        let number = to.attacks_heard(from)? as usize;
        let attack = self.attacks[from][to.seat()].get(number).copied();
        let tick = match attack {
            Some(attack) => attack.tick,
            None => self.end(from)?.saturating_sub(1),
        };
        (tick < to.board().ticks()).then_some(Notice { from, tick, attack })
    }

    /// The oldest of all the notices that a board can learn of now.
    pub fn next_notice(&self, to: &Contender) -> Option<Notice> {
        let notices = (0..self.contenders.len()).filter_map(|from| self.notice(from, to));
        notices.min_by_key(|notice| notice.tick)
    }

    /// Queues a command for a board's next tick.
    pub fn send(&mut self, seat: usize, command: Command) {
        self.contenders[seat].send(command);
    }

    /// Runs a tick of one board, as [`Contender::tick`] does.
    pub fn tick(
        &mut self,
        seat: usize,
        notice: Option<Notice>,
        report: impl FnMut(Event),
    ) -> Option<Attack> {
        let attack = self.contenders[seat].tick(notice, report)?;
        self.attacks[seat][attack.to].push(attack);
        Some(attack)
    }

    /// Ends a board in its next tick, unless it has ended.
    pub fn forfeit(&mut self, seat: usize) {
        if let Some(attack) = self.contenders[seat].forfeit() {
            self.attacks[seat][attack.to].push(attack);
        }
    }

    /// The ticks that a board lasted, if it has ended.
    fn end(&self, seat: usize) -> Option<u32> {
        let board = self.contenders[seat].board();
        board.over().map(|_| board.ticks())
    }

    /// The board that is known to outlast all the others, unless it forfeited.
    pub fn winner(&self) -> Option<usize> {
        let seats = 0..self.contenders.len();
        let outlasts = |seat: usize, other| {
            let board = self.contenders[seat].board();
            let survived = board.ticks().saturating_sub(board.over().is_some().into());
            self.end(other).is_some_and(|end| end <= survived)
        };
        let wins =
            |seat: &usize| (seats.clone()).all(|other| other == *seat || outlasts(*seat, other));
        let stayed = |seat: &usize| self.contenders[*seat].board().over() != Some(Ending::Forfeit);
        seats.clone().find(wins).filter(stayed)
    }

    /// Whether it has a winner, or is drawn: the last boards ended in one tick, or the very last
    /// forfeited.
    pub fn is_decided(&self) -> bool {
        (0..self.contenders.len()).all(|seat| self.end(seat).is_some()) || self.winner().is_some()
    }

    /// A board's place from 1, once it has ended or won. It can rise until the round is decided.
    pub fn place(&self, seat: usize) -> Option<usize> {
        if self.winner() == Some(seat) {
            return Some(1);
        }
        let end = self.end(seat)?;
        let lasts = |other: &usize| self.end(*other).is_none_or(|other| other >= end);
        // First place is the winner's alone, even if a board that forfeited lasted longest.
        Some((0..self.contenders.len()).filter(lasts).count().max(2))
    }

    /// The round so far. The winner's game is cut at the tick in which the last other board ended.
    pub fn round(&self) -> Round {
        let boards = self.contenders.iter().map(Contender::board);
        let recordings: Vec<_> = boards
            .clone()
            .map(|board| board.recording().clone())
            .collect();
        let mut round = Round::new(
            recordings,
            Vec::from_iter(boards.map(|board| board.summary())),
        );
        round.heard = (self.contenders.iter().map(|one| one.heard.clone())).collect();
        if let Some(winner) = self.winner() {
            let others = (0..self.contenders.len()).filter(|seat| *seat != winner);
            let ticks = others.filter_map(|seat| self.end(seat)).max().unwrap_or(0);
            let recording = &mut round.recordings[winner];
            recording.truncate(ticks);
            recording.push_arrival(ticks.saturating_sub(1), Arrival::Win);
            round.heard[winner].retain(|(tick, _)| *tick < ticks);
            round.summaries[winner] = recording.play(|_, _| ()).summary();
        }
        round
    }

    /// Plays a round again from its commands and its notices alone, so that every attack is worked
    /// out afresh. It gives up at a notice of something that never happened, or when `goes_on`,
    /// which sees each event, says so.
    pub fn play_again(round: &Round, mut goes_on: impl FnMut(Event) -> bool) -> Option<Self> {
        let recordings = &round.recordings;
        if !Self::SEATS.contains(&recordings.len()) || round.heard.len() != recordings.len() {
            return None;
        }
        let mut melee = Self::new(recordings[0].start(), recordings.len());
        let mut commands: Vec<_> = recordings
            .iter()
            .map(|one| one.commands().iter().peekable())
            .collect();
        let mut heard: Vec<_> = round
            .heard
            .iter()
            .map(|one| one.iter().peekable())
            .collect();
        let mut is_going = true;
        for now in 0..recordings.iter().map(|one| one.ticks()).max()? {
            for (seat, recording) in recordings.iter().enumerate() {
                if now >= recording.ticks() {
                    continue;
                }
                while let Some((_, command)) = commands[seat].next_if(|(tick, _)| *tick <= now) {
                    melee.send(seat, command.clone());
                }
                let notice = match heard[seat].next_if(|(tick, _)| *tick <= now) {
                    Some((_, from)) => Some(melee.notice((*from).into(), &melee.contenders[seat])?),
                    None => None,
                };
                if recording.arrivals().last() == Some(&(now, Arrival::Forfeit)) {
                    melee.forfeit(seat);
                } else {
                    melee.tick(seat, notice, |event| is_going &= goes_on(event));
                }
            }
            if !is_going {
                return None;
            }
        }
        Some(melee)
    }
}

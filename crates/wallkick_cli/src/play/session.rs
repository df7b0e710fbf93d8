//! One game being played: keys and time go in, and its recording comes out.

use crossterm::event::KeyEventKind;
use tetris_logic::{Command, Game, Key, Recording, Start};
use tetris_profile::Played;
use tetris_search::Finesse;

use super::held::Held;
use super::widgets::Effects;

#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub effects: Effects,
    /// The presses so far beyond the fewest that would have placed the same pieces.
    pub wasted: u32,
    recording: Recording,
    held: Held,
    /// Whether the coming millisecond has been run early, to answer a key at once.
    ahead: bool,
}

impl Session {
    pub fn new(start: Start) -> Self {
        Self::resume(Game::new(&start), Recording::new(start))
    }

    /// Goes on from the end of a recording, which has led to `game`.
    pub fn resume(game: Game, recording: Recording) -> Self {
        Self {
            game,
            recording,
            effects: Effects::default(),
            wasted: 0,
            held: Held::default(),
            ahead: false,
        }
    }

    pub fn send(&mut self, command: Command) {
        self.recording.send(&mut self.game, command);
        if !self.ahead {
            self.advance(1);
            self.ahead = true;
        }
    }

    /// For a terminal that reports releases. The game does its own repeating.
    pub fn hold(&mut self, name: &str, key: Key, kind: KeyEventKind) {
        if let Some(command) = self.held.change(name, key, kind) {
            self.send(command);
        }
    }

    /// No time passes, and the releases are the first thing that the next tick reads.
    pub fn release_all(&mut self) {
        for release in self.held.release_all(&self.game) {
            self.recording.send(&mut self.game, release);
        }
    }

    pub fn advance(&mut self, mut ms: u32) {
        if ms > 0 && std::mem::take(&mut self.ahead) {
            ms -= 1;
        }
        self.effects.advance(ms);
        for _ in 0..ms {
            self.tick();
        }
    }

    /// [`Game::tick`] phase by phase, since a piece can be judged only before its rows clear.
    fn tick(&mut self) {
        let (time_ms, game) = (self.game.time_ms().saturating_add(1), &mut self.game);
        let mut report = |event| self.effects.see(event, time_ms);
        game.input(&mut report);
        game.gravity(&mut report);
        game.lock(&mut report);
        self.wasted += Finesse::of(game).map_or(0, |finesse| finesse.wasted());
        game.clear(&mut report);
        game.score(&mut report);
        game.garbage(&mut report);
        game.goal(&mut report);
        game.spawn(&mut report);
        game.advance_clock();
    }

    /// The milliseconds until the game or its effects change by themselves, or else `limit`.
    pub fn due(&self, limit: u32) -> u32 {
        let limit = self.effects.due().map_or(limit, |due| due.min(limit));
        let mut future = self.game.clone();
        let first = (1..limit).find(|_| {
            let mut happened = false;
            future.tick(|_| happened = true);
            happened
        });
        first.unwrap_or(limit) + u32::from(self.ahead)
    }

    pub fn played(&self) -> Played {
        Played::new(self.recording.clone(), self.game.summary())
    }
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};
    use tetris_logic::{Mode, Move, Piece, Ruleset};

    use super::*;

    fn session() -> Session {
        Session::new(Start::new(Ruleset::default(), Mode::zen(), 1))
    }

    #[test]
    fn an_action_stays_held_until_its_last_key_is_released() {
        let mut session = session();
        session.hold("arrowleft", Key::Left, Press);
        session.hold("keyj", Key::Left, Press);
        session.hold("arrowleft", Key::Left, Release);
        session.advance(5);
        assert!(session.game.is_down(Key::Left));
        session.hold("keyj", Key::Left, Release);
        assert!(!session.game.is_down(Key::Left));
    }

    #[test]
    fn a_key_acts_at_once_and_the_clock_gains_nothing_by_it() {
        let mut session = session();
        let before = session.game.active_cells();
        session.hold("arrowleft", Key::Left, Press);
        assert_ne!(session.game.active_cells(), before);
        session.hold("arrowleft", Key::Left, Release);
        session.advance(10);
        assert_eq!(session.game.ticks(), 10);
    }

    #[test]
    fn a_piece_that_clears_a_row_is_judged_and_the_game_is_that_of_plain_ticks() {
        let start = Start::new(Ruleset::default(), Mode::marathon(), 1).with_queue([Piece::I]);
        let start = start.with_board(&["XXX....XXX"]).unwrap();
        let (mut session, mut plain) = (Session::new(start.clone()), Game::new(&start));
        for step in [Move::Left, Move::Right, Move::Drop] {
            session.advance(500);
            session.send(Command::Step(step));
            (plain.ticks()..session.game.ticks() - 1).for_each(|_| plain.tick(|_| ()));
            plain.push(Command::Step(step));
            plain.tick(|_| ());
        }
        assert_eq!((session.game.tally().lines, session.wasted), (1, 2));
        assert_eq!(session.game.summary(), plain.summary());
    }

    #[test]
    fn the_next_fall_is_due_on_its_very_tick() {
        let mut session = session();
        let (before, due) = (session.game.active_cells(), session.due(5000));
        session.advance(due - 1);
        assert_eq!(session.game.active_cells(), before);
        session.advance(1);
        assert_ne!(session.game.active_cells(), before);
    }
}

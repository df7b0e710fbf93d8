//! A [`Play`] as a terminal drives it: a key is answered at once, and in between it sleeps.

use crossterm::event::KeyEventKind;
use tetris_logic::{Command, Event, Game, Key, Start};
use tetris_profile::{Action, Opponent};
use tetris_session::{GameRequest, Pause, Phrase, Play, text};

use crate::tui::context::Context;
use crate::tui::keyboard::{Held, Stroke};
use crate::tui::widgets::{Effects, Race, clock_due};

/// The bot's next key cannot be foreseen, so a match is looked at this often.
const MATCH_FRAME_MS: u32 = 10;
/// Each number of a countdown is shown for this long.
const COUNT_MS: u32 = Start::COUNTDOWN_MS / 3;

pub struct Session {
    pub play: Play,
    pub effects: [Effects; 2],
    pub race: Race,
    /// Set when a piece spawns or the board is rearranged, for the screen to clear.
    pub is_new_position: bool,
    held: Held,
    /// Whether the coming millisecond has been run early, to answer a key at once.
    is_ahead: bool,
    /// Whether a command came after that, and so waits for the next millisecond.
    is_behind: bool,
}

impl Session {
    pub fn start(context: &mut Context, request: GameRequest) -> Result<Self, Phrase> {
        let record_to = context.record_to.clone();
        let (play, warning) = Play::start(request, &context.saver, &context.settings, record_to)?;
        if (play.rounds()).is_some_and(|rounds| *rounds.opponent() == Opponent::Player) {
            return Err(text!("term-two-players"));
        }
        context.warn(warning);
        let mut session = Self {
            play,
            effects: Default::default(),
            race: Race::default(),
            is_new_position: true,
            held: Held::default(),
            is_ahead: false,
            is_behind: false,
        };
        session.carry_directions(context);
        Ok(session)
    }

    /// The player's board.
    pub fn game(&self) -> &Game {
        &self.play.boards()[0]
    }

    fn is_running(&self) -> bool {
        self.play.pause_state() == Pause::Running
    }

    /// Where releases are reported the game does its own repeating. Elsewhere each press is a step.
    pub fn press(&mut self, context: &Context, stroke: &Stroke, key: Key) {
        let command = match context.keyboard.has_releases() {
            true => self.held.change(&stroke.name, key, stroke.kind),
            false => Some(Command::Step(key.tap())),
        };
        if let Some(command) = command {
            self.send(context, command);
        }
    }

    pub fn send(&mut self, context: &Context, command: Command) {
        self.play.send(command);
        self.answer(context);
    }

    /// Runs the tick that reads the commands sent so far, without waiting for its time to come.
    pub fn answer(&mut self, context: &Context) {
        if self.is_ahead {
            self.is_behind = true;
        } else if self.is_running() {
            self.advance(context, 1);
            self.is_ahead = true;
        }
    }

    pub fn pause(&mut self, context: &Context) {
        self.play.pause(&context.settings);
    }

    pub fn resume(&mut self, context: &Context) {
        self.held = Held::default();
        self.play.resume(&context.settings);
    }

    /// Lets go of every key, for when their releases will go unseen.
    pub fn release_keys(&mut self) {
        self.held = Held::default();
        self.play.board_mut().release_keys();
    }

    /// Presses the directions that are already down, so that they charge from now.
    fn carry_directions(&mut self, context: &Context) {
        self.held = Held::default();
        for name in context.keyboard.down() {
            let keys = context.settings.keys.actions(name).filter_map(Action::key);
            for key in keys.filter(|key| matches!(key, Key::Left | Key::Right)) {
                let press = self.held.change(name, key, KeyEventKind::Press);
                press.into_iter().for_each(|press| self.play.send(press));
            }
        }
    }

    pub fn advance(&mut self, context: &Context, mut ms: u32) {
        if ms > 0 && std::mem::take(&mut self.is_ahead) {
            ms -= 1;
        }
        if ms == 0 {
            return;
        }
        self.effects
            .iter_mut()
            .for_each(|effects| effects.advance(ms));
        let (was_running, mut has_cleared) = (self.is_running(), false);
        let is_new_round = self.play.advance(ms, &context.settings, |side, event| {
            has_cleared |= matches!(event, Event::RowCleared { .. });
            self.is_new_position |= matches!(event, Event::Spawned { .. } | Event::Rearranged);
            self.effects[side].see(event);
        });
        self.is_behind = false;
        if has_cleared {
            self.race.last_clear_ms = Some(self.game().time_ms());
        }
        if is_new_round {
            self.effects = Default::default();
        }
        if is_new_round || (self.is_running() && !was_running) {
            self.carry_directions(context);
        }
    }

    /// The milliseconds until anything on screen changes by itself, unless it is paused.
    pub fn due(&self) -> Option<u32> {
        let next_count = |left: u32| (left - 1) % COUNT_MS + 1;
        let ms = match (self.play.pause_state(), self.game().countdown_ms()) {
            (Pause::Paused, _) => return None,
            (Pause::Resuming(left), _) => next_count(left),
            _ if self.is_behind => 1,
            _ if self.play.rounds().is_some() => MATCH_FRAME_MS,
            (_, left @ 1..) => self.next_event(next_count(left)),
            _ => self.next_event(clock_due(self.game())),
        };
        Some(ms + u32::from(self.is_ahead))
    }

    /// The milliseconds until the game or its effects change by themselves, or else `limit`.
    fn next_event(&self, limit: u32) -> u32 {
        let limit = self.effects[0].due().map_or(limit, |due| due.min(limit));
        let mut future = self.game().clone();
        let first = (1..limit).find(|_| {
            let mut happened = false;
            future.tick(|_| happened = true);
            happened
        });
        first.unwrap_or(limit)
    }
}

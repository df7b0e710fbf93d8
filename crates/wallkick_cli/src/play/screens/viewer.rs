//! Watching a replay.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};
use tetris_logic::{Playback, Timeline};
use tetris_profile::{Error, Replay, figures};

use super::playing::Origin;
use super::rounds::Rounds;
use super::{Next, Playing, Screen};
use crate::play::context::Context;
use crate::play::keyboard::Stroke;
use crate::play::session::Session;
use crate::play::widgets::{Arena, Board, Effects, Stage, key_line, put, rows, wrapped};

/// Speeds, in quarters.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const JUMP_MS: u32 = 5000;
const FRAME_MS: u32 = 16;
/// What stands between Space and the keys that leave.
const KEYS: [(&str, &str); 7] = [
    ("Left", "back 5 s"),
    ("Right", "ahead 5 s"),
    (", .", "by piece"),
    ("Up", "faster"),
    ("Down", "slower"),
    ("Home", "start"),
    ("End", "end"),
];

pub struct Viewer {
    timeline: Timeline,
    playback: Playback,
    effects: Effects,
    rounds: Option<Rounds>,
    needs_mods: bool,
    paused: bool,
    speed: usize,
    /// Quarters of a tick that are yet to be played.
    quarters: u32,
}

impl Viewer {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::new(&Replay::read(path)?)
    }

    pub fn new(replay: &Replay) -> Result<Self, Error> {
        let timeline = replay.timeline()?;
        let versus = replay.versus.clone().filter(|_| !replay.needs_mods);
        Ok(Self {
            playback: timeline.seek(0),
            timeline,
            effects: Effects::default(),
            rounds: versus.map(Rounds::new).transpose()?,
            needs_mods: replay.needs_mods,
            paused: false,
            speed: 2,
            quarters: 0,
        })
    }

    /// Opens the viewer, or says why there is none.
    pub fn show(context: &mut Context, viewer: Result<Self, Error>) -> Next {
        let viewer = viewer.map_err(|error| context.report([error]));
        viewer.map_or(Next::Stay, |viewer| Next::Open(Box::new(viewer)))
    }

    fn now(&self) -> u32 {
        self.playback.game().ticks()
    }

    fn has_ended(&self) -> bool {
        self.now() >= self.timeline.ticks()
    }

    fn seek(&mut self, ticks: u32) {
        self.playback = self.timeline.seek(ticks);
        self.effects = Effects::default();
        if let Some(rounds) = &mut self.rounds {
            rounds.seek(ticks);
        }
    }

    /// From the beginning again, or in a match from that of the next round.
    fn start_over(&mut self) {
        if let Some(rounds) = &mut self.rounds {
            self.timeline = rounds.turn();
        }
        self.seek(0);
        self.paused = false;
    }

    fn draw_controls(&self, context: &Context, buffer: &mut Buffer, status: Rect, area: Rect) {
        let theme = &context.theme;
        let (state, space) = match self.paused {
            _ if self.has_ended() && self.rounds.is_some() => ("ended", "next round"),
            _ if self.has_ended() => ("ended", "restart"),
            true => ("paused", "play"),
            false => ("playing", "pause"),
        };
        let last = match self.rounds {
            Some(_) => Some(("Tab", "next round")),
            None => self.can_take_over().then_some(("T", "take over")),
        };
        let keys = [("Space", space)].into_iter().chain(KEYS).chain(last);
        for (row, (key, does)) in (0..).zip(keys.chain([("Esc", "leave")])) {
            put(buffer, area, row, key_line(theme, key, does));
        }
        let speed = f64::from(SPEEDS[self.speed]) / 4.0;
        let (state, speed) = (format!("Replay {state}"), format!("Speed {speed}×"));
        put(buffer, status, 0, Line::styled(state, theme.gold));
        put(buffer, status, 1, Line::styled(speed, theme.dim));
    }

    fn can_take_over(&self) -> bool {
        let game = self.playback.game();
        game.over().is_none() && game.mode().rounds().is_none()
    }

    fn take_over(&mut self, context: &mut Context) -> Next {
        let mut recording = self.timeline.recording().clone();
        recording.truncate(self.now());
        let mut session = Session::resume(self.playback.game().clone(), recording);
        session.release_all();
        self.paused = true;
        let origin = Origin::TakenOver(Box::new(session));
        Next::Open(Box::new(Playing::from(context, origin)))
    }
}

impl Screen for Viewer {
    fn needs(&self) -> Size {
        let rules = self.playback.game().rules();
        match self.rounds {
            Some(_) => Arena::needs(rules),
            None => Stage::needs(rules),
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, look) = (&context.theme, &context.settings.look);
        let (game, effects) = (self.playback.game(), &self.effects);
        let board = Board {
            game,
            effects,
            theme,
            look,
        };
        if let Some(rounds) = &self.rounds {
            let arena = rounds.draw(buffer, board);
            return self.draw_controls(context, buffer, arena.status, arena.keys);
        }
        let stage = Stage::new(game.rules(), buffer.area);
        stage.draw(buffer, board, None, None);
        self.draw_controls(context, buffer, stage.status, stage.keys);

        let (width, length) = (usize::from(stage.notes.width), self.timeline.ticks());
        let done = (width as u64 * u64::from(self.now()) / u64::from(length.max(1))) as usize;
        let bar = [
            Span::styled("━".repeat(done), theme.accent),
            Span::styled("─".repeat(width.saturating_sub(done)), theme.border),
        ];
        put(buffer, stage.notes, 1, Line::from_iter(bar));
        let length = length.saturating_sub(self.timeline.recording().start().countdown_ms());
        let [now, length] = [game.time_ms(), length].map(figures::short_clock);
        let mods = if self.needs_mods {
            "\nIt was played with mods, so it differs."
        } else {
            ""
        };
        let text = Text::styled(format!("{now} of {length}{mods}"), theme.dim);
        wrapped(buffer, rows(stage.notes, 2, 3), text);
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let now = self.now();
        match stroke.in_menu() {
            "escape" | "keyq" => return Next::Back,
            "keyt" if self.can_take_over() => {
                return self.take_over(context);
            }
            "tab" if self.rounds.is_some() => self.start_over(),
            "space" if self.has_ended() => self.start_over(),
            "space" | "keyp" => self.paused = !self.paused,
            "arrowleft" => self.seek(now.saturating_sub(JUMP_MS)),
            "arrowright" => self.seek(now.saturating_add(JUMP_MS)),
            "arrowup" => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            "arrowdown" => self.speed = self.speed.saturating_sub(1),
            "home" => self.seek(0),
            "end" => self.seek(self.timeline.ticks()),
            "comma" => {
                self.seek(self.timeline.previous_piece(now));
                self.paused = true;
            }
            "period" => {
                self.seek(self.timeline.next_piece(now));
                self.paused = true;
            }
            _ => {}
        }
        Next::Stay
    }

    fn due(&self) -> Option<u32> {
        let plays = !self.paused && !self.has_ended();
        plays.then_some(FRAME_MS).or(self.effects.due())
    }

    fn advance(&mut self, _: &mut Context, ms: u32) -> Next {
        self.effects.advance(ms);
        if !self.paused {
            self.quarters += ms * SPEEDS[self.speed];
            let until = self.now().saturating_add(self.quarters / 4);
            self.quarters %= 4;
            let recording = self.timeline.recording();
            let countdown = recording.start().countdown_ms();
            self.playback.run_to(recording, until, |tick, event| {
                self.effects
                    .see(event, (tick + 1).saturating_sub(countdown));
            });
        }
        if let Some(rounds) = &mut self.rounds {
            rounds.advance(ms, self.playback.game().ticks());
        }
        Next::Stay
    }

    fn interrupt(&mut self) {
        self.paused = true;
    }
}

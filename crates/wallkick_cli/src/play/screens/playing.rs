//! A game in play.

use std::cell::{Cell, RefCell};

use crossterm::event::KeyEventKind;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Text;
use tetris_logic::{Command, Edit};
use tetris_profile::{Action, Choice, Kept, Record};

use super::help::draw_keys;
use super::outcome::Outcome;
use super::pause::{PAUSE_MENU, draw_pause};
use super::settings::Options;
use super::{NO_RELEASES, Next, Screen, moved};
use crate::play::context::Context;
use crate::play::keyboard::Stroke;
use crate::play::session::Session;
use crate::play::widgets::{Board, Shown, Stage, Surround, clock_due, wrapped};

/// What a retry goes back to.
#[derive(Clone)]
pub enum Origin {
    Chosen(Choice),
    TakenOver(Box<Session>),
}

pub struct Playing {
    session: Session,
    origin: Origin,
    best: Option<Record>,
    /// The cursor of the pause menu, while that is open.
    paused: Option<usize>,
    is_kept: bool,
    /// What the last whole frame showed around the well.
    drawn: Cell<Option<(Surround, Option<bool>)>>,
    well: RefCell<Option<Shown>>,
}

impl Playing {
    pub fn start(context: &mut Context, choice: Choice) -> Self {
        Self::from(context, Origin::Chosen(choice))
    }

    pub fn from(context: &mut Context, origin: Origin) -> Self {
        let (session, best, paused) = match &origin {
            Origin::TakenOver(session) => (Session::clone(session), None, Some(0)),
            Origin::Chosen(choice) => {
                let (start, warning) = context.profile.start(choice, &context.settings);
                context.report(warning);
                let mut session = Session::new(start);
                for (name, key) in context.held_directions() {
                    session.hold(name, key, KeyEventKind::Press);
                }
                let best = context.records.best(&choice.mode, &choice.rules);
                (session, best.cloned(), None)
            }
        };
        Self {
            session,
            origin,
            best,
            paused,
            is_kept: false,
            drawn: Cell::default(),
            well: RefCell::default(),
        }
    }

    /// A retry, in which Zen begins on an empty matrix.
    pub fn again(context: &mut Context, origin: Origin) -> Self {
        let afresh = match &origin {
            Origin::Chosen(choice) => Origin::Chosen(choice.afresh()),
            taken_over => taken_over.clone(),
        };
        // The seed that it was given must not last into the next retry.
        Self {
            origin,
            ..Self::from(context, afresh)
        }
    }

    /// Without releases, a key held to the wall cannot be told from taps.
    fn wasted(&self, context: &Context) -> Option<u32> {
        context
            .keyboard
            .has_releases()
            .then_some(self.session.wasted)
    }

    fn keep(&mut self, context: &mut Context) -> Kept {
        self.is_kept = true;
        let mut played = self.session.played();
        played.details.taken_over = matches!(self.origin, Origin::TakenOver(_));
        context.keep(played)
    }

    fn retry(&mut self, context: &mut Context) -> Next {
        self.close(context);
        Next::Replace(Box::new(Self::again(context, self.origin.clone())))
    }

    fn resume(&mut self, context: &Context) {
        self.paused = None;
        if self.session.game.handling() != context.settings.handling {
            self.session
                .send(Command::Handling(context.settings.handling));
        }
    }

    fn play(&mut self, context: &Context, stroke: &Stroke, actions: &[Action]) {
        let session = &mut self.session;
        for key in actions.iter().filter_map(|action| action.key()) {
            match context.keyboard.has_releases() {
                true => session.hold(&stroke.name, key, stroke.kind),
                false => session.send(Command::Step(key.tap())),
            }
        }
        let gravity = Edit::Gravity(!session.game.has_gravity());
        match stroke.in_menu() {
            _ if !actions.is_empty() => {}
            "escape" => self.interrupt(),
            _ if !session.game.mode().sandbox => {}
            "keyu" => session.send(Command::Undo),
            "keyy" => session.send(Command::Redo),
            "keyg" => session.send(Command::Edit(Box::new(gravity))),
            _ => {}
        }
    }

    fn board<'a>(&'a self, context: &'a Context) -> Board<'a> {
        Board {
            game: &self.session.game,
            effects: &self.session.effects,
            theme: &context.theme,
            look: &context.settings.look,
        }
    }

    fn surround(&self, context: &Context) -> Option<(Surround, Option<bool>)> {
        let surround = Surround::of(self.board(context)).filter(|_| self.paused.is_none())?;
        Some((surround, context.keyboard.releases))
    }
}

impl Screen for Playing {
    fn needs(&self) -> Size {
        Stage::needs(self.session.game.rules())
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, game) = (&context.theme, &self.session.game);
        let stage = Stage::new(game.rules(), buffer.area);
        self.drawn.set(self.surround(context));
        self.well.replace(self.board(context).shown());
        stage.draw(
            buffer,
            self.board(context),
            self.best.as_ref(),
            self.wasted(context),
        );
        draw_keys(context, game, buffer, stage.keys);
        let fixed = game.rules().fixes_handling();
        let note = match context.keyboard.releases {
            Some(false) if fixed => {
                "These rules fix the handling, which needs the kitty keyboard protocol."
            }
            Some(false) => NO_RELEASES,
            _ if fixed => "These rules fix the handling.",
            _ => "",
        };
        wrapped(
            buffer,
            stage.notes,
            Text::styled(format!("\n{note}"), theme.dim),
        );
        if let Some(cursor) = self.paused {
            draw_pause(context, buffer, stage.well, cursor);
        }
    }

    /// A shift, a turn or a fall changes only the well.
    fn touch_up(&self, context: &Context, buffer: &mut Buffer) -> Option<Vec<Rect>> {
        (self.surround(context)? == self.drawn.get()?).then(|| {
            let well = Stage::new(self.session.game.rules(), buffer.area).well;
            self.board(context)
                .touch_up(buffer, well, &mut self.well.borrow_mut())
        })
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let actions: Vec<_> = context.settings.keys.actions(&stroke.name).collect();
        let pressed = |action| stroke.kind == KeyEventKind::Press && actions.contains(&action);
        let Some(cursor) = self.paused else {
            if pressed(Action::Retry) {
                return self.retry(context);
            } else if pressed(Action::Pause) {
                self.interrupt();
            } else {
                self.play(context, stroke, &actions);
            }
            return self.advance(context, 0);
        };
        match (stroke.in_menu(), PAUSE_MENU[cursor]) {
            ("enter", "Resume") | ("escape", _) => self.resume(context),
            ("enter", "Retry") => return self.retry(context),
            ("enter", "Settings") => return Next::Open(Box::new(Options::new(context))),
            ("enter", _) => return Next::Back,
            _ if pressed(Action::Pause) => self.resume(context),
            _ if pressed(Action::Retry) => return self.retry(context),
            (key, _) => self.paused = Some(moved(cursor, PAUSE_MENU.len(), key)),
        }
        Next::Stay
    }

    fn due(&self) -> Option<u32> {
        let due = || self.session.due(clock_due(&self.session.game));
        self.paused.is_none().then(due)
    }

    fn advance(&mut self, context: &mut Context, ms: u32) -> Next {
        if self.paused.is_none() {
            self.session.advance(ms);
        }
        if self.session.game.over().is_none() {
            return Next::Stay;
        }
        let (kept, game) = (self.keep(context), self.session.game.clone());
        let outcome = Outcome::new(game, kept, self.wasted(context), self.origin.clone());
        Next::Replace(Box::new(outcome))
    }

    fn interrupt(&mut self) {
        self.session.release_all();
        self.paused.get_or_insert(0);
    }

    fn close(&mut self, context: &mut Context) {
        // A game left in its countdown must not replace the one before it in `--record`.
        if !self.is_kept && (self.session.game.time_ms() > 0 || !context.has_kept) {
            self.keep(context);
        }
    }
}

#[cfg(test)]
mod tests;

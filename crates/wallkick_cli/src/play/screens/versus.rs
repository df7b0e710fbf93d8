//! A match in play, its pause menu and its result.

use crossterm::event::KeyEventKind;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Size};
use ratatui::text::{Line, Span, Text};
use tetris_logic::Command;
use tetris_profile::{Action, Choice, Error, Kept, figures};

use super::help::draw_keys;
use super::pause::{PAUSE_MENU, draw_pause};
use super::settings::Options;
use super::{NO_RELEASES, Next, Screen, Viewer, moved};
use crate::play::context::Context;
use crate::play::duel::Duel;
use crate::play::held::Held;
use crate::play::keyboard::Stroke;
use crate::play::widgets::{Arena, Board, centred, choices, panel, put, rows, wrapped};

const RESULT_MENU: [&str; 3] = ["Rematch", "Watch the replay", "Leave"];
const RESULT_PANEL: Size = Size::new(46, 17);
/// The bot's next key cannot be foreseen, so the match is looked at this often.
const FRAME_MS: u32 = 10;

pub struct Versus {
    duel: Duel,
    held: Held,
    /// Whether the player has sent a command that no tick has read yet.
    is_urgent: bool,
    /// The cursor of the pause menu, or of the result, while that is open.
    cursor: Option<usize>,
    kept: Option<Kept>,
}

impl Versus {
    pub fn start(context: &mut Context, choice: Choice) -> Result<Self, Error> {
        let mut screen = Self {
            duel: Duel::new(context, choice)?,
            held: Held::default(),
            is_urgent: false,
            cursor: None,
            kept: None,
        };
        screen.carry_directions(context);
        Ok(screen)
    }

    fn send(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.duel.versus.send(0, command);
            self.is_urgent = true;
        }
    }

    fn carry_directions(&mut self, context: &Context) {
        self.held = Held::default();
        for (name, key) in context.held_directions() {
            let press = self.held.change(name, key, KeyEventKind::Press);
            self.send(press);
        }
    }

    fn follow_handling(&mut self, context: &Context) {
        let handling = context.settings.handling;
        let differs = self.duel.versus.games()[0].handling() != handling;
        self.send(differs.then_some(Command::Handling(handling)));
    }

    fn resume(&mut self, context: &Context) {
        self.cursor = None;
        self.follow_handling(context);
    }

    fn play(&mut self, context: &Context, stroke: &Stroke, actions: &[Action]) {
        for key in actions.iter().filter_map(|action| action.key()) {
            let command = match context.keyboard.has_releases() {
                true => self.held.change(&stroke.name, key, stroke.kind),
                false => Some(Command::Step(key.tap())),
            };
            self.send(command);
        }
    }

    fn keep(&mut self, context: &mut Context) {
        if self.kept.is_none() {
            self.kept = self.duel.played().map(|played| context.keep(played));
        }
    }

    fn retry(&mut self, context: &mut Context) -> Next {
        self.close(context);
        match Self::start(context, self.duel.choice.clone()) {
            Ok(screen) => Next::Replace(Box::new(screen)),
            Err(error) => leave(context, error),
        }
    }

    fn shows_result(&self) -> bool {
        self.duel.versus.standing().is_over() && self.duel.has_rested()
    }

    fn draw_result(&self, context: &Context, buffer: &mut Buffer, cursor: usize) {
        let (theme, choice) = (&context.theme, &self.duel.choice);
        let title = Span::styled(format!("Versus {}", choice.opponent.name()), theme.accent);
        let inside = panel(theme, buffer, centred(buffer.area, RESULT_PANEL), title);
        let inside = inside.inner(Margin::new(1, 0));
        let outcome = figures::outcome(self.duel.versus.standing());
        put(
            buffer,
            inside,
            1,
            Line::styled(outcome, theme.strong).centered(),
        );
        let record = (context
            .records
            .against(&choice.mode, &choice.opponent, &choice.rules))
        .and_then(|group| group.headline());
        put(
            buffer,
            inside,
            2,
            Line::styled(record.unwrap_or_default(), theme.dim).centered(),
        );

        let details = rows(inside, 4, 6);
        let versus = self
            .kept
            .as_ref()
            .and_then(|kept| kept.replay.versus.as_ref());
        if let Some(failure) = &self.duel.failure {
            wrapped(
                buffer,
                details,
                Text::styled(failure.as_str(), theme.danger),
            );
        } else if let Some(versus) = versus {
            let totals = [0, 1].map(|side| versus.totals(side));
            let table = [
                ("", choice.opponent.names()),
                ("Attack", totals.map(|(tally, _)| tally.attack.to_string())),
                (
                    "Attack/min",
                    totals
                        .map(|(tally, ms)| format!("{:.1}", figures::attack_a_minute(&tally, ms))),
                ),
                (
                    "Pieces/s",
                    totals
                        .map(|(tally, ms)| format!("{:.2}", figures::pieces_a_second(&tally, ms))),
                ),
                (
                    "Garbage cleared",
                    totals.map(|(tally, _)| tally.dug.to_string()),
                ),
            ];
            for (row, (label, [own, other])) in (0..).zip(table) {
                let label = Span::styled(format!("{label:<16}"), theme.dim);
                let values = format!("{own:>12} {other:>12.12}");
                put(
                    buffer,
                    details,
                    row,
                    Line::from_iter([label, values.into()]),
                );
            }
        }
        choices(theme, buffer, rows(inside, 11, 3), cursor, &RESULT_MENU);
    }
}

fn leave(context: &mut Context, error: Error) -> Next {
    context.report([error]);
    Next::Back
}

impl Screen for Versus {
    fn needs(&self) -> Size {
        Arena::needs(&self.duel.choice.rules)
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, choice, games) = (&context.theme, &self.duel.choice, self.duel.versus.games());
        let arena = Arena::new(&choice.rules, buffer.area);
        let boards = [0, 1].map(|side| Board {
            game: &games[side],
            effects: &self.duel.effects[side],
            theme,
            look: &context.settings.look,
        });
        arena.draw(
            buffer,
            boards,
            &choice.opponent,
            self.duel.versus.standing(),
        );
        let rules = Line::styled(savefile::printable(choice.rules.name()), theme.dim);
        put(
            buffer,
            arena.status,
            0,
            Line::styled("Versus", theme.accent).right_aligned(),
        );
        put(buffer, arena.status, 1, rules.right_aligned());
        draw_keys(context, &games[0], buffer, arena.keys);
        if games[0].countdown_ms() > 0 && context.keyboard.releases == Some(false) {
            let area = rows(arena.wells[1].inner(Margin::new(2, 0)), 5, 5);
            wrapped(
                buffer,
                area,
                Text::styled(NO_RELEASES, theme.dim).centered(),
            );
        }
        match self.cursor {
            Some(cursor) if self.shows_result() => self.draw_result(context, buffer, cursor),
            Some(cursor) => draw_pause(context, buffer, arena.wells[0], cursor),
            None => {}
        }
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let actions: Vec<_> = context.settings.keys.actions(&stroke.name).collect();
        let pressed = |action| stroke.kind == KeyEventKind::Press && actions.contains(&action);
        let Some(cursor) = self.cursor else {
            if pressed(Action::Retry) {
                return self.retry(context);
            } else if pressed(Action::Pause) || (actions.is_empty() && stroke.in_menu() == "escape")
            {
                self.interrupt();
            } else {
                self.play(context, stroke, &actions);
            }
            return Next::Stay;
        };
        let is_over = self.shows_result();
        let menu: &[&str] = if is_over { &RESULT_MENU } else { &PAUSE_MENU };
        match (stroke.in_menu(), menu[cursor], &self.kept) {
            ("escape", ..) if is_over => return Next::Back,
            ("enter", "Resume", _) | ("escape", ..) => self.resume(context),
            ("enter", "Retry" | "Rematch", _) => return self.retry(context),
            ("enter", "Settings", _) => return Next::Open(Box::new(Options::new(context))),
            ("enter", "Leave", _) => return Next::Back,
            ("enter", _, Some(kept)) => return Viewer::show(context, Viewer::new(&kept.replay)),
            _ if pressed(Action::Pause) && !is_over => self.resume(context),
            _ if pressed(Action::Retry) => return self.retry(context),
            (key, ..) => self.cursor = Some(moved(cursor, menu.len(), key)),
        }
        Next::Stay
    }

    fn due(&self) -> Option<u32> {
        (self.cursor.is_none()).then_some(if self.is_urgent { 1 } else { FRAME_MS })
    }

    fn advance(&mut self, context: &mut Context, ms: u32) -> Next {
        if self.cursor.is_some() || ms == 0 {
            return Next::Stay;
        }
        self.duel.advance(ms);
        self.is_urgent = false;
        if self.duel.versus.standing().is_over() {
            self.keep(context);
            self.cursor = self.duel.has_rested().then_some(0);
        } else if self.duel.has_rested() {
            if let Err(error) = self.duel.next_round(context) {
                return leave(context, error);
            }
            self.follow_handling(context);
            self.carry_directions(context);
        }
        Next::Stay
    }

    fn interrupt(&mut self) {
        let releases = self.held.release_all(&self.duel.versus.games()[0]);
        self.send(releases);
        self.cursor.get_or_insert(0);
    }

    fn close(&mut self, context: &mut Context) {
        let versus = &self.duel.versus;
        // A match left in its first countdown must not replace the game before it in `--record`.
        if versus.standing().rounds() > 0 || versus.games()[0].time_ms() > 0 || !context.has_kept {
            self.keep(context);
        }
    }
}

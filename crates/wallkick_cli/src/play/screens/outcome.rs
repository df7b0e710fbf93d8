//! The result of a game, beside its last position.

use crossterm::event::KeyEventKind;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};
use tetris_logic::{Ending, Game, Goal};
use tetris_profile::{Action, Kept, Record, figures};

use super::playing::Origin;
use super::{Next, Playing, Screen, Viewer, moved};
use crate::play::context::Context;
use crate::play::keyboard::Stroke;
use crate::play::widgets::{
    Board, Effects, Stage, centred, choices, pair, panel, put, rates, rows,
};

const CHOICES: [&str; 3] = ["Play again", "Watch the replay", "Leave"];
const PANEL: Size = Size::new(40, 21);

pub struct Outcome {
    game: Game,
    kept: Kept,
    origin: Origin,
    cursor: usize,
}

impl Outcome {
    pub fn new(game: Game, kept: Kept, origin: Origin) -> Self {
        Self {
            game,
            kept,
            origin,
            cursor: 0,
        }
    }

    fn ending(&self) -> &'static str {
        match (self.game.over(), self.game.mode().goal) {
            (Some(Ending::Goal), Goal::Time(_)) => "Time is up",
            (Some(Ending::Goal), _) => "Finished",
            _ => "Game over",
        }
    }

    fn standing(&self) -> String {
        let before = self.kept.previous_best.as_ref().map(Record::headline);
        let assisted = self
            .kept
            .record
            .as_ref()
            .is_some_and(|record| record.assisted);
        match (self.kept.is_best, before) {
            (true, Some(before)) => format!("New best! It was {before}"),
            (true, None) => "New best!".into(),
            _ if assisted => "Taken over, so it sets no best".into(),
            (false, Some(best)) => format!("Your best is {best}"),
            (false, None) => String::new(),
        }
    }

    fn draw_figures(&self, context: &Context, buffer: &mut Buffer, area: Rect) {
        let (tally, time_ms) = (self.game.tally(), self.game.time_ms());
        let clears = format!("{} / {} / {}", tally.quads, tally.spins, tally.all_clears);
        let counts = [
            ("Time", figures::clock(time_ms)),
            ("Score", figures::grouped(tally.score)),
            ("Lines", figures::grouped(tally.lines)),
            ("Level", tally.level.to_string()),
            ("Pieces", figures::grouped(tally.pieces)),
        ];
        let feats = [
            ("Quads / spins / all clears", clears),
            ("Best combo", tally.best_combo.to_string()),
        ];
        let all = counts.into_iter().chain(rates(tally, time_ms)).chain(feats);
        for (row, (label, value)) in (0..).zip(all) {
            pair(
                buffer,
                area,
                row,
                Span::styled(label, context.theme.dim),
                value.into(),
            );
        }
    }
}

impl Screen for Outcome {
    fn needs(&self) -> Size {
        Stage::needs(self.game.rules())
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (game, theme, look) = (&self.game, &context.theme, &context.settings.look);
        let mut well = Stage::new(game.rules(), buffer.area).well;
        well.x = centred(buffer.area, Size::new(well.width + 2 + PANEL.width, 1)).x;
        let effects = &Effects::default();
        Board {
            game,
            effects,
            theme,
            look,
        }
        .well(buffer, well);

        let top = well.bottom() - 1 - game.rules().visible_rows() as u16;
        let area = Rect::new(well.right() + 2, top, PANEL.width, PANEL.height);
        let title = format!(
            "{}: {}",
            savefile::printable(&game.mode().title),
            self.ending()
        );
        let inside = panel(theme, buffer, area, Span::styled(title, theme.accent));
        let inside = inside.inner(Margin::new(1, 0));
        let headline = self.kept.record.as_ref().map(Record::headline);
        let standing = if self.kept.is_best {
            theme.gold
        } else {
            theme.dim
        };
        let headline = Line::styled(headline.unwrap_or_default(), theme.strong);
        put(buffer, inside, 1, headline.centered());
        put(
            buffer,
            inside,
            2,
            Line::styled(self.standing(), standing).centered(),
        );
        self.draw_figures(context, buffer, rows(inside, 4, 10));
        choices(theme, buffer, rows(inside, 15, 3), self.cursor, &CHOICES);
    }

    /// Space chooses nothing here, as the player may still be dropping pieces.
    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let retries = stroke.kind == KeyEventKind::Press
            && context
                .settings
                .keys
                .get(Action::Retry)
                .contains(&stroke.name);
        match (stroke.in_menu(), self.cursor) {
            ("enter", 1) => Viewer::show(context, Viewer::new(&self.kept.replay)),
            ("enter", 2) | ("escape", _) => Next::Back,
            (key, _) if key == "enter" || retries => {
                Next::Replace(Box::new(Playing::from(context, self.origin.clone())))
            }
            (key, _) => {
                self.cursor = moved(self.cursor, CHOICES.len(), key);
                Next::Stay
            }
        }
    }
}

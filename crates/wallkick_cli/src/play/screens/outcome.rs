//! The result of a game, beside its last position.

use crossterm::event::KeyEventKind;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};
use tetris_logic::{Ending, Game, Goal, Rank};
use tetris_profile::{Action, Kept, Record, figures};

use super::playing::Origin;
use super::{Next, Playing, Screen, Viewer, moved};
use crate::play::context::Context;
use crate::play::keyboard::Stroke;
use crate::play::widgets::{
    Board, Effects, Stage, centred, choices, pair, panel, put, rates, rows, wasted_keys,
};

const CHOICES: [&str; 3] = ["Play again", "Watch the replay", "Leave"];
const PANEL: Size = Size::new(40, 21);

pub struct Outcome {
    game: Game,
    kept: Kept,
    wasted: Option<u32>,
    origin: Origin,
    cursor: usize,
}

impl Outcome {
    pub fn new(game: Game, kept: Kept, wasted: Option<u32>, origin: Origin) -> Self {
        Self {
            game,
            kept,
            wasted,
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
            _ if self.kept.replay.taken_over => "Taken over, so it sets no best".into(),
            _ if assisted => "A head start, so it sets no best".into(),
            (false, Some(best)) => format!("Your best is {best}"),
            (false, None) => String::new(),
        }
    }

    fn draw_figures(&self, context: &Context, buffer: &mut Buffer, area: Rect) {
        let (tally, time_ms) = (self.game.tally(), self.game.time_ms());
        let results = [
            ("Time", figures::clock(time_ms)),
            ("Score", figures::grouped(tally.score)),
            ("Lines", figures::grouped(tally.lines)),
            ("Level", tally.level.to_string()),
            ("Quads", tally.quads.to_string()),
            ("Spins", tally.spins.to_string()),
            ("All clears", tally.all_clears.to_string()),
        ];
        let mut play = vec![("Pieces", figures::grouped(tally.pieces))];
        play.extend(rates(tally, time_ms));
        play.push(("Best combo", tally.best_combo.to_string()));
        play.extend(self.wasted.map(wasted_keys));
        let width = (area.width - 2) / 2;
        for (x, column) in [(area.x, results.into()), (area.right() - width, play)] {
            for (row, (label, value)) in (0..).zip(column) {
                let label = Span::styled(label, context.theme.dim);
                pair(buffer, Rect { x, width, ..area }, row, label, value.into());
            }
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
        let headline = self.kept.record.as_ref().map(|record| match record.rank {
            Rank::Score | Rank::Unranked => format!("{} points", record.headline()),
            _ => record.headline(),
        });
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
        self.draw_figures(context, buffer, rows(inside, 5, 7));
        choices(theme, buffer, rows(inside, 14, 3), self.cursor, &CHOICES);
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
                Next::Replace(Box::new(Playing::again(context, self.origin.clone())))
            }
            (key, _) => {
                self.cursor = moved(self.cursor, CHOICES.len(), key);
                Next::Stay
            }
        }
    }
}

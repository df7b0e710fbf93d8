//! The records.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use tetris_profile::{Record, figures};

use super::replays::files;
use super::{Next, Screen, Viewer, moved, turned};
use crate::play::context::Context;
use crate::play::keyboard::Stroke;
use crate::play::widgets::{list, page, pair, put, rows};

/// The games of one mode and ruleset at a time, newest first.
#[derive(Default)]
pub struct History {
    group: usize,
    cursor: usize,
}

impl Screen for History {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let theme = &context.theme;
        let keys = [("Left/Right", "mode"), ("Enter", "watch"), ("Esc", "back")];
        let area = page(theme, buffer, "Records", &keys);
        let groups = context.records.groups();
        let Some(group) = groups.get(self.group) else {
            let line = Line::styled("Finish a game, and it is listed here.", theme.dim);
            return put(buffer, area, 8, line.centered());
        };
        let title = format!("{} ({})", group.title, group.rules);
        let place = format!(" ‹ {} of {} ›", self.group + 1, groups.len());
        pair(
            buffer,
            area,
            0,
            Span::styled(title, theme.strong),
            Span::styled(place, theme.dim),
        );
        if let Some(best) = group.best {
            let best = format!("Best: {}, on {}", best.headline(), figures::date(best.date));
            put(buffer, area, 1, Line::styled(best, theme.gold));
        } else if let Some(matches) = group.headline() {
            put(buffer, area, 1, Line::styled(matches, theme.gold));
        }
        let columns = |[date, result, lines, pace]: [&str; 4]| {
            format!("{date:<16} {result:>15} {lines:>7} {pace:>9}")
        };
        let heading = columns(["Date", "Result", "Lines", "Pieces/s"]);
        put(
            buffer,
            area,
            3,
            Line::styled(format!("  {heading}"), theme.dim),
        );
        let count = group.games.len();
        list(
            theme,
            buffer,
            rows(area, 4, area.height),
            (self.cursor, count),
            |index| {
                let game = group.games[count - 1 - index];
                let (date, lines) = (figures::date(game.date), figures::grouped(game.tally.lines));
                let pace = format!("{:.2}", figures::pieces_a_second(&game.tally, game.time_ms));
                let mark = if group.best == Some(game) { "best" } else { "" };
                (
                    columns([&date, &game.headline(), &lines, &pace]),
                    mark.into(),
                )
            },
        );
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let groups = context.records.groups();
        let games = groups.get(self.group).map_or(&[][..], |group| &group.games);
        match stroke.in_menu() {
            "escape" | "keyq" => return Next::Back,
            "enter" => {
                if let Some(&game) = games.iter().rev().nth(self.cursor) {
                    let game = game.clone();
                    return watch(context, &game);
                }
            }
            key @ ("arrowleft" | "arrowright") => {
                (self.group, self.cursor) = (turned(self.group, groups.len(), key), 0);
            }
            key => self.cursor = moved(self.cursor, games.len(), key),
        }
        Next::Stay
    }
}

fn watch(context: &mut Context, game: &Record) -> Next {
    let mut files = files(context).into_iter();
    match files.find(|file| game.replay.as_ref() == Some(&file.file_name)) {
        Some(file) => Viewer::show(context, Viewer::open(&file.path)),
        None => {
            context.report(["The replay of this game is no longer in the replays folder."]);
            Next::Stay
        }
    }
}

//! The top ten and the latest games, of one mode and ruleset at a time.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tetris_profile::Record;
use tetris_session::menu::Hub;
use tetris_session::progress::{Leaderboard, Medal};
use tetris_session::{Figure, Phrase, names, numbers, text};

use crate::tui::context::Context;
use crate::tui::keyboard::Stroke;
use crate::tui::screen::{Next, Place, Screen, Source, moved};
use crate::tui::widgets::{list, medal, page, pair, paragraphs, put, rows, span, tabs};

const MEDAL_WIDTH: u16 = 12;

#[derive(Default)]
pub struct Records {
    leaderboard: usize,
    wants_latest: bool,
    cursor: usize,
}

impl Records {
    fn shows_latest(&self, leaderboard: &Leaderboard) -> bool {
        self.wants_latest || leaderboard.top().is_empty()
    }

    fn games<'a>(&self, leaderboard: &'a Leaderboard) -> &'a [Arc<Record>] {
        match self.shows_latest(leaderboard) {
            true => leaderboard.latest(),
            false => leaderboard.top(),
        }
    }

    fn draw_games(
        &self,
        context: &Context,
        games: &[Arc<Record>],
        buffer: &mut Buffer,
        area: Rect,
    ) {
        let (theme, mut table, mut medals) = (&context.theme, area, rows(area, 1, 10));
        table.width -= MEDAL_WIDTH + 1;
        (medals.x, medals.width) = (table.right() + 1, MEDAL_WIDTH);
        let wide = usize::from(table.width) - 36;
        let columns = |[place, date, result, lines, pps]: [Phrase; 5]| {
            format!("{place:>2} {date:<16} {result:>wide$} {lines:>6} {pps:>5}")
        };
        let (date, result) = (text!("term-date"), text!("term-result"));
        let heading = [
            "".into(),
            date,
            result,
            Figure::Lines.title(),
            Figure::Pps.title(),
        ];
        let heading = format!("  {}", columns(heading));
        put(buffer, table, 0, span(heading, theme.dim));
        let item = |index: usize| {
            let (game, place) = (&games[index], (index + 1).to_string());
            let (date, lines) = (numbers::date(game.date), numbers::grouped(game.tally.lines));
            let pps = format!("{:.2}", numbers::pieces_a_second(&game.tally, game.time_ms));
            (
                columns([place, date, names::headline(game).into(), lines, pps].map(Phrase::from)),
                String::new(),
            )
        };
        list(
            theme,
            buffer,
            rows(table, 1, 10),
            (self.cursor, games.len()),
            item,
        );
        for (row, game) in (0..).zip(games) {
            if let Some(earned) = Medal::of(game) {
                put(buffer, medals, row, medal::span(Some(earned), theme));
            }
        }
    }
}

impl Screen for Records {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, all) = (&context.theme, context.library.progress.leaderboards());
        let Some(leaderboard) = all.get(self.leaderboard) else {
            let keys = [("enter", text!("play-a-game")), ("escape", text!("back"))];
            let area = page(theme, buffer, text!("records"), &keys);
            paragraphs(
                buffer,
                rows(area, 1, 4),
                [span(text!("records-none"), theme.dim)],
            );
            return;
        };
        let has_top = !leaderboard.top().is_empty();
        let mut keys = vec![
            ("enter", text!("replays-watch")),
            ("arrowleft arrowright", text!("filter-mode")),
        ];
        keys.extend(has_top.then(|| ("tab", text!("replays-show"))));
        keys.push(("escape", text!("back")));
        let area = page(theme, buffer, text!("records"), &keys);
        let place = text!("count-of", count = self.leaderboard + 1, of = all.len());
        let place = span(format!(" ‹ {place} ›"), theme.dim);
        pair(
            buffer,
            area,
            0,
            span(leaderboard.title(), theme.strong),
            place,
        );
        put(buffer, area, 1, span(leaderboard.about(), theme.dim));
        let titles = [text!("records-top-ten"), text!("records-latest")];
        let (first, chosen) = (
            usize::from(!has_top),
            usize::from(self.shows_latest(leaderboard)),
        );
        tabs(
            theme,
            buffer,
            rows(area, 3, 1),
            &titles[first..],
            chosen - first,
        );
        self.draw_games(context, self.games(leaderboard), buffer, rows(area, 5, 11));
        let next = leaderboard
            .next_medal()
            .map(|next| span(next.line(), theme.gold));
        paragraphs(buffer, rows(area, 17, 2), next);
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let all = context.library.progress.leaderboards();
        let games = all
            .get(self.leaderboard)
            .map_or(&[][..], |one| self.games(one));
        let turn = |key| (moved(self.leaderboard, all.len(), key), 0);
        match (stroke.in_menu(), games.get(self.cursor)) {
            ("escape" | "keyq", _) => return Next::Back,
            ("enter", Some(game)) => {
                let file =
                    (game.replay.as_ref()).and_then(|name| context.profile().stored_replay(name));
                match file.filter(|file| file.exists()) {
                    Some(file) => return Next::Open(Place::Loading(Source::Files(vec![file]))),
                    None => context.warn([text!("records-no-replay")]),
                }
            }
            ("enter", None) => return Next::Open(Place::Hub(Hub::Play)),
            ("tab", _) => (self.wants_latest, self.cursor) = (!self.wants_latest, 0),
            ("arrowleft", _) => (self.leaderboard, self.cursor) = turn("arrowup"),
            ("arrowright", _) => (self.leaderboard, self.cursor) = turn("arrowdown"),
            (key, _) => self.cursor = moved(self.cursor, games.len(), key),
        }
        Next::Stay
    }

    /// A new game may have put another, shorter list in this place.
    fn refresh(&mut self, context: &mut Context) {
        let all = context.library.progress.leaderboards();
        let count = all
            .get(self.leaderboard)
            .map_or(1, |one| self.games(one).len());
        self.cursor = self.cursor.min(count - 1);
    }
}

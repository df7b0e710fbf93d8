//! The records.

use ratatui::buffer::Buffer;
use tetris_session::{Figure, names, numbers, sum_up, text};

use crate::tui::context::Context;
use crate::tui::keyboard::Stroke;
use crate::tui::screen::{Next, Place, Screen, Source, moved};
use crate::tui::widgets::{list, page, pair, put, rows, span};

/// The games of one mode and ruleset at a time, newest first.
#[derive(Default)]
pub struct Records {
    group: usize,
    cursor: usize,
}

impl Screen for Records {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let theme = &context.theme;
        let keys = [
            ("arrowleft arrowright", text!("term-mode")),
            ("enter", text!("replays-watch")),
            ("escape", text!("back")),
        ];
        let area = page(theme, buffer, text!("records"), &keys);
        let groups = context.library.records.groups();
        let Some(group) = groups.get(self.group) else {
            let line = span(text!("term-no-records"), theme.dim);
            return put(buffer, area, 8, line.into_centered_line());
        };
        let (mode, rules) = (names::record(group.games[0]), names::rules(group.rules));
        let title = span(text!("joined", first = mode, second = rules), theme.strong);
        let place = text!("count-of", count = self.group + 1, of = groups.len());
        pair(
            buffer,
            area,
            1,
            title,
            span(format!(" ‹ {place} ›"), theme.dim),
        );
        let headline = names::group_headline(group).unwrap_or_default();
        let headline = match group.best.filter(|_| group.opponent.is_none()) {
            Some(best) => text!(
                "term-best-on",
                best = headline,
                date = numbers::date(best.date)
            ),
            None => headline,
        };
        put(buffer, area, 2, span(headline, theme.gold));

        let wide = usize::from(area.width) - 43;
        let columns = |[date, result, lines, pps]: [String; 4]| {
            format!("{date:<16} {result:>wide$} {lines:>7} {pps:>6}")
        };
        let (date, result) = (text!("term-date"), text!("term-result"));
        let heading = [date, result, Figure::Lines.title(), Figure::Pps.title()];
        let heading = format!("  {}", columns(heading.map(String::from)));
        put(buffer, area, 4, span(heading, theme.dim));
        let count = group.games.len();
        let item = |index: usize| {
            let game = group.games[count - 1 - index];
            let (date, lines) = (numbers::date(game.date), numbers::grouped(game.tally.lines));
            let pps = format!("{:.2}", numbers::pieces_a_second(&game.tally, game.time_ms));
            let mark = (group.best == Some(game)).then(|| text!("term-best"));
            let row = columns([date, names::headline(game).into(), lines, pps]);
            (row, mark.unwrap_or_default().into())
        };
        let area = rows(area, 5, area.height);
        list(theme, buffer, area, (self.cursor, count), item);
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let groups = context.library.records.groups();
        let games = groups.get(self.group).map_or(&[][..], |group| &group.games);
        let turn = |key| (moved(self.group, groups.len(), key), 0);
        match (stroke.in_menu(), games.iter().rev().nth(self.cursor)) {
            ("escape" | "keyq", _) => return Next::Back,
            ("enter", Some(game)) => {
                let file_name = game.replay.clone();
                return watch(context, file_name);
            }
            ("arrowleft", _) => (self.group, self.cursor) = turn("arrowup"),
            ("arrowright", _) => (self.group, self.cursor) = turn("arrowdown"),
            (key, _) => self.cursor = moved(self.cursor, games.len(), key),
        }
        Next::Stay
    }
}

fn watch(context: &mut Context, file_name: Option<String>) -> Next {
    let files = context.profile().replays();
    let mut listed = files.iter().flatten();
    if let Some(file) = listed.find(|file| Some(&file.file_name) == file_name.as_ref()) {
        return Next::Open(Place::Loading(Source::Files(vec![file.path.clone()])));
    }
    context.warn(sum_up(files.err().as_slice()).or(Some(text!("term-replay-gone"))));
    Next::Stay
}

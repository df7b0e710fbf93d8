//! The player's own replays, and those that they imported.

use std::time::Duration;

use ratatui::buffer::Buffer;
use tetris_profile::Pending;
use tetris_session::menu::Hub;
use tetris_session::{ReplayList, ReplayRow, Shelf, sum_up, text};

use crate::tui::context::{BRIEF_WAIT, Context};
use crate::tui::keyboard::Stroke;
use crate::tui::paths;
use crate::tui::screen::{Next, Place, Screen, Source, moved};
use crate::tui::widgets::{Entry, Prompt, list, medal, page, pair, paragraphs, rows, span, tabs};

const POLL_MS: u32 = 20;

pub struct Replays {
    list: ReplayList,
    /// The next list, while the folders are read.
    reading: Option<Pending<ReplayList>>,
    cursor: usize,
    prompt: Option<Prompt>,
}

impl Replays {
    pub fn new(imported: bool) -> Self {
        let mut list = ReplayList::default();
        if imported {
            list.show_imported();
        }
        Self {
            list,
            reading: None,
            cursor: 0,
            prompt: None,
        }
    }

    fn row(&self, context: &Context, index: usize) -> Option<ReplayRow> {
        self.list.row(index, &context.library)
    }

    fn shows_imported(&self) -> bool {
        self.list.filter().shelf == Shelf::Imported
    }

    /// A game that was taken over is listed first, so the cursor follows its file.
    fn take_list(&mut self, context: &mut Context, wait: Duration) {
        let Some(read) = self.reading.as_ref().and_then(|job| job.poll_for(wait)) else {
            return;
        };
        self.reading = None;
        let chosen = self.row(context, self.cursor).map(|row| row.path);
        let old = std::mem::replace(&mut self.list, read.unwrap_or_default());
        self.list
            .filter_by(old.filter().clone(), &context.library.progress);
        if old.problems != self.list.problems {
            context.warn(sum_up(&self.list.problems));
        }
        let is_chosen = |index: &usize| self.row(context, *index).map(|row| row.path) == chosen;
        let after = self.cursor..self.list.count();
        self.cursor = after.take(100).find(is_chosen).unwrap_or(0);
    }

    fn import(&mut self, text: &str) -> Next {
        self.prompt = None;
        let paths = paths::read(text);
        let is_one_file = matches!(&paths[..], [path] if !path.is_dir());
        match paths.is_empty() {
            true => Next::Stay,
            false if is_one_file => Next::Open(Place::Loading(Source::Files(paths))),
            // An import of several files ends on a new list of replays, so this one goes.
            false => Next::Replace(Place::Loading(Source::Files(paths))),
        }
    }
}

impl Screen for Replays {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, count, filter) = (&context.theme, self.list.count(), self.list.filter());
        let enter = match (count, self.shows_imported()) {
            (0, true) => None,
            (0, false) => Some(text!("play-a-game")),
            _ => Some(text!("replays-watch")),
        };
        let mut keys = Vec::from_iter(enter.map(|does| ("enter", does)));
        keys.push(("tab", text!("replays-show")));
        keys.extend((!self.shows_imported()).then(|| ("keym", text!("filter-mode"))));
        keys.push(("keyi", text!("term-import")));
        keys.extend((self.shows_imported() && count > 0).then(|| ("keyn", text!("your-name"))));
        keys.push(("escape", text!("back")));
        let area = page(theme, buffer, text!("replays"), &keys);
        let shelf = Shelf::ALL.iter().position(|shelf| *shelf == filter.shelf);
        tabs(
            theme,
            buffer,
            area,
            &Shelf::ALL.map(Shelf::title),
            shelf.unwrap_or(0),
        );
        let columns = |row: ReplayRow| {
            let best = row.is_best.then(|| format!("★ {}", text!("best-mark")));
            let result = format!("{}  {:>11}", best.unwrap_or_default(), row.result);
            (format!("{}  {}", row.date, row.title), result)
        };
        let item = |index| self.row(context, index).map(columns).unwrap_or_default();
        let body = rows(area, 2, area.height - 4);
        list(theme, buffer, body, (self.cursor, count), item);
        let (row, mode) = (self.row(context, self.cursor), filter.mode_title());
        let empty = match filter.shelf {
            _ if row.is_some() || self.reading.is_some() => None,
            Shelf::Imported => Some(text!("term-no-imports")),
            shelf => Some(shelf.when_empty()),
        };
        paragraphs(buffer, body, empty.map(|words| span(words, theme.dim)));
        let (detail, earned) = row.map(|row| (row.detail, row.medal)).unwrap_or_default();
        let place = text!("count-of", count = count.min(self.cursor + 1), of = count);
        let place = span(text!("joined", first = mode, second = place), theme.text);
        let detail = match earned {
            Some(one) => span(
                text!("joined", first = one.title(), second = detail),
                medal::style(one, theme),
            ),
            None => span(detail, theme.dim),
        };
        pair(buffer, area, area.height - 1, detail, place);
        if let Some(prompt) = &self.prompt {
            prompt.draw(theme, buffer);
        }
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        if let Some(prompt) = &mut self.prompt {
            match prompt.key(stroke) {
                Entry::Typing => {}
                Entry::Cancelled => self.prompt = None,
                Entry::Done(text) => return self.import(&text),
            }
            return Next::Stay;
        }
        let (filter, progress) = (self.list.filter().clone(), &context.library.progress);
        match (stroke.in_menu(), self.row(context, self.cursor)) {
            ("escape" | "keyq", _) => return Next::Back,
            ("enter", Some(row)) => {
                return Next::Open(Place::Loading(Source::Files(vec![row.path])));
            }
            ("enter", None) if !self.shows_imported() && self.reading.is_none() => {
                return Next::Open(Place::Hub(Hub::Play));
            }
            ("tab" | "arrowright", _) => self.list.step_shelf(1, progress),
            ("arrowleft", _) => self.list.step_shelf(-1, progress),
            ("keym", _) => self.list.step_mode(1, progress),
            ("keyi", _) => self.prompt = Some(Prompt::new(text!("term-import-path"))),
            ("keyn", Some(_)) if self.shows_imported() => {
                return Next::Open(Place::Name(self.list.names(), None));
            }
            (key, _) => self.cursor = moved(self.cursor, self.list.count(), key),
        }
        if filter != *self.list.filter() {
            self.cursor = 0;
        }
        Next::Stay
    }

    fn paste(&mut self, _: &mut Context, text: &str) -> Next {
        match &mut self.prompt {
            Some(prompt) => prompt.add(text),
            None => return self.import(text),
        }
        Next::Stay
    }

    fn takes_text(&self) -> bool {
        self.prompt.is_some()
    }

    fn due(&self) -> Option<u32> {
        self.reading.as_ref().map(|_| POLL_MS)
    }

    fn advance(&mut self, context: &mut Context, _: u32) -> Next {
        self.take_list(context, Duration::ZERO);
        Next::Stay
    }

    fn refresh(&mut self, context: &mut Context) {
        self.reading = Some(context.saver.run(ReplayList::read));
        self.take_list(context, BRIEF_WAIT);
    }
}

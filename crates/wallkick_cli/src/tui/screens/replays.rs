//! The player's own replays, and those that they imported.

use ratatui::buffer::Buffer;
use tetris_session::{ReplayList, ReplayRow, import, sum_up, text};

use crate::tui::context::Context;
use crate::tui::keyboard::Stroke;
use crate::tui::paths;
use crate::tui::screen::{Next, Place, Screen, Source, moved};
use crate::tui::widgets::{Entry, Prompt, list, page, paragraphs, put, rows, span, tabs};

pub struct Replays {
    list: ReplayList,
    /// Whether the imported games are the ones on show.
    imported: bool,
    cursor: usize,
    prompt: Option<Prompt>,
}

impl Replays {
    pub fn new(imported: bool) -> Self {
        Self {
            list: ReplayList::default(),
            imported,
            cursor: 0,
            prompt: None,
        }
    }

    fn row(&self, context: &Context, index: usize) -> Option<ReplayRow> {
        self.list
            .row(self.imported, index, &context.library.records)
    }

    fn import(&mut self, text: &str) -> Next {
        self.prompt = None;
        let paths = paths::read(text);
        let is_one_file = matches!(&paths[..], [path] if !path.is_dir());
        match paths.is_empty() {
            true => Next::Stay,
            false if is_one_file => Next::Open(Place::Loading(Source::Files(paths))),
            // Such an import ends at a new list.
            false => Next::Replace(Place::Loading(Source::Files(paths))),
        }
    }
}

impl Screen for Replays {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, count) = (&context.theme, self.list.count(self.imported));
        let mut keys = vec![
            ("enter", text!("replays-watch")),
            ("tab", text!("term-next-page")),
            ("keyi", text!("term-import")),
        ];
        keys.extend((self.imported && count > 0).then(|| ("keyn", text!("your-name"))));
        keys.push(("escape", text!("back")));
        let area = page(theme, buffer, text!("replays"), &keys);
        let titles = [text!("replays-own"), text!("replays-imported")];
        tabs(theme, buffer, area, &titles, self.imported.into());
        let item = |index| {
            let row = self.row(context, index);
            let columns =
                |row: ReplayRow| (format!("{}  {}", row.date, row.title), row.result.into());
            row.map(columns).unwrap_or_default()
        };
        let body = rows(area, 2, area.height - 4);
        list(theme, buffer, body, (self.cursor, count), item);
        match (self.row(context, self.cursor), self.imported) {
            (Some(row), _) => put(buffer, area, area.height - 1, span(row.detail, theme.dim)),
            (None, true) => {
                _ = paragraphs(buffer, body, [span(text!("term-no-imports"), theme.dim)])
            }
            (None, false) => _ = paragraphs(buffer, body, [span(text!("replays-none"), theme.dim)]),
        }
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
        let count = self.list.count(self.imported);
        match (stroke.in_menu(), self.row(context, self.cursor)) {
            ("escape" | "keyq", _) => return Next::Back,
            ("enter", Some(row)) => {
                return Next::Open(Place::Loading(Source::Files(vec![row.path])));
            }
            ("tab" | "arrowleft" | "arrowright", _) => {
                (self.imported, self.cursor) = (!self.imported, 0)
            }
            ("keyi", _) => self.prompt = Some(Prompt::new(text!("term-import-path"))),
            ("keyn", Some(_)) if self.imported => {
                let files = context.profile().imports().0;
                let names = import::names_in(files.iter().map(|file| &file.imported));
                return Next::Open(Place::Name(names, None));
            }
            (key, _) => self.cursor = moved(self.cursor, count, key),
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

    /// A game that was taken over is listed first, so the cursor follows its file.
    fn refresh(&mut self, context: &mut Context) {
        let chosen = self.row(context, self.cursor).map(|row| row.path);
        let old = std::mem::replace(&mut self.list, ReplayList::read(context.profile()));
        if old.problems != self.list.problems {
            context.warn(sum_up(&self.list.problems));
        }
        let is_chosen = |index: &usize| self.row(context, *index).map(|row| row.path) == chosen;
        let after = self.cursor..self.list.count(self.imported);
        self.cursor = after.take(100).find(is_chosen).unwrap_or(0);
    }
}

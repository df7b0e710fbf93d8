//! The saved replays.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use tetris_profile::{Record, ReplayFile, figures};

use super::{Next, Screen, Viewer, moved};
use crate::play::context::Context;
use crate::play::keyboard::Stroke;
use crate::play::widgets::{list, page, pair, put, rows};

pub(super) fn files(context: &mut Context) -> Vec<ReplayFile> {
    let files = context.profile.replays();
    files
        .map_err(|error| context.report([error]))
        .unwrap_or_default()
}

pub struct Replays {
    files: Vec<ReplayFile>,
    cursor: usize,
}

impl Replays {
    pub fn new(context: &mut Context) -> Self {
        Self {
            files: files(context),
            cursor: 0,
        }
    }
}

impl Screen for Replays {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let theme = &context.theme;
        let area = page(
            theme,
            buffer,
            "Replays",
            &[("Enter", "watch"), ("Esc", "back")],
        );
        if self.files.is_empty() {
            let line = Line::styled("Play a game, and its replay is listed here.", theme.dim);
            return put(buffer, area, 8, line.centered());
        }
        let [game, result] = [format!("  {:<16}  Mode", "Date"), "Result ".into()]
            .map(|heading| Span::styled(heading, theme.dim));
        pair(buffer, area, 0, game, result);
        list(
            theme,
            buffer,
            rows(area, 1, area.height),
            (self.cursor, self.files.len()),
            |index| {
                let file = &self.files[index];
                let result = context
                    .records
                    .of_replay(&file.file_name)
                    .map(Record::headline);
                let name = format!("{}  {}", figures::date(file.date), file.title);
                (name, result.unwrap_or_default())
            },
        );
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        match (stroke.in_menu(), self.files.get(self.cursor)) {
            ("escape" | "keyq", _) => return Next::Back,
            ("enter", Some(file)) => return Viewer::show(context, Viewer::open(&file.path)),
            (key, _) => self.cursor = moved(self.cursor, self.files.len(), key),
        }
        Next::Stay
    }
}

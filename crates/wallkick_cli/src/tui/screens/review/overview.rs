//! A match at a glance: its key moments, and every round of both players.

use ratatui::buffer::Buffer;
use tetris_session::coach::{GameReview, ReviewCommand, words};
use tetris_session::{Phrase, text};

use crate::tui::context::Context;
use crate::tui::widgets::{list, page, rows as rows_of};

pub struct Row {
    title: Phrase,
    detail: Phrase,
    pub command: ReviewCommand,
}

/// The rounds come first, so that no row moves as the verdicts come in.
pub fn rows(review: &GameReview) -> Vec<Row> {
    let (names, numbers) = (review.subject().names(), review.subject().round_numbers());
    let mut rows = Vec::new();
    for (round, boards) in review.rounds().enumerate() {
        for (side, board) in boards.iter().enumerate() {
            let name = savefile::printable(&format!("{:.16}", names[side]));
            let title = text!("term-round-of-player", name = name, round = numbers[round]);
            let errors = text!("term-errors", count = board.errors().count());
            rows.push(Row {
                title: match board.won() {
                    true => text!("joined", first = title, second = text!("round-win")),
                    false => title,
                },
                detail: match board.accuracy().map(words::accuracy) {
                    Some(accuracy) => text!("joined", first = errors, second = accuracy),
                    None => Phrase::default(),
                },
                command: ReviewCommand::Board(round, side),
            });
        }
    }
    for place in review.match_moments(review.place().side) {
        let (round, number) = (numbers[place.round], place.index + 1);
        let board = review
            .rounds()
            .nth(place.round)
            .map(|boards| &boards[place.side]);
        let verdict = board.map(|board| words::verdict(board.judged()[place.index].verdict));
        rows.push(Row {
            title: text!("term-match-moment", round = round, number = number),
            detail: verdict.unwrap_or_default(),
            command: ReviewCommand::Go(place),
        });
    }
    rows
}

pub fn draw(context: &Context, buffer: &mut Buffer, review: &GameReview, cursor: usize) {
    let (theme, rows) = (&context.theme, rows(review));
    let keys = [("enter", text!("hint-choose")), ("escape", text!("back"))];
    let area = page(theme, buffer, text!("term-overview"), &keys);
    let item = |index: usize| {
        (
            rows[index].title.to_string(),
            rows[index].detail.to_string(),
        )
    };
    list(
        theme,
        buffer,
        rows_of(area, 1, area.height),
        (cursor, rows.len()),
        item,
    );
}

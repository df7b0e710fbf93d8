//! `wallkick-cli replay` on a TETR.IO file: a verdict for each board.

use std::io::{self, Write};
use std::process::ExitCode;

use savefile::printable;
use serde::Serialize;
use tetris_import::{Board, Import};
use tetris_session::import::Problem;

use crate::commands::complain;
use crate::commands::json::write_json;

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    source: &'static str,
    verified: bool,
    boards: Vec<BoardReport<'a>>,
}

#[derive(Serialize)]
struct BoardReport<'a> {
    round: usize,
    player: usize,
    name: &'a str,
    pieces: u32,
    lines: u32,
    attack: u32,
    verified: bool,
    /// Empty unless it is verified.
    board: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl<'a> BoardReport<'a> {
    fn new(import: &'a Import, round: usize, player: usize, board: &'a Board) -> Self {
        Self {
            round,
            player,
            name: &import.players[board.side].name,
            pieces: board.stated.pieces,
            lines: board.stated.lines,
            attack: board.stated.attack,
            verified: board.game.is_ok(),
            board: board.game.as_ref().map_or(&[], |game| &game.summary.board),
            error: board.game.as_ref().err().map(ToString::to_string),
        }
    }
}

/// Prints the file's boards, and complains of each that was not reproduced.
pub fn report(
    out: &mut impl Write,
    file: &str,
    import: &Import,
    json: bool,
) -> io::Result<ExitCode> {
    let boards = import
        .rounds
        .iter()
        .enumerate()
        .flat_map(|(round, boards)| {
            let numbered = boards.iter().enumerate();
            numbered.map(move |(player, board)| BoardReport::new(import, round, player, board))
        });
    let problems = Problem::all(import);
    let report = Report {
        file,
        source: "tetrio",
        verified: problems.is_empty(),
        boards: boards.collect(),
    };
    if json {
        write_json(out, &report)?;
    } else {
        for board in &report.boards {
            let round = match import.players.len() {
                1 => String::new(),
                _ => format!("round {}, ", board.round + 1),
            };
            let BoardReport {
                name,
                pieces,
                lines,
                attack,
                ..
            } = board;
            let verdict = if board.verified {
                "verified"
            } else {
                "NOT verified"
            };
            let figures = format!("pieces {pieces}, lines {lines}, attack {attack}");
            writeln!(
                out,
                "{}",
                printable(&format!("{file}: {round}{name}, {figures}: {verdict}"))
            )?;
        }
    }
    let complaints = problems
        .iter()
        .map(|problem| complain(format!("{file}: {problem}")));
    Ok(complaints.fold(ExitCode::SUCCESS, |_, code| code))
}

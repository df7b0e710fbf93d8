//! `wallkick-cli records`: the finished games, as a table, JSON or CSV.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use savefile::printable;
use serde::Serializer;
use serde_json::{Map, Value, json};
use tetris_profile::{Profile, Record};
use tetris_session::{Phrase, names, numbers};
use textwrap::core::display_width;

use crate::commands::complain;

/// The keys of the JSON, and the columns of the CSV.
const FIELDS: [(&str, fn(&Row) -> Value); 19] = [
    ("date", |row| json!(row.game.date)),
    ("mode", |row| json!(row.game.mode)),
    ("rules", |row| json!(row.game.rules)),
    ("fingerprint", |row| json!(row.game.fingerprint)),
    ("seed", |row| json!(row.game.seed)),
    ("start_level", |row| json!(row.game.level)),
    ("level", |row| json!(row.game.tally.level)),
    ("score", |row| json!(row.game.tally.score)),
    ("lines", |row| json!(row.game.tally.lines)),
    ("pieces", |row| json!(row.game.tally.pieces)),
    ("keys", |row| json!(row.game.tally.keys)),
    ("attack", |row| json!(row.game.tally.attack)),
    ("time_ms", |row| json!(row.game.time_ms)),
    ("over", |row| json!(row.game.ending)),
    ("assisted", |row| json!(row.game.assisted)),
    ("best", |row| json!(row.is_best)),
    ("replay", |row| json!(row.game.replay)),
    ("title", |row| {
        json!(names::record_by_level(row.game).english())
    }),
    ("won", |row| {
        let winner = row.game.standing.and_then(|standing| standing.winner());
        json!(winner.map(|side| side == 0))
    }),
];

#[derive(clap::Args)]
pub struct Args {
    /// Print a JSON list
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV with a header
    #[arg(long)]
    csv: bool,
    /// Where settings, records and replays are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "WALLKICK_DATA")]
    data_dir: Option<PathBuf>,
}

struct Row<'a> {
    game: &'a Record,
    is_best: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (records, problems) = Profile::open(args.data_dir)?.records();
    let mut code = ExitCode::SUCCESS;
    for problem in &problems {
        code = complain(problem);
    }
    let bests = records.groups().into_iter().filter_map(|group| group.best);
    let bests: HashSet<_> = bests.map(std::ptr::from_ref).collect();
    // Each row is made, written and dropped in turn, as a row's text is many times its record.
    let rows = records.all().iter().map(|game| Row {
        game,
        is_best: bests.contains(&std::ptr::from_ref(game)),
    });

    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        write_list(&mut out, rows)?;
    } else if args.csv {
        write_csv(&mut out, rows)?;
    } else if !records.all().is_empty() {
        write_table(&mut out, rows)?;
    } else if problems.is_empty() {
        writeln!(out, "No finished games yet.")?;
    }
    out.flush()?;
    Ok(code)
}

fn write_list<'a>(out: &mut impl Write, rows: impl Iterator<Item = Row<'a>>) -> io::Result<()> {
    let object = |row| Map::from_iter(FIELDS.map(|(name, value)| (name.to_owned(), value(&row))));
    serde_json::Serializer::new(&mut *out).collect_seq(rows.map(object))?;
    writeln!(out)
}

fn write_csv<'a>(out: &mut impl Write, rows: impl Iterator<Item = Row<'a>>) -> io::Result<()> {
    // The crate's own conversion would hide a closed pipe behind another kind of error.
    let as_io = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let mut writer = csv::Writer::from_writer(out);
    (writer.write_record(FIELDS.map(|(name, _)| name))).map_err(as_io)?;
    for row in rows {
        (writer.write_record(FIELDS.map(|(_, value)| cell(value(&row))))).map_err(as_io)?;
    }
    writer.flush()
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn cell(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", printable(&text))
        }
        Value::String(text) => printable(&text),
        other => other.to_string(),
    }
}

fn write_table<'a>(
    out: &mut impl Write,
    rows: impl Iterator<Item = Row<'a>> + Clone,
) -> io::Result<()> {
    /// The columns before this one are words, and the rest are figures.
    const FIRST_FIGURE: usize = 3;
    let head = [
        "Date", "Mode", "Rules", "Result", "Lines", "Time", "Pieces/s", "",
    ];
    let lines = std::iter::once(head.map(String::from)).chain(rows.map(table_line));
    let mut widths = [0; 8];
    for line in lines.clone() {
        for (width, text) in widths.iter_mut().zip(line) {
            *width = display_width(&text).max(*width);
        }
    }
    for line in lines {
        let cells = line.map(Phrase::from).into_iter().zip(widths).enumerate();
        let padded = cells.map(|(column, (text, width))| match column < FIRST_FIGURE {
            true => format!("{text:<width$}  "),
            false => format!("{text:>width$}  "),
        });
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}

fn table_line(Row { game, is_best }: Row) -> [String; 8] {
    let note = match (is_best, game.assisted) {
        (true, _) => "best",
        (_, true) => "assisted",
        _ => "",
    };
    [
        numbers::date(game.date),
        names::record(game).into(),
        game.rules.clone(),
        names::headline(game).into(),
        game.tally.lines.to_string(),
        numbers::short_clock(game.time_ms),
        format!("{:.2}", numbers::pieces_a_second(&game.tally, game.time_ms)),
        note.into(),
    ]
}

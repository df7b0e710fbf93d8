//! `wallkick-cli records`: the finished games, as a table, JSON or CSV.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use savefile::printable;
use serde_json::{Map, Value, json};
use tetris_profile::{Profile, Record, figures};

use crate::{complain, write_json};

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
    ("title", |row| json!(row.game.title)),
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
    let groups = records.groups();
    let bests: Vec<_> = groups.iter().filter_map(|group| group.best).collect();
    let row = |game| Row {
        game,
        is_best: bests.iter().any(|best| std::ptr::eq(*best, game)),
    };
    let rows: Vec<_> = records.all().iter().map(row).collect();

    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        write_list(&mut out, &rows)?;
    } else if args.csv {
        out.write_all(&csv(&rows)?)?;
    } else if !rows.is_empty() {
        write_table(&mut out, &rows)?;
    } else if problems.is_empty() {
        writeln!(out, "No finished games yet.")?;
    }
    out.flush()?;
    Ok(code)
}

fn write_list(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let object = |row| FIELDS.map(|(name, value)| (name.to_owned(), value(row)));
    let list: Vec<_> = rows.iter().map(object).map(Map::from_iter).collect();
    write_json(out, &list)
}

fn csv(rows: &[Row]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(FIELDS.map(|(name, _)| name))?;
    for row in rows {
        writer.write_record(FIELDS.map(|(_, value)| cell(value(row))))?;
    }
    Ok(writer.into_inner()?)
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

fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    /// The columns before this one are words, and the rest are figures.
    const FIRST_FIGURE: usize = 3;
    let head = [
        "Date", "Mode", "Rules", "Result", "Lines", "Time", "Pieces/s", "",
    ];
    let mut lines = vec![head.map(String::from)];
    lines.extend(rows.iter().map(table_line));
    let mut widths = [0; 8];
    for line in &lines {
        for (width, text) in widths.iter_mut().zip(line) {
            *width = text.chars().count().max(*width);
        }
    }
    for line in &lines {
        let cells = line.iter().zip(widths).enumerate();
        let padded = cells.map(|(column, (text, width))| match column < FIRST_FIGURE {
            true => format!("{text:<width$}  "),
            false => format!("{text:>width$}  "),
        });
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}

fn table_line(&Row { game, is_best }: &Row) -> [String; 8] {
    let note = match (is_best, game.assisted) {
        (true, _) => "best",
        (_, true) => "assisted",
        _ => "",
    };
    [
        figures::date(game.date),
        game.title.clone(),
        game.rules.clone(),
        game.headline(),
        game.tally.lines.to_string(),
        figures::short_clock(game.time_ms),
        format!("{:.2}", figures::pieces_a_second(&game.tally, game.time_ms)),
        note.into(),
    ]
}

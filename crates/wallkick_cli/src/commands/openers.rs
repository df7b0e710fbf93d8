//! `wallkick-cli openers`: each opener's chance, or the shapes of one.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tetris_coach::opener::{Chance, Opener, Side, Solver, Stage};
use tetris_profile::Profile;
use tetris_search::fumen;
use tetris_session::openers::{self, Book, words};
use tetris_session::text;
use textwrap::core::display_width;

use crate::commands::complain;
use crate::commands::json::write_json;

/// How many shapes are printed side by side.
const ACROSS: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// An opener's name, or the path of an opener's .toml file [default: all of them]
    name: Option<String>,
    /// Print a JSON list
    #[arg(long)]
    json: bool,
    /// Where your own openers are, under openers/ [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "WALLKICK_DATA")]
    data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    let is_toml = |path: &&Path| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("toml"))
    };
    let listed = match args.name.as_deref().map(Path::new).filter(is_toml) {
        Some(file) => vec![openers::read_file(file)?],
        None => {
            let (book, problems) = Book::read(&Profile::open(args.data_dir)?);
            problems.iter().for_each(|problem| code = complain(problem));
            match &args.name {
                Some(name) => vec![find(&book, name)?.clone()],
                None => book.openers().to_vec(),
            }
        }
    };
    let mut out = BufWriter::new(io::stdout().lock());
    match (args.json, &args.name) {
        (true, _) => write_json(
            &mut out,
            &listed.iter().map(as_json).collect::<Result<Vec<_>>>()?,
        )?,
        (false, Some(_)) => write_shapes(&mut out, &listed[0])?,
        (false, None) => write_list(&mut out, &listed)?,
    }
    out.flush()?;
    Ok(code)
}

fn find<'a>(book: &'a Book, name: &str) -> Result<&'a Opener> {
    book.find(name).with_context(|| {
        let names = book.openers().iter().map(|one| words::title(one).english());
        let names = Vec::from_iter(names).join(", ");
        format!("\"{name}\" is not an opener; use {names}, or the path of a TOML file")
    })
}

fn chance(opener: &Opener) -> Option<Chance> {
    Solver::new(opener).chance(None)
}

fn as_json(opener: &Opener) -> Result<Value> {
    let mut solver = Solver::new(opener);
    let mut chance = |side| {
        let chance = solver.chance(side);
        chance.map(|Chance { solved, of }| json!({ "solved": solved, "of": of }))
    };
    let stage = |stage: &Stage| {
        Ok(json!({
            "clear": stage.promise.id(),
            "optional": stage.optional,
            "fumen": fumen::encode(&stage.example)?,
            "shapes": stage.shapes,
        }))
    };
    Ok(json!({
        "name": words::title(opener).english(),
        "id": opener.id(),
        "chance": chance(None),
        "one_side": chance(Some(Side::Drawn)),
        "fumen": fumen::encode(&opener.stages()[0].example)?,
        "stages": opener.stages().iter().map(stage).collect::<Result<Vec<_>>>()?,
    }))
}

fn write_list(out: &mut impl Write, listed: &[Opener]) -> io::Result<()> {
    let titles = Vec::from_iter(listed.iter().map(words::title));
    let width = titles
        .iter()
        .map(|title| display_width(&title.to_string()))
        .max();
    let width = width.unwrap_or_default();
    for (opener, title) in listed.iter().zip(&titles) {
        let (percent, bags) = chance(opener).map_or_else(Default::default, |chance| {
            (
                words::percent(chance),
                format!("{}/{}", chance.solved, chance.of),
            )
        });
        let goal = words::goal(opener, opener.stages().len());
        writeln!(out, "{title:<width$}  {percent:>5}  {bags:>9}  {goal}")?;
    }
    Ok(())
}

fn write_shapes(out: &mut impl Write, opener: &Opener) -> Result<()> {
    writeln!(out, "{}", words::title(opener))?;
    let lines = [
        words::about(opener),
        words::needs(opener),
        words::chance(chance(opener)),
    ];
    for line in lines
        .iter()
        .map(String::from)
        .filter(|line| !line.is_empty())
    {
        writeln!(out, "{line}")?;
    }
    for (stage, number) in opener.stages().iter().zip(1_u32..) {
        let mut title = text!(
            "opener-stage",
            number = number,
            clear = words::promise(stage.promise)
        );
        if stage.optional {
            title = text!("opener-stage-optional", stage = title);
        }
        writeln!(out, "\n{title}\n{}", fumen::encode(&stage.example)?)?;
        for band in stage.shapes.chunks(ACROSS) {
            writeln!(out)?;
            for above in (0..band.iter().map(Vec::len).max().unwrap_or(0)).rev() {
                let rows = band.iter().map(|shape| shape.iter().nth_back(above));
                let rows = rows.map(|row| row.map_or("..........", String::as_str));
                writeln!(out, "{}", Vec::from_iter(rows).join("  "))?;
            }
        }
    }
    Ok(())
}

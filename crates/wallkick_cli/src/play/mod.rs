//! The game in a terminal.
//!
//! [`app`] sleeps, wakes and draws a stack of [`screens`], which are made of [`widgets`].
//! Only [`terminal`] touches the terminal.

mod app;
mod context;
mod duel;
mod held;
mod keyboard;
mod screens;
mod session;
mod terminal;
mod theme;
mod widgets;

use std::process::ExitCode;

use tetris_profile::Launch;

use context::Context;
use screens::{Menu, Screen, Viewer};
use theme::Colours;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Args {
    #[command(flatten)]
    launch: Launch,
    /// Draw [] cells and plain borders
    #[arg(long)]
    ascii: bool,
    /// The colours to use [default: what NO_COLOR, COLORTERM and TERM say]
    #[arg(long, alias = "colors", value_name = "DEPTH")]
    colours: Option<Colours>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let colours = args.colours.unwrap_or_else(Colours::of_environment);
    let mut context = Context::open(args.launch, colours, args.ascii)?;
    let choice = context.launch.choice(&context.profile, &context.families)?;
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&mut context, &choice))];
    if let Some(path) = &context.launch.replay {
        screens.push(Box::new(Viewer::open(path)?));
    } else if context.launch.mode.is_some() {
        screens.push(screens::start(&mut context, choice)?);
    }
    terminal::check()?;
    app::run(context, screens)
}

//! The game in a terminal.
//!
//! `app` sleeps, wakes and draws a stack of `screens`, which are made of `widgets`.
//! Only `terminal` touches the terminal.

mod app;
mod context;
mod keyboard;
mod paths;
mod screen;
mod screens;
mod terminal;
mod theme;
mod widgets;

use std::path::Path;

use anyhow::{Result, anyhow};
use tetris_logic::Command;
use tetris_session::{Catalogue, GameRequest, Launch, Outcome};
use wording::Language;

use context::Context;
use screen::{Place, Source};
use theme::{Colours, Theme};

/// The flags of the game.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Args {
    /// Those that the desktop game takes too.
    #[command(flatten)]
    pub launch: Launch,
    /// Draw [] cells and plain borders, and write English
    #[arg(long)]
    ascii: bool,
    /// The colours to use [default: what NO_COLOR, COLORTERM and TERM say]
    #[arg(long, alias = "colors", value_name = "DEPTH")]
    colours: Option<Colours>,
}

/// Plays in this terminal until the player quits.
pub fn run(args: &Args) -> Result<()> {
    let launch = &args.launch;
    match args.ascii {
        true => wording::set_language(Language::English),
        false => launch.language.apply(),
    }
    let colours = args.colours.unwrap_or_else(Colours::of_environment);
    let theme = Theme::new(colours, args.ascii);
    let mut context = Context::open(launch, &Catalogue::default(), theme)?;
    let first = match &launch.replay {
        Some(path) => {
            let source = Source::Files(vec![path.clone()]);
            Some(screens::load_now(&mut context, source).map_err(|cause| anyhow!(cause))?)
        }
        None => (launch.mode.as_ref()).map(|_| {
            let choice = context.setups.selected().choice.clone();
            Place::Game(GameRequest::New(choice))
        }),
    };
    terminal::check()?;
    context.read_games();
    let places = [Place::Menu].into_iter().chain(first);
    let screens: Result<_, _> = places
        .map(|place| screens::open(&mut context, place))
        .collect();
    app::run(context, screens.map_err(|cause| anyhow!(cause))?)
}

/// Plays a request on the game's own play screen, with no terminal and no waiting, for a test.
///
/// Each command is sent when that many milliseconds have passed since the screen opened, as the
/// key for it would be. Play stops at the result or at `until_ms`, and the game is saved in
/// `data_dir` before this returns.
pub fn play_timed(
    data_dir: &Path,
    request: GameRequest,
    commands: &[(u32, Command)],
    until_ms: u32,
) -> Result<Outcome> {
    let mut launch = Launch::default();
    launch.data_dir = Some(data_dir.into());
    let theme = Theme::new(Colours::None, true);
    let mut context = Context::open(&launch, &Catalogue::default(), theme)?;
    screens::play_timed(&mut context, request, commands, until_ms).map_err(|cause| anyhow!(cause))
}

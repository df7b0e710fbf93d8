//! The game in a terminal.
//!
//! `app` sleeps, wakes and draws a stack of `screens`, which are made of `widgets`.
//! Only `terminal` touches the terminal.

mod app;
mod context;
mod in_room;
mod keyboard;
mod paths;
mod screen;
mod screens;
mod terminal;
mod theme;
mod widgets;

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};
use tetris_logic::{Command, Scores};
use tetris_session::lessons::is_first_start;
use tetris_session::online::RoomRequest;
use tetris_session::{Catalogue, GameRequest, Launch, Outcome};
use wording::{Language, Phrase};

use context::Context;
use in_room::InRoom;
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

impl Args {
    fn context(&self) -> Result<Context> {
        let colours = self.colours.unwrap_or_else(Colours::of_environment);
        let theme = Theme::new(colours, self.ascii);
        if self.ascii {
            wording::set_language(Language::English);
        }
        Ok(Context::open(&self.launch, &Catalogue::default(), theme)?)
    }
}

/// Plays in this terminal until the player quits. `warning` is shown over the first screen.
pub fn run(args: &Args, warning: Option<Phrase>) -> Result<()> {
    let (launch, mut context) = (&args.launch, args.context()?);
    context.warn(warning);
    let room = RoomRequest::of_flags(launch)
        .transpose()
        .map_err(|cause| anyhow!(cause))?;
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
    // Daily's par alone takes a bot 120 moves, and a game need not wait for that.
    if launch.mode.is_none() {
        context.wait_for_library();
    }
    let is_new = room.is_none() && is_first_start(context.profile(), launch);
    let places = [Place::Menu].into_iter().chain(first);
    let places = places.chain(is_new.then_some(Place::Welcome));
    let places = places.chain(room.map(|request| Place::Room(request.into())));
    let screens: Result<_, _> = places
        .map(|place| screens::open(&mut context, place))
        .collect();
    app::run(context, screens.map_err(|cause| anyhow!(cause))?).map(drop)
}

/// Plays in a room until the player leaves it, and returns the score of its last match.
///
/// `name` stands in for the one in the settings. A host's invitation is given to `announce` before
/// the screen is taken over, unless the room must wait for the player to accept its relay.
pub fn run_in_room(
    launch: Launch,
    request: RoomRequest,
    name: Option<String>,
    announce: impl FnOnce(&str) -> io::Result<()>,
) -> Result<Option<Scores>> {
    let (ascii, colours) = (false, None);
    let mut context = Args {
        launch,
        ascii,
        colours,
    }
    .context()?;
    if let Some(name) = name {
        context.settings.online.name = name;
    }
    terminal::check()?;
    context.read_games();
    let is_host = matches!(request, RoomRequest::Host(..));
    let screen = screens::open(&mut context, Place::Room(request.into()));
    let screen = screen.map_err(|cause| anyhow!(cause))?;
    let room = context.room.as_mut().filter(|_| is_host);
    if let Some(invitation) = room.and_then(InRoom::wait_for_invitation) {
        announce(&invitation)?;
    }
    Ok(app::run(context, vec![screen])?.last_score)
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

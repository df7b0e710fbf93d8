//! `wallkick-cli host` and `join`: an online match.

mod headless;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};
use tetris_net::{Invitation, Player, Reach, Room, Terms};
use tetris_profile::Profile;
use tetris_search::driver::Level;
use tetris_session::online::{Network, RoomRequest};
use tetris_session::{Catalogue, Launch};
use wallkick_cli::tui;

use super::json::write_json;
use headless::Headless;

#[derive(clap::Args)]
pub struct HostArgs {
    /// versus-1, versus-2, versus-3 or versus-5: the rounds that win
    #[arg(long, value_name = "NAME", default_value = "versus")]
    mode: String,
    /// A preset or a TOML ruleset, which the guests are sent [default: league]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// The boards in the match, which starts when the room is full
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=8))]
    players: u8,
    /// Give some of those boards to bots, such as 3,3,5
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', value_parser = level)]
    bots: Vec<Level>,
    /// Open the room to the internet, by way of a relay [default: this network only]
    #[arg(long, conflicts_with = "listen")]
    internet: bool,
    #[command(flatten)]
    member: MemberArgs,
}

#[derive(clap::Args)]
pub struct JoinArgs {
    /// What the host sent. Spaces and letter case do not matter
    #[arg(required = true, value_name = "INVITATION")]
    invitation: Vec<String>,
    #[command(flatten)]
    member: MemberArgs,
}

#[derive(clap::Args)]
struct MemberArgs {
    /// Seat the bot at this level in your place, with no terminal
    #[arg(long, value_name = "LEVEL", value_parser = level)]
    bot: Option<Level>,
    /// Take no seat, and print the result, with no terminal
    #[arg(long, conflicts_with = "bot")]
    watch: bool,
    /// What the others see [default: the name in the settings]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    #[command(flatten)]
    network: Network,
    /// Write the replay here too
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the invitation and the result as JSON, one object a line
    #[arg(long)]
    json: bool,
    /// Where settings, records and replays are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "WALLKICK_DATA")]
    data_dir: Option<PathBuf>,
}

fn level(text: &str) -> Result<Level, &'static str> {
    let level = text.trim().parse().ok().and_then(Level::new);
    level.ok_or("a level is 1 to 10")
}

pub fn host(args: &HostArgs) -> Result<ExitCode> {
    let member = &args.member;
    let mut launch = member.launch();
    (launch.mode, launch.rules) = (Some(args.mode.clone()), args.rules.clone());
    let profile = Profile::open(launch.data_dir.clone())?;
    let choice = launch.choice(&profile, &Catalogue::default())?;
    let Some(first_to) = choice.mode.rounds() else {
        bail!("{} is not played online; use versus", choice.mode.name);
    };
    let terms = Terms {
        seats: args.players.into(),
        bots: args.bots.clone(),
        ..Terms::new(choice.rules, first_to)
    };
    if terms.bots.len() + usize::from(!member.watch) > terms.seats {
        bail!(
            "{} players leave no room for {} bots",
            terms.seats,
            terms.bots.len()
        );
    }
    let internet = args.internet || member.network.wants_relay();
    // Only the relay is needed of the settings, so a room on this network does without them.
    let settings = internet.then(|| profile.settings()).transpose()?;
    let reach = (member.network).hosting(internet, &settings.unwrap_or_default());
    let request = RoomRequest::Host(terms, reach.map_err(|cause| anyhow!(cause.english()))?);
    member.enter(request, &profile)
}

pub fn join(args: &JoinArgs) -> Result<ExitCode> {
    let member = &args.member;
    let invitation: Invitation = args.invitation.concat().parse()?;
    let launch = member.launch();
    let profile = Profile::open(launch.data_dir.clone())?;
    // This refuses a `--record` that cannot be written.
    launch.choice(&profile, &Catalogue::default())?;
    let reach = member.network.joining(&invitation);
    let request = RoomRequest::Join(invitation, reach.map_err(|cause| anyhow!(cause.english()))?);
    member.enter(request, &profile)
}

impl MemberArgs {
    fn launch(&self) -> Launch {
        let mut launch = Launch::default();
        (launch.record, launch.data_dir) = (self.record.clone(), self.data_dir.clone());
        launch
    }

    fn enter(&self, request: RoomRequest, profile: &Profile) -> Result<ExitCode> {
        if self.bot.is_none() && !self.watch {
            return self.seat_a_person(request);
        }
        let player = self.player(profile)?;
        warn(request.reach());
        let room = match request {
            RoomRequest::Host(terms, reach) => Room::host(player, terms, reach)?,
            RoomRequest::Join(invitation, reach) => Room::join(player, &invitation, reach),
        };
        Headless::new(room, self)?.run(profile)
    }

    fn seat_a_person(&self, request: RoomRequest) -> Result<ExitCode> {
        let print = |line: Value| match self.json {
            true => write_json(&mut io::stdout(), &line),
            false => Ok(()),
        };
        let announce = |invitation: &str| print(json!({ "invitation": invitation }));
        if let Some(scores) = tui::run_in_room(self.launch(), request, self.name.clone(), announce)?
        {
            print(json!({ "wins": scores.wins(), "winner": scores.winner() }))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn player(&self, profile: &Profile) -> Result<Player> {
        let name = match (&self.name, self.bot) {
            (None, None) => profile.settings()?.online.name,
            (None, Some(level)) => format!("Bot {level}"),
            (Some(name), _) => name.clone(),
        };
        Ok(Player {
            bot: self.bot,
            ..Player::named(&name)
        })
    }
}

/// Says who will be contacted, before they are.
fn warn(reach: &Reach) {
    let Some(relay) = reach.relay() else {
        return;
    };
    let who = match reach {
        Reach::Internet {
            relay_only: true, ..
        } => "It can",
        _ => "It and the other players can",
    };
    writeln!(
        io::stderr(),
        "Using the relay {relay}. {who} see your address."
    )
    .ok();
}

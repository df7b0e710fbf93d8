//! The flags that both front ends take, and the game that they ask for.

use std::path::{Path, PathBuf};

use tetris_logic::{Family, Mode, Ruleset, Start};

use crate::name::tidy;
use crate::{Choice, Error, Opponent, Profile, Settings};

/// The command-line flags that choose a game.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub struct Launch {
    /// Skip the menu: marathon, sprint, sprint-20, ultra, dig, zen, classic, master, versus, ...
    #[arg(long, value_name = "NAME")]
    pub mode: Option<String>,
    /// A preset (modern, guideline, basic, classic, master, league) or a TOML ruleset
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<String>,
    /// The level to start at
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,
    /// The same seed deals the same pieces
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// In versus: a bot level from 1 to 10, a bot named in the settings, or "player"
    #[arg(long, value_name = "WHO")]
    pub opponent: Option<String>,
    /// Write the replay here when the game ends or the program is closed
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Watch a replay
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Where settings, records and replays are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "WALLKICK_DATA")]
    pub data_dir: Option<PathBuf>,
}

impl Launch {
    /// The game that the flags ask for, among these families: Marathon, if they name no mode.
    pub fn choice(&self, profile: &Profile, families: &[Family]) -> Result<Choice, Error> {
        let (family, mode) = find_mode(self.mode.as_deref().unwrap_or("marathon"), families)?;
        let rules = match self.rules.as_deref().or(family.rules) {
            Some(name) => profile.ruleset(name)?,
            None => Ruleset::default(),
        };
        if let Some(level) = self.level {
            Start::new(rules.clone(), mode.clone(), 0)
                .with_level(level)
                .map_err(|error| Error::Refused(error.to_string()))?;
        }
        if let Some(path) = &self.record {
            check_writable(path)?;
        }
        let opponent = match &self.opponent {
            // Settings that do not load are the likelier cause of a name that is not known.
            Some(name) => Opponent::named(name, &Settings::default())
                .or_else(|_| Opponent::named(name, &profile.settings()?))?,
            None => Opponent::default(),
        };
        Ok(Choice {
            opponent,
            level: self.level,
            seed: self.seed,
            ..Choice::new(mode.clone(), rules)
        })
    }
}

fn find_mode<'a>(name: &str, families: &'a [Family]) -> Result<(&'a Family, &'a Mode), Error> {
    let found = families
        .iter()
        .find_map(|family| Some((family, family.find(name.trim())?)));
    found.ok_or_else(|| {
        let mut names = Vec::new();
        for family in families {
            names.push(family.name.as_str());
            names.extend(family.variants().iter().map(|(_, mode)| mode.name.as_str()));
        }
        names.dedup();
        let (name, names) = (tidy(name), names.join(", "));
        Error::Refused(format!("\"{name}\" is not a mode; use {names}"))
    })
}

/// Finds out before the game, and not after it, that its replay would have nowhere to go.
fn check_writable(path: &Path) -> Result<(), Error> {
    let refuse = |cause: String| Error::in_file(path, format!("cannot record there: {cause}"));
    let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if names_a_folder || (path.exists() && !path.is_file()) {
        return Err(refuse("give the name of an ordinary file".into()));
    }
    let whole = std::path::absolute(path).map_err(|error| refuse(error.to_string()))?;
    let folder = whole.ancestors().skip(1).find(|folder| folder.exists());
    tempfile::tempfile_in(folder.unwrap_or(&whole))
        .map(drop)
        .map_err(|error| refuse(error.kind().to_string()))
}

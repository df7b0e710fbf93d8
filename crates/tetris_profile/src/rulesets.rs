//! The presets, and the player's own rulesets.

use std::path::{Path, PathBuf};

use tetris_logic::Ruleset;

use crate::fingerprint::FIRST_PRESETS;
use crate::name::tidy;
use crate::profile::has_extension;
use crate::{Error, Profile};

/// What [`Ruleset::from_toml`] calls a ruleset that gives no name.
const UNNAMED: &str = "custom";

impl Profile {
    /// The presets and then `rulesets/*.toml`, with an error for each file that was refused.
    pub fn rulesets(&self) -> (Vec<Ruleset>, Vec<Error>) {
        let presets = Ruleset::PRESETS.iter().map(|name| Ruleset::preset(name));
        let mut rulesets: Vec<_> = presets.flatten().collect();
        let mut problems = Vec::new();
        let files = self.ruleset_files().map_err(|error| problems.push(error));
        for path in files.unwrap_or_default() {
            match read(&path) {
                Ok(rules) => rulesets.push(rules),
                Err(error) => problems.push(error),
            }
        }
        (rulesets, problems)
    }

    /// A preset, a file, or a ruleset in `rulesets/` by its file's name or its own, in that order.
    ///
    /// Presets added since the first release come last, as a player may already use their names.
    pub fn ruleset(&self, name: &str) -> Result<Ruleset, Error> {
        let preset = Ruleset::preset(name).ok();
        if let Some(first) = preset
            .as_ref()
            .filter(|rules| FIRST_PRESETS.contains(&rules.name()))
        {
            return Ok(first.clone());
        }
        let path = Path::new(name);
        if path.is_file() {
            return read(path);
        }
        let is_wanted = |other: &str| other.to_lowercase() == name.trim().to_lowercase();
        let files = match self.ruleset_files() {
            Ok(files) => files,
            Err(error) => return preset.ok_or(error),
        };
        let has_file_name = |file: &&PathBuf| {
            let names = [file.file_name(), file.file_stem()].into_iter().flatten();
            names.filter_map(|name| name.to_str()).any(is_wanted)
        };
        if let Some(file) = files.iter().find(has_file_name) {
            return read(file);
        }
        let mut refusal = None;
        for file in &files {
            match read(file) {
                Ok(rules) if is_wanted(rules.name()) => return Ok(rules),
                Err(error) if written_name(file).is_some_and(|name| is_wanted(&name)) => {
                    refusal.get_or_insert(error);
                }
                _ => {}
            }
        }
        if let Some(found) = refusal.map(Err).or(preset.map(Ok)) {
            return found;
        }
        if has_extension(path, "toml") || name.contains(std::path::is_separator) {
            return read(path);
        }
        let (known, _) = self.rulesets();
        let names: Vec<_> = known.iter().map(Ruleset::name).collect();
        let (name, names) = (tidy(name), names.join(", "));
        Err(Error::Refused(format!(
            "\"{name}\" is not a ruleset; use {names}, or the path of a TOML file"
        )))
    }

    fn ruleset_files(&self) -> Result<Vec<PathBuf>, Error> {
        let mut paths = self.list("rulesets")?;
        paths.retain(|path| has_extension(path, "toml"));
        Ok(paths)
    }
}

fn read(path: &Path) -> Result<Ruleset, Error> {
    let text = savefile::read_text(path, Ruleset::MAX_BYTES as u64)?;
    let rules = Ruleset::from_toml(&text)
        .map_err(|error| savefile::Error::invalid(path, error.line, error.cause))?;
    Ok(match path.file_stem() {
        Some(stem) if matches!(rules.name(), UNNAMED | "") => {
            rules.renamed(&stem.to_string_lossy())
        }
        _ => rules,
    })
}

/// The name in a file that was refused. Each line is read alone, as the whole may not be TOML.
fn written_name(path: &Path) -> Option<String> {
    let text = savefile::read_text(path, Ruleset::MAX_BYTES as u64).ok()?;
    let mut lines = text.lines().map(str::trim_start);
    let line = lines.find(|line| line.to_ascii_lowercase().starts_with("name"))?;
    Some(Ruleset::from_toml(line).ok()?.name().to_owned())
}

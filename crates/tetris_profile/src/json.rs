//! A small file that is one JSON object with a `version`.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Error;

const MAX_BYTES: u64 = 1 << 20;

/// What every version of such a file has.
#[derive(Deserialize)]
struct Head {
    version: u32,
}

/// Reads a file of a version up to `known`. `remedy` tells the player what to do if it is damaged.
pub(crate) fn read<T: DeserializeOwned>(
    path: &Path,
    known: u32,
    remedy: &str,
) -> Result<T, savefile::Error> {
    let text = savefile::read_text(path, MAX_BYTES)?;
    let refuse = |cause: String| savefile::Error::invalid(path, None, format!("{cause}; {remedy}"));
    let damaged = |error: serde_json::Error| refuse(error.to_string());
    match serde_json::from_str::<Head>(&text)
        .map_err(damaged)?
        .version
    {
        0 => Err(refuse("version: expected a whole number from 1".into())),
        found if found > known => Err(savefile::Error::newer(path, found, known)),
        _ => serde_json::from_str(&text).map_err(damaged),
    }
}

pub(crate) fn write(path: &Path, stored: &impl Serialize) -> Result<(), Error> {
    let text = serde_json::to_string(stored).map_err(|error| Error::in_file(path, error))?;
    Ok(savefile::write(path, text + "\n")?)
}

//! What a front end does with the files that a player gives it.

use std::path::PathBuf;
use std::sync::Arc;

use tetris_profile::{Imported, Profile, Replay};
use wording::Phrase;

use super::{AnyReplay, Report, import, import_one};
use crate::library::sum_up;

/// What became of the files and folders that were given to [`receive`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Received {
    /// The replay to show, if there was just one.
    pub replay: Option<Arc<Replay>>,
    /// Its `.wkr` file, if it has one.
    pub file: Option<PathBuf>,
    /// The players of each imported game, new or not.
    pub imports: Vec<Imported>,
    /// What was imported.
    pub news: Option<Phrase>,
    /// What was refused or left out.
    pub warnings: Vec<Phrase>,
}

/// Opens a lone replay of Wallkick's own, and imports anything else.
pub fn receive(profile: &Profile, paths: &[PathBuf]) -> Received {
    let mut received = Received::default();
    let report = match paths {
        [path] if !path.is_dir() => match AnyReplay::read(path) {
            Ok(AnyReplay::Wallkick(replay)) => {
                (received.replay, received.file) = (Some(replay.into()), Some(path.clone()));
                return received;
            }
            Err(error) => {
                received.warnings.extend(sum_up(&[error]));
                return received;
            }
            Ok(read) => {
                let mut report = Report::default();
                let stored = import_one(profile, read, path, &mut report);
                report.refused.extend(stored.err());
                report
            }
        },
        _ => import(profile, paths),
    };
    (received.news, received.warnings) = (report.news(), report.warnings());
    received.imports = report.games().map(|file| file.imported.clone()).collect();
    let replay = match (paths, &report.games().collect::<Vec<_>>()[..]) {
        (_, [only]) => Replay::read(received.file.insert(only.path.clone())).ok(),
        // A data folder that cannot be written to must not keep a file from being watched.
        ([path], []) => super::open(path).ok().map(|opened| opened.replay),
        _ => None,
    };
    received.replay = replay.map(Arc::new);
    received
}

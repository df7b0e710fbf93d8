//! Stands in for assets that are missing, so that loading always ends.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use bevy::asset::io::embedded::{EMBEDDED, EmbeddedAssetRegistry};
use bevy::asset::{AssetPath, UntypedAssetLoadFailedEvent};
use bevy::prelude::*;

use crate::{Loading, Notice};

/// A PNG of one magenta pixel.
pub const PICTURE: &[u8] = b"\x89PNG\x0d\x0a\x1a\x0a\
    \0\0\0\x0dIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0\x90wS\xde\
    \0\0\0\x0cIDATx\x9cc\xf8\xcf\xf0\x1f\0\x04\0\x01\xff\x22\x0a\x3a\xf0\
    \0\0\0\0IEND\xaeB\x60\x82";
/// A WAV of one silent sample.
const SOUND: &[u8] = b"RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\
    \x02\0\x10\0data\x02\0\0\0\0\0";
/// A sheet with no picture is magenta all over.
const SHEET: &[u8] = b"image = ''\ncolumns = 1\nrows = 1\n[clips]";

/// How long loading may go on after a failure that no placeholder can mend.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn replace_missing(
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    mut seen: Local<HashSet<AssetPath<'static>>>,
    mut deadline: Local<Option<Duration>>,
    registry: Res<EmbeddedAssetRegistry>,
    server: Res<AssetServer>,
    loading: Res<State<Loading>>,
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
    mut exit: MessageWriter<AppExit>,
) {
    for UntypedAssetLoadFailedEvent { path, error, .. } in failures.read() {
        if !seen.insert(path.clone()) {
            continue;
        }
        if let Some(bytes) = placeholder_for(path) {
            registry.insert_asset(PathBuf::new(), path.path(), bytes);
            server.reload(path);
            notices.write(Notice::warning(format!("{error}. Using a placeholder.")));
        } else {
            deadline.get_or_insert(time.elapsed() + PATIENCE);
            notices.write(Notice::warning(error.to_string()));
        }
    }
    if *loading == Loading::Assets && deadline.take_if(|at| *at < time.elapsed()).is_some() {
        error!("The game cannot start without the files named above.");
        exit.write(AppExit::error());
    }
}

fn placeholder_for(path: &AssetPath) -> Option<&'static [u8]> {
    match (path.source().as_str()?, path.path().extension()?.to_str()?) {
        (EMBEDDED, "png") => Some(PICTURE),
        (EMBEDDED, "wav" | "ogg") => Some(SOUND),
        (EMBEDDED, "toml") => Some(SHEET),
        _ => None,
    }
}

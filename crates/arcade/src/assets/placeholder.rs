//! Stands in for assets that are missing, so that loading always ends.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use bevy::asset::io::embedded::{EMBEDDED, EmbeddedAssetRegistry};
use bevy::asset::{AssetPath, UntypedAssetLoadFailedEvent};
use bevy::prelude::*;

use super::state::Loading;
use crate::Notice;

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

/// One file fails once for each kind of handle to it.
const MAX_RETRIES: u32 = 4;
/// How long loading may go on after a failure, in case no placeholder mends it.
const TIMEOUT: Duration = Duration::from_secs(30);

pub fn replace_missing(
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    mut seen: Local<HashMap<AssetPath<'static>, u32>>,
    mut deadline: Local<Option<Duration>>,
    registry: Res<EmbeddedAssetRegistry>,
    server: Res<AssetServer>,
    loading: Res<State<Loading>>,
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
    mut exit: MessageWriter<AppExit>,
) {
    for UntypedAssetLoadFailedEvent { path, error, .. } in failures.read() {
        deadline.get_or_insert(time.elapsed() + TIMEOUT);
        let failed = seen.entry(path.clone()).or_default();
        *failed += 1;
        let placeholder = placeholder_for(path);
        if *failed == 1 {
            notices.write(match placeholder {
                Some(_) => Notice::warning(text!("asset-missing", problem = error.to_string())),
                None => Notice::warning(format!("{error}.")),
            });
        }
        if let Some(bytes) = placeholder.filter(|_| *failed <= MAX_RETRIES) {
            registry.insert_asset(PathBuf::new(), path.path(), bytes);
            server.reload(path);
            // A collection waits on an untyped handle, which a reload leaves failed.
            drop(server.load_builder().load_untyped(path));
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

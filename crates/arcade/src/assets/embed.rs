//! Assets that are built into the program.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::prelude::*;
use include_dir::Dir;

use super::skin::Skin;
use crate::Notice;

/// Builds a folder of assets into the app.
pub trait EmbedAssets {
    /// Serves each file of `dir` as `embedded://<set>/<file>`. Call it after `AssetPlugin`.
    ///
    /// A file of the same name in `skins` wins. A broken one is passed over with one [`Notice`].
    fn embed_assets(&mut self, set: &str, dir: &'static Dir, skins: Option<&Path>) -> &mut Self;
}

impl EmbedAssets for App {
    fn embed_assets(&mut self, set: &str, dir: &'static Dir, skins: Option<&Path>) -> &mut Self {
        let mut skin = skins
            .map(|folder| Skin::read(folder, dir))
            .unwrap_or_default();
        let registry = self.world().resource::<EmbeddedAssetRegistry>();
        for file in dir.files() {
            let path = Path::new(set).join(file.path());
            match skin.files.remove(file.path()) {
                Some(bytes) => registry.insert_asset(PathBuf::new(), &path, bytes),
                None => registry.insert_asset(PathBuf::new(), &path, file.contents()),
            }
        }
        self.add_message::<Notice>();
        self.world_mut().write_message_batch(skin.warnings);
        self
    }
}

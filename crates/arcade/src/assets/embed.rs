//! Assets that are built into the program.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bevy::asset::AssetPath;
use bevy::asset::io::embedded::{EMBEDDED, EmbeddedAssetRegistry};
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
        self.add_message::<Notice>().init_resource::<Reskinned>();
        let world = self.world_mut();
        world
            .resource_mut::<Reskinned>()
            .sets
            .push((set.into(), dir));
        serve(world, Path::new(set), dir, skins);
        self
    }
}

/// Which of the built-in files a skin has replaced.
#[derive(Resource, Default)]
pub struct Reskinned {
    sets: Vec<(PathBuf, &'static Dir<'static>)>,
    replaced: BTreeSet<PathBuf>,
}

impl Reskinned {
    /// Whether this asset is the skin's.
    pub fn contains<A: Asset>(&self, handle: &Handle<A>) -> bool {
        handle.path().is_some_and(|path| self.has(path.path()))
    }

    /// Whether the skin has this file, named as `<set>/<file>`.
    pub fn has(&self, file: impl AsRef<Path>) -> bool {
        self.replaced.contains(file.as_ref())
    }
}

/// A command that puts the skin in this folder in place of the present one, in every set.
pub fn change_skin(folder: PathBuf) -> impl Command {
    move |world: &mut World| {
        let mut reskinned = world.get_resource_or_init::<Reskinned>();
        let mut stale = std::mem::take(&mut reskinned.replaced);
        for (set, dir) in reskinned.sets.clone() {
            serve(world, &set, dir, Some(&folder));
            // A sheet keeps its own copy of its picture, so each sheet must be reloaded too.
            let files = dir.files().map(|file| set.join(file.path()));
            stale.extend(files.filter(|path| path.extension().is_some_and(|it| it == "toml")));
        }
        stale.extend(world.resource::<Reskinned>().replaced.iter().cloned());
        for path in stale {
            let path = AssetPath::from_path_buf(path).with_source(EMBEDDED);
            world.resource::<AssetServer>().reload(path);
        }
    }
}

fn serve(world: &mut World, set: &Path, dir: &'static Dir, skins: Option<&Path>) {
    let mut skin = skins
        .map(|folder| Skin::read(folder, dir))
        .unwrap_or_default();
    let replaced = skin.files.keys().map(|file| set.join(file));
    world.resource_mut::<Reskinned>().replaced.extend(replaced);
    let registry = world.resource::<EmbeddedAssetRegistry>();
    for file in dir.files() {
        let path = set.join(file.path());
        match skin.files.remove(file.path()) {
            Some(bytes) => registry.insert_asset(PathBuf::new(), &path, bytes),
            None => registry.insert_asset(PathBuf::new(), &path, file.contents()),
        }
    }
    world.write_message_batch(skin.warnings);
}

//! Where the player's own art is.

use std::path::PathBuf;

use crate::{Profile, Settings};

const FOLDER: &str = "skins";

impl Profile {
    /// The names of the folders in `skins/`, in order.
    pub fn skins(&self) -> Vec<String> {
        let paths = self.list(FOLDER).unwrap_or_default();
        let folders = paths.iter().filter(|path| path.is_dir());
        folders
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .collect()
    }

    /// The folder of the chosen skin, or `skins/` itself if no folder has that name.
    pub fn skin_folder(&self, settings: &Settings) -> PathBuf {
        let (skins, wanted) = (self.skins(), &settings.look.skin);
        let in_any_case = |skin: &&String| skin.to_lowercase() == wanted.to_lowercase();
        let exact = skins.iter().find(|skin| *skin == wanted);
        let mut folder = self.folder().join(FOLDER);
        folder.extend(exact.or_else(|| skins.iter().find(in_any_case)));
        folder
    }
}

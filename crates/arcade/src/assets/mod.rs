//! Pictures and sounds: built in, replaced by skins, and loaded once.

mod embed;
mod loading;
mod picture;
mod placeholder;
mod sheet;
mod sheet_file;
mod skin;

pub use embed::EmbedAssets;
pub use loading::{LoadCollection, Loading, LoadingPlugin};
pub use sheet::{Clip, Sheet};

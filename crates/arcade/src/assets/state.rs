//! The state that a game waits on before it uses its assets.

use bevy::prelude::*;

/// Whether the assets are there yet.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loading {
    /// They are on their way.
    #[default]
    Assets,
    /// Every collection is a resource.
    Done,
}

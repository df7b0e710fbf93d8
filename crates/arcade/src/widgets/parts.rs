//! Children whose type can be named.
//!
//! A function that takes `impl Into<String>` and returns `impl Bundle` would seem to keep a borrow
//! of its words, so `button(&format!(…))` could not be returned from a function. Widgets with
//! words name their types instead, and `children![…]` has no type that is short enough to name.

use bevy::ecs::spawn::{SpawnRelatedBundle, SpawnWith};
use bevy::prelude::*;

/// The children of a widget.
pub type Parts =
    SpawnRelatedBundle<ChildOf, SpawnWith<Box<dyn FnOnce(&mut ChildSpawner) + Send + Sync>>>;

pub(super) fn parts(spawn: impl FnOnce(&mut ChildSpawner) + Send + Sync + 'static) -> Parts {
    let spawn: Box<dyn FnOnce(&mut ChildSpawner) + Send + Sync> = Box::new(spawn);
    Children::spawn(SpawnWith(spawn))
}

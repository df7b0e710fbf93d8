//! One plugin for each phase of a tick. Disable one, and that rule is gone.

mod collision;
mod gravity;
mod input;
mod mode;
mod scoring;
mod spawn;

pub use collision::CollisionPlugin;
pub use gravity::GravityPlugin;
pub use input::InputPlugin;
pub use mode::ModePlugin;
pub use scoring::ScoringPlugin;
pub use spawn::SpawnPlugin;

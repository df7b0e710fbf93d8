//! What some modes do beside the phases of a tick.

mod finesse;
mod practice;

pub use finesse::{Finesse, FinessePlugin};
pub use practice::{Practice, PracticePlugin, UseTool};

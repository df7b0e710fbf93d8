//! Opening a window, and running its frames.

mod display;
mod executor;
mod failure;
mod pace;
mod signals;
mod tuning;
mod window;
#[cfg(windows)]
mod windows;

pub use display::{DisplayError, check_display};
pub use executor::OneThreadPlugin;
pub use failure::{exit_with, find_console};
pub use pace::{FrameLimit, Pace, PacePlugin};
pub use signals::SignalsPlugin;
pub use tuning::{OnWayland, WindowTuningPlugin};
pub use window::{WindowSize, WindowSizeError, window_plugins};

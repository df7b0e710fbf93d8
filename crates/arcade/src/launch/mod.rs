//! Opening a window, and running its frames.

mod display;
mod executor;
mod pace;
mod window;

pub use display::{DisplayError, check_display};
pub use executor::OneThreadPlugin;
pub use pace::{Pace, PacePlugin};
pub use window::{WindowSize, WindowSizeError, window_plugins};

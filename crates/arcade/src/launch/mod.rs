//! Opening a window.

mod display;
mod pace;
mod window;

pub use display::{DisplayError, check_display};
pub use pace::{Pace, PacePlugin};
pub use window::{WindowSize, WindowSizeError, window_plugins};

//! All that Wallkick's window and terminal must agree on. Nothing here draws, and nothing uses Bevy.

pub mod import;

//! Bevy plugins for small 2D games.

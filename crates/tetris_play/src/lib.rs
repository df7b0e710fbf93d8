//! Bevy plugins that play Wallkick, with no window.

//! Wallkick's HUD, menus and screens.

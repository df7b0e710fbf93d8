//! The plugins, driven headless with frames of any length.

mod drivers;
mod frames;
mod front_ends;
mod phases;
mod player;
mod rig;
mod saving;
mod viewer;

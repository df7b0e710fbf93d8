//! The plugins, driven headless with frames of any length.

mod drivers;
mod frames;
mod keeping;
mod phases;
mod player;
mod rig;
mod viewer;

//! The whole game, with no window: real key messages in, and screens, sprites and files out.

mod coach;
mod frames;
mod languages;
mod lessons;
mod look;
mod menus;
mod mods;
mod online;
mod openers;
mod picture;
mod practice;
mod progress;
mod rewards;
mod rig;
mod screen_reader;
mod screens;
mod settings;
mod soak;
mod sound;
mod tour;
mod versus;

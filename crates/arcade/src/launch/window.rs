//! Bevy's default plugins, with a window of the size that was asked for.

use std::fmt;
use std::str::FromStr;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

/// Warnings that a player can do nothing about, or that a [`Notice`](crate::Notice) says better.
const QUIET: &str = "wgpu=error,wgpu_hal=off,naga=error,winit=error,bevy_winit=error,\
    bevy_render=error,bevy_asset::server=off,gilrs=error,symphonia=off,sctk_adwaita=off,\
    icu_provider=off,calloop=error";

/// `DefaultPlugins` with a title, a size and a quiet log.
pub fn window_plugins(title: &str, size: Option<WindowSize>) -> PluginGroupBuilder {
    // With no sound device, ALSA prints a screenful. This sends it to a buffer instead.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();

    super::signals::catch();

    let size = size.unwrap_or_default();
    let window = Window {
        title: title.into(),
        name: Some(title.to_lowercase()),
        resolution: (size.width, size.height).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: WindowSize::MIN.width as f32,
            min_height: WindowSize::MIN.height as f32,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::WARN,
            filter: QUIET.into(),
            ..default()
        })
}

/// The size of a window, written `1280x720`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    width: u32,
    height: u32,
}

impl WindowSize {
    /// The smallest window.
    pub const MIN: Self = Self {
        width: 320,
        height: 240,
    };
    /// The largest window that can be asked for.
    pub const MAX: Self = Self {
        width: 7680,
        height: 4320,
    };

    /// The size, if it lies between [`Self::MIN`] and [`Self::MAX`].
    pub fn new(width: u32, height: u32) -> Result<Self, WindowSizeError> {
        let fits = (Self::MIN.width..=Self::MAX.width).contains(&width)
            && (Self::MIN.height..=Self::MAX.height).contains(&height);
        fits.then_some(Self { width, height })
            .ok_or(WindowSizeError)
    }
}

impl Default for WindowSize {
    fn default() -> Self {
        Self {
            width: 1280,
            height: 720,
        }
    }
}

impl fmt::Display for WindowSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for WindowSize {
    type Err = WindowSizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(WindowSizeError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| WindowSizeError);
        Self::new(number(width)?, number(height)?)
    }
}

/// The text is not a [`WindowSize`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected WIDTHxHEIGHT, from {} to {}",
    WindowSize::MIN,
    WindowSize::MAX
)]
#[non_exhaustive]
pub struct WindowSizeError;

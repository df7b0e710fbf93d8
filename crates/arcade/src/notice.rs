//! Things that the player should be told.

use bevy::prelude::*;

use crate::worker::WorkerSystems;

/// Logs each [`Notice`]. [`WidgetsPlugin`](crate::WidgetsPlugin) shows them.
pub struct NoticePlugin;

impl Plugin for NoticePlugin {
    fn build(&self, app: &mut App) {
        // After the worker, so that a save which fails as the app exits is still reported.
        app.add_message::<Notice>()
            .add_systems(Last, log_notices.after(WorkerSystems));
    }
}

/// A line for the player, shown for a few seconds over whatever is on screen.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// What to say.
    pub text: String,
    /// Whether something went wrong.
    pub warning: bool,
}

impl Notice {
    /// News, such as "Replay saved".
    pub fn info(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            warning: false,
        }
    }

    /// Something went wrong, and the game goes on.
    pub fn warning(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            warning: true,
        }
    }
}

fn log_notices(mut notices: MessageReader<Notice>) {
    for notice in notices.read() {
        if notice.warning {
            warn!("{}", notice.text);
        } else {
            info!("{}", notice.text);
        }
    }
}

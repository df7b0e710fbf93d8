//! Bevy plugins for small 2D games: loading and skins, sprite sheets, a stage that fits any
//! window, backdrops, key mapping, a pointer, box collision, menus and sound. None of them knows a game.
//!
//! Add [`ArcadePlugins`] after [`window_plugins`] or Bevy's `DefaultPlugins`: input, drawing and
//! signals behave the same with both. They also run with no window, which is how a game is tested:
//!
//! ```
//! use arcade::prelude::*;
//! use bevy::prelude::*;
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, AssetPlugin::default(), ArcadePlugins));
//! let quit = |_: On<Activated>, mut exit: MessageWriter<AppExit>| {
//!     exit.write(AppExit::Success);
//! };
//! app.world_mut().spawn((
//!     widgets::overlay(),
//!     Menu::default(),
//!     children![widgets::heading("Paused"), (widgets::button("Quit"), on_activate(quit))],
//! ));
//! app.update();
//! assert!(app.world().resource::<Focus>().item().is_some());
//! ```

/// A [`wording::Phrase`] from this crate's own catalogue.
macro_rules! text {
    ($($message:tt)*) => { wording::phrase!($crate::CATALOGUE, $($message)*) };
}

mod animation;
mod assets;
mod backdrop;
pub mod cabinet;
mod chance;
pub mod collision;
mod controls;
mod effects;
mod frame_times;
mod language;
mod launch;
mod menu;
mod notice;
mod sound;
mod stage;
pub mod theme;
mod transition;
pub mod widgets;
pub mod worker;

use bevy::app::{PluginGroup, PluginGroupBuilder};

pub use prelude::*;

/// The words that this crate shows. A game keeps its own in a catalogue of its own.
pub static CATALOGUE: wording::Catalogue = wording::Catalogue::new(&[
    ("en", include_str!("../text/en.ftl")),
    ("zh-Hans", include_str!("../text/zh-Hans.ftl")),
]);

/// All that a game needs, for `use arcade::prelude::*`.
pub mod prelude {
    pub use bevy_asset_loader::prelude::{
        AssetCollection, ConfigureLoadingState, LoadingStateAppExt, LoadingStateConfig,
    };

    pub use crate::animation::*;
    pub use crate::assets::*;
    pub use crate::backdrop::*;
    pub use crate::chance::*;
    pub use crate::controls::*;
    pub use crate::effects::*;
    pub use crate::frame_times::*;
    pub use crate::language::*;
    pub use crate::launch::*;
    pub use crate::menu::*;
    pub use crate::notice::*;
    pub use crate::sound::*;
    pub use crate::stage::*;
    pub use crate::transition::*;
    pub use crate::widgets::{Stepper, WidgetsPlugin, WidgetsSystems};
    pub use crate::{ArcadePlugins, collision, theme, widgets};
}

/// Every plugin of this crate, apart from the [`KeymapPlugin`] that a game adds for its actions.
pub struct ArcadePlugins;

impl PluginGroup for ArcadePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(WindowTuningPlugin)
            .add(SignalsPlugin)
            .add(NoticePlugin)
            .add(LoadingPlugin)
            .add(StagePlugin)
            .add(PointerPlugin)
            .add(SpriteAnimationPlugin)
            .add(EffectsPlugin)
            .add(ControlsPlugin)
            .add(PacePlugin)
            .add(SoundPlugin)
            .add(MenuPlugin)
            .add(MenuSoundPlugin)
            .add(WidgetsPlugin)
            .add(BackdropPlugin)
            .add(TransitionPlugin)
            .add(FrameTimesPlugin)
            .add(OneThreadPlugin)
    }
}

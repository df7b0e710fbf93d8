//! Menus that work by keyboard, gamepad and mouse. [`widgets`](crate::widgets) gives them a look.

mod events;
mod focus;
mod mouse;
mod navigation;
mod sounds;

use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

pub use events::{Activated, Cancelled, Stepped, cycle, on_activate, on_cancel, on_step};
pub use focus::Focus;
pub(crate) use mouse::StepArrow;
pub use sounds::MenuSoundPlugin;

use crate::{Attention, ControlChanged, ControlsSystems, SpriteAnimationSystems};

/// Moves the [`Focus`], and triggers [`Activated`], [`Stepped`] and [`Cancelled`].
pub struct MenuPlugin;

impl Plugin for MenuPlugin {
    fn build(&self, app: &mut App) {
        let navigate = MenuSystems::Navigate
            .after(ControlsSystems::Map)
            .before(PickingSystems::Hover);
        app.init_resource::<Focus>()
            .init_resource::<Attention>()
            .add_message::<ControlChanged>()
            .configure_sets(PreUpdate, navigate)
            .configure_sets(
                PostUpdate,
                MenuSystems::Focus
                    .after(SpriteAnimationSystems)
                    .before(UiSystems::Prepare),
            )
            .add_systems(
                PreUpdate,
                navigation::navigate.in_set(MenuSystems::Navigate),
            )
            .add_systems(PostUpdate, focus::find_focus.in_set(MenuSystems::Focus))
            .add_observer(mouse::focus_on_hover)
            .add_observer(mouse::act_on_press);
    }
}

/// The systems of [`MenuPlugin`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MenuSystems {
    /// Acts on presses, in `PreUpdate`.
    Navigate,
    /// Finds the top menu and its items, in `PostUpdate`. A menu takes no input until then, so the
    /// press that opens it cannot also act in it.
    Focus,
}

/// Makes the [`Focusable`]s under this node a menu.
///
/// Of the visible menus, the one with the highest `GlobalZIndex` takes input, or else the newest.
#[derive(Component, Clone, Debug, Default)]
#[require(Node)]
pub struct Menu {
    /// While set, it keeps its focus and ignores all input, as do the menus below it.
    pub suspended: bool,
    /// Where the focus returns to after another menu has covered this one.
    last_focus: Option<(Entity, usize)>,
}

/// An item of a [`Menu`].
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Node)]
pub struct Focusable;

/// An item that left and right step. On other items they move the focus along a row.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Focusable)]
pub struct Steppable;

/// The item that has the focus when its menu opens, if not the first.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct FirstFocus;

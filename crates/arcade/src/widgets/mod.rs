//! Pieces of screens, as functions that return bundles. Sizes are in stage units.
//!
//! A bundle cannot hold a component twice. To change a widget's `Node` or colour, `insert` yours
//! after spawning it, or use [`text`] and [`panel_with`].

mod fit;
mod items;
mod layout;
mod parts;
mod screen_reader;
mod scroll;
mod text;
mod toast;
mod typefaces;

use bevy::prelude::*;
use bevy::ui::UiSystems;

pub use fit::{ShrinkToFit, one_line};
pub use items::{Item, Stepper, button, card, focus_row, slider, stepper};
pub use layout::{column, overlay, panel, panel_with, progress_bar, row};
pub use parts::Parts;
pub use scroll::scroll_list;
pub use text::{Words, big_figure, caption, display, figure, heading, hint, keycap, label, text};

use crate::{EffectsSystems, Focus, MenuSystems, Notice, Stage};

/// Adds the typefaces, shows the focus, scrolls lists, shows [`Notice`]s, and describes menus to a
/// screen reader.
pub struct WidgetsPlugin;

impl Plugin for WidgetsPlugin {
    fn build(&self, app: &mut App) {
        if let Some(mut fonts) = app.world_mut().get_resource_mut::<Assets<Font>>() {
            typefaces::add_latin(&mut fonts);
        }
        let in_time_for_layout = WidgetsSystems
            .after(MenuSystems::Focus)
            .after(EffectsSystems)
            .before(UiSystems::Prepare)
            .before(bevy::text::detect_text_needs_rerender);
        let systems = (
            items::show_focus,
            items::show_values,
            fit::shrink_to_fit,
            scroll::follow_focus,
            scroll::show_bar,
            toast::show_toasts,
            text::redraw_glyphs.run_if(resource_exists_and_changed::<Stage>),
        );
        let chinese = typefaces::add_chinese
            .after(bevy::text::load_font_assets_into_font_collection)
            .before(UiSystems::Content);
        app.init_resource::<Focus>()
            .add_plugins(screen_reader::plugin)
            .add_systems(PostUpdate, chinese)
            .add_message::<Notice>()
            .configure_sets(PostUpdate, in_time_for_layout)
            .add_systems(Startup, toast::spawn_tray)
            .add_systems(PostUpdate, systems.chain().in_set(WidgetsSystems))
            .add_observer(scroll::follow_wheel);
    }
}

/// Updates the look of widgets, in `PostUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WidgetsSystems;

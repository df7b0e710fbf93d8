//! The mouse, on the stage and in cells.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::{Grid, Stage};

/// Keeps [`StagePointer`] up to date and writes [`PointerChanged`].
///
/// It reads `WindowEvent`s, as only they keep moves and clicks in their order.
pub struct PointerPlugin;

impl Plugin for PointerPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Stage>()
            .init_resource::<StagePointer>()
            .add_message::<WindowEvent>()
            .add_message::<PointerChanged>()
            .add_systems(PreUpdate, follow_mouse.in_set(PointerSystems));
    }
}

/// Reads the mouse, in `PreUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PointerSystems;

/// What the mouse is over. It changes only when that does.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct StagePointer {
    /// The point on the stage, unless the mouse is outside the window.
    pub position: Option<Vec2>,
    /// The cell there.
    pub cell: Option<GridCell>,
}

/// A cell of a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridCell {
    /// The entity with the grid.
    pub grid: Entity,
    /// The column, and the row from the bottom.
    pub cell: IVec2,
}

/// A mouse button went down or up. Losing focus releases the buttons over nothing.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PointerChanged {
    /// Which button.
    pub button: MouseButton,
    /// Whether it went down.
    pub down: bool,
    /// What the mouse was over at that moment.
    pub at: StagePointer,
}

fn follow_mouse(
    mut events: MessageReader<WindowEvent>,
    stage: Res<Stage>,
    grids: Query<(Entity, &Grid, &Visibility)>,
    mut in_window: Local<Option<Vec2>>,
    mut held: Local<Vec<MouseButton>>,
    mut pointer: ResMut<StagePointer>,
    mut changes: MessageWriter<PointerChanged>,
) {
    let look_at = |in_window: Option<Vec2>| {
        let Some(point) = in_window.map(|position| stage.from_window(position)) else {
            return StagePointer::default();
        };
        let cell = (grids.iter())
            .filter(|(.., visibility)| *visibility != Visibility::Hidden)
            .find_map(|(grid, cells, _)| {
                Some(GridCell {
                    grid,
                    cell: cells.cell_at(&stage, point)?,
                })
            });
        StagePointer {
            position: Some(point),
            cell,
        }
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => *in_window = Some(moved.position),
            WindowEvent::CursorLeft(_) => *in_window = None,
            WindowEvent::MouseButtonInput(input) => {
                let (button, down) = (input.button, input.state.is_pressed());
                held.retain(|other| *other != button);
                held.extend(down.then_some(button));
                changes.write(PointerChanged {
                    button,
                    down,
                    at: look_at(*in_window),
                });
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                let release = |button| PointerChanged {
                    button,
                    down: false,
                    at: default(),
                };
                changes.write_batch(held.drain(..).map(release));
            }
            _ => {}
        }
    }
    pointer.set_if_neq(look_at(*in_window));
}

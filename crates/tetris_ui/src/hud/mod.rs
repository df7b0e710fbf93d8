//! What stands around a board: hold, the queue, the figures and the call-outs.

mod callouts;
mod compact;
mod countdown;
mod figures;
mod previews;

use arcade::prelude::*;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use tetris_logic::{Game, Key};
use tetris_play::Board;
use tetris_view::{ROWS_ABOVE, ViewSystems};

pub(crate) use compact::Compact;
pub(crate) use previews::spawn_piece;

/// In stage units.
const COLUMN_WIDTH: f32 = 140.0;
const COLUMN_GAP: f32 = 20.0;
/// The columns span at least this much of the stage's height, beside a field that is lower.
const LEAST_SPAN: (f32, f32) = (-300.0, 260.0);

/// Draws the HUD of each board on the play and replay screens.
pub struct HudPlugin;

impl Plugin for HudPlugin {
    fn build(&self, app: &mut App) {
        let sets = (ViewSystems::Follow, ViewSystems::Paint).before(WidgetsSystems);
        app.configure_sets(PostUpdate, sets)
            // A node that misses the stacking is drawn behind its panel for a frame.
            .configure_sets(PostUpdate, WidgetsSystems.before(UiSystems::Stack))
            .add_plugins((
                callouts::plugin,
                countdown::plugin,
                figures::plugin,
                previews::plugin,
            ))
            .add_systems(PostUpdate, build.in_set(ViewSystems::Build))
            .add_systems(PostUpdate, follow_field.in_set(ViewSystems::Follow));
    }
}

/// The root of a board's HUD.
#[derive(Component)]
#[require(Name::new("HUD"))]
pub(crate) struct Hud {
    pub board: Entity,
}

/// A column beside a board's HUD. Observe `Add` of it, and give it children.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HudSlot {
    /// The entity with the [`Board`].
    pub board: Entity,
}

/// A panel for a [`HudSlot`]: a title over one figure. `value` goes on the figure's `Text`.
pub fn hud_panel<B: Bundle>(title: &str, value: B) -> impl Bundle + use<B> {
    let figure = widgets::text(
        "",
        theme::tabular_font(24.0, FontWeight::SEMIBOLD),
        theme::TEXT,
    );
    (card(), children![widgets::caption(title), (figure, value)])
}

/// Covers the field. All else is placed from it.
#[derive(Component)]
struct Frame(Entity);

pub(crate) fn card() -> impl Bundle {
    widgets::panel_with(Node {
        padding: UiRect::axes(px(12), px(10)),
        align_items: AlignItems::Center,
        ..widgets::column(8.0)
    })
}

fn column(left: Val, right: Val, margin: UiRect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left,
        right,
        margin,
        width: px(COLUMN_WIDTH),
        height: percent(100),
        ..widgets::column(10.0)
    }
}

fn spring() -> Node {
    Node {
        flex_grow: 1.0,
        ..default()
    }
}

fn build(
    mut commands: Commands,
    huds: Query<(Entity, &Hud), Added<Hud>>,
    boards: Query<(&Board, Has<Compact>)>,
) {
    for (root, &Hud { board }) in &huds {
        let Ok((game, is_compact)) = boards.get(board) else {
            continue;
        };
        commands.entity(root).insert(stage_root());
        let fill = if is_compact { compact::fill } else { fill };
        commands
            .spawn((Frame(board), Node::default(), ChildOf(root)))
            .with_children(|frame| fill(frame, board, game));
    }
}

fn fill(frame: &mut ChildSpawnerCommands, board: Entity, game: &Game) {
    let left = column(Val::Auto, percent(100), UiRect::right(px(COLUMN_GAP)));
    frame.spawn(left).with_children(|column| {
        if game.rules().allows(Key::Hold) {
            column.spawn(previews::hold(board));
        }
        column.spawn(callouts::tray(board));
        figures::spawn_left(column, board, game);
    });
    let right = |gap: f32| column(percent(100), Val::Auto, UiRect::left(px(gap)));
    frame.spawn(right(COLUMN_GAP)).with_children(|column| {
        column.spawn(previews::queue(board));
        column.spawn(spring());
        figures::spawn_right(column, board, game);
    });
    let slot = Node {
        width: px(170),
        ..right(COLUMN_WIDTH + 1.8 * COLUMN_GAP)
    };
    frame.spawn((HudSlot { board }, slot));
    frame.spawn(countdown::countdown(board, game));
}

fn follow_field(stage: Res<Stage>, grids: Query<&Grid>, mut frames: Query<(&Frame, &mut Node)>) {
    for (frame, mut node) in &mut frames {
        if let Ok(grid) = grids.get(frame.0) {
            let mut field = grid.rect(&stage);
            field.max.y -= ROWS_ABOVE as f32 * grid.cell_size(&stage);
            field.min.y = field.min.y.min(LEAST_SPAN.0);
            field.max.y = field.max.y.max(LEAST_SPAN.1);
            node.set_if_neq(Stage::node(field));
        }
    }
}

//! The small board beside the settings, which shows the look and lets the handling be tried.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Mode, Ruleset, Start};
use tetris_play::{Board, Paused, Player, Unmodded};
use tetris_session::text;
use tetris_view::BoardView;

use super::About;
use crate::nav::Page;
use crate::widgets::Hint;

const AREA: Rect = Rect {
    min: Vec2::new(210.0, -230.0),
    max: Vec2::new(490.0, 290.0),
};
const RULES: &str = "field.rows = 14";
/// Every tile, so that each colour and glyph is on show.
const STACK: [&str; 4] = ["I.........", "IJ.....OOL", "IJJJ.SSOOL", "IZZTTTXX.L"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Settings), open)
        .add_systems(Update, stop.run_if(in_state(Page::Settings)));
}

#[derive(Component)]
struct Trial;

/// Says how to stop, while the board is being played.
#[derive(Component)]
struct WayOut;

pub(super) fn button() -> impl Bundle {
    let begin = |_: On<Activated>,
                 mut commands: Commands,
                 board: Single<Entity, With<Trial>>,
                 mut way_out: Single<&mut Visibility, With<WayOut>>,
                 mut menu: Single<&mut Menu>| {
        commands.entity(*board).remove::<Paused>();
        (menu.suspended, **way_out) = (true, Visibility::Inherited);
    };
    let about = About(text!("trial-about"));
    (widgets::button(text!("trial")), about, on_activate(begin))
}

fn open(mut commands: Commands) -> Result {
    let start = Start::new(Ruleset::from_toml(RULES)?, Mode::zen(), Dice::fresh_seed())
        .with_board(&STACK)?;
    let scope = || DespawnOnExit(Page::Settings);
    commands.spawn((
        (Name::new("Trial board"), Trial, Unmodded),
        Board::new(&start),
        BoardView::new(AREA),
        Player,
        Paused,
        scope(),
    ));

    let place = Stage::node(Rect::new(
        AREA.min.x,
        AREA.min.y,
        AREA.max.x,
        AREA.min.y - 30.0,
    ));
    let place = Node {
        justify_content: JustifyContent::Center,
        ..place
    };
    let hint = Hint::fixed(
        &[KeyCode::Escape],
        &[GamepadButton::Start],
        text!("trial-stop"),
    );
    commands.spawn((
        stage_root(),
        scope(),
        children![(WayOut, place, Visibility::Hidden, children![hint])],
    ));
    Ok(())
}

fn stop(
    mut commands: Commands,
    mut changes: MessageReader<ControlChanged>,
    mut clicks: MessageReader<PointerChanged>,
    board: Single<(Entity, Has<Paused>), With<Trial>>,
    mut way_out: Single<&mut Visibility, With<WayOut>>,
    mut menu: Single<&mut Menu>,
) {
    let exits = [KeyCode::Escape.into(), GamepadButton::Start.into()];
    let pressed = changes
        .read()
        .filter(|change| change.down && exits.contains(&change.control))
        .count();
    let clicked = clicks.read().filter(|click| click.down).count();
    let (board, paused) = *board;
    // The click that began the trial is still among this frame's.
    if !paused && !way_out.is_changed() && pressed + clicked > 0 {
        commands.entity(board).insert(Paused);
        (menu.suspended, **way_out) = (false, Visibility::Hidden);
    }
}

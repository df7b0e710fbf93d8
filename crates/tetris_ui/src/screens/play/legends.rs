//! Between two players, each one's controls under their board.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Board, Seat};
use tetris_profile::Action;
use tetris_session::names;

use crate::hud::{OfBoard, SIDES, centred};
use crate::nav::{Go, Place, PlayPage, goes};
use crate::widgets::Hint;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        draw.after(tetris_view::ViewSystems::Build)
            .before(WidgetsSystems),
    );
}

#[derive(Component)]
struct Legend;

pub(super) fn spawn(arena: &mut ChildSpawnerCommands, boards: [Entity; 2]) {
    for (board, middle) in boards.into_iter().zip(SIDES) {
        let node = Node {
            flex_wrap: FlexWrap::Wrap,
            align_content: AlignContent::Center,
            column_gap: px(16),
            row_gap: px(2),
            ..centred(middle, 490.0, (-298.0, -358.0))
        };
        arena.spawn((Legend, OfBoard(board), node));
    }
    let pause = Hint::bound(&[Action::Pause], names::action(Action::Pause));
    arena.spawn((
        centred(0.0, 140.0, (-267.0, -297.0)),
        children![(pause, goes(Go::To(Place::Play(PlayPage::Pause))))],
    ));
}

fn draw(
    mut commands: Commands,
    labels: Res<KeyLabels>,
    legends: Query<(Entity, Ref<Legend>, &OfBoard)>,
    seats: Query<(&Seat, Ref<Keymap<Action>>, &Board)>,
) {
    for (entity, legend, of) in &legends {
        let Ok((seat, keymap, board)) = seats.get(of.0) else {
            continue;
        };
        if !legend.is_added() && !keymap.is_changed() && !labels.is_changed() {
            continue;
        }
        commands.entity(entity).despawn_children();
        for (actions, words) in names::controls(board.rules()) {
            let controls =
                (actions.iter()).filter_map(|action| keymap.first_control(*action, seat.device()));
            let labels: Vec<_> = controls.map(|control| labels.label(control)).collect();
            let labels: Vec<_> = labels.iter().map(String::as_str).collect();
            commands.spawn((widgets::hint(&labels, words), ChildOf(entity)));
        }
    }
}

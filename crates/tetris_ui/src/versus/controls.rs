//! How two players divide the controls, and the legend of each one's under their board.

use arcade::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tetris_play::{Board, Seat, Sharing};
use tetris_profile::Action;

use super::arena::{SIDES, centred};
use crate::Page;
use crate::hint::Hint;
use crate::pages::opens;
use crate::play::moves;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferred>()
        .add_systems(PostUpdate, draw.before(WidgetsSystems));
}

#[derive(Resource, Default)]
struct Preferred(Option<Sharing>);

/// The way that two players will divide the controls.
#[derive(SystemParam)]
pub(crate) struct Seating<'w, 's> {
    preferred: ResMut<'w, Preferred>,
    gamepads: Query<'w, 's, (), With<Gamepad>>,
}

impl Seating<'_, '_> {
    pub fn choices(&self) -> &'static [Sharing] {
        Sharing::with_gamepads(self.gamepads.iter().count())
    }

    /// The one that they chose, while the gamepads allow it. Otherwise every gamepad is used.
    pub fn sharing(&self) -> Sharing {
        let choices = self.choices();
        let possible = self.preferred.0.filter(|one| choices.contains(one));
        possible.unwrap_or(choices[choices.len() - 1])
    }

    pub fn prefer(&mut self, sharing: Sharing) {
        self.preferred.0 = Some(sharing);
    }

    pub fn title(&self) -> &'static str {
        match self.sharing() {
            Sharing::KeyboardAndGamepad => "Keys and gamepad",
            Sharing::Gamepads => "Two gamepads",
            _ => "One keyboard",
        }
    }
}

/// Lists the controls of this board's seat.
#[derive(Component)]
struct Legend(Entity);

pub(super) fn spawn_legends(arena: &mut ChildSpawnerCommands, boards: [Entity; 2]) {
    for (board, middle) in boards.into_iter().zip(SIDES) {
        let node = Node {
            flex_wrap: FlexWrap::Wrap,
            align_content: AlignContent::Center,
            column_gap: px(16),
            row_gap: px(2),
            ..centred(middle, 440.0, (-298.0, -358.0))
        };
        arena.spawn((Legend(board), node));
    }
    arena.spawn((
        centred(0.0, 140.0, (-267.0, -297.0)),
        children![(Hint::bound(&[Action::Pause], "Pause"), opens(Page::Pause))],
    ));
}

fn draw(
    mut commands: Commands,
    labels: Res<KeyLabels>,
    legends: Query<(Entity, &Legend)>,
    seats: Query<(&Seat, Ref<Keymap<Action>>, &Board)>,
) {
    for (entity, legend) in &legends {
        let Ok((seat, keymap, board)) = seats.get(legend.0) else {
            continue;
        };
        if !keymap.is_changed() && !labels.is_changed() {
            continue;
        }
        commands.entity(entity).despawn_children();
        for (actions, words) in moves(board.rules()) {
            let controls = actions
                .iter()
                .filter_map(|action| keymap.first_control(*action, seat.device()));
            let names: Vec<_> = controls.map(|control| labels.label(control)).collect();
            // The d-pad's full labels would not fit under a board.
            let names: Vec<_> = names
                .iter()
                .map(|name| name.trim_start_matches("D-pad "))
                .collect();
            commands.spawn((widgets::hint(&names, words), ChildOf(entity)));
        }
    }
}

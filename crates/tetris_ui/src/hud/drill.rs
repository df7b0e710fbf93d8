//! The finesse drill's panel: how the last piece went, and the right keys for it.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Board, Finesse};
use tetris_session::{DrillVerdict, text};
use tetris_view::ViewSystems;

use super::{HudSlot, OfBoard};
use crate::widgets::{Hint, Target, card};

pub(super) fn plugin(app: &mut App) {
    let before_it_is_drawn = show.after(ViewSystems::Build).before(ViewSystems::Follow);
    app.add_observer(add_panel)
        .add_systems(PostUpdate, before_it_is_drawn);
}

#[derive(Component)]
struct DrillPanel;

fn add_panel(
    added: On<Add, HudSlot>,
    slots: Query<&HudSlot>,
    boards: Query<&Board, With<Finesse>>,
    mut commands: Commands,
) {
    if let Ok(slot) = slots.get(added.entity)
        && boards
            .get(slot.board)
            .is_ok_and(|board| board.mode().drills_finesse)
    {
        let lines = Node {
            width: percent(100),
            ..widgets::column(8.0)
        };
        let parts = children![
            widgets::caption(text!("finesse")),
            (DrillPanel, OfBoard(slot.board), lines)
        ];
        commands.spawn((card(), ChildOf(added.entity), parts));
    }
}

fn show(
    mut commands: Commands,
    panel: Single<(Entity, Ref<DrillPanel>, &OfBoard)>,
    boards: Query<Ref<Finesse>>,
) {
    let (entity, panel, of) = panel.into_inner();
    let Some(finesse) = boards
        .get(of.0)
        .ok()
        .filter(|finesse| finesse.is_changed() || panel.is_added())
    else {
        return;
    };
    let colour = match finesse.verdict() {
        DrillVerdict::Clean => theme::GOOD,
        DrillVerdict::Fault(_) | DrillVerdict::Misplaced => theme::GOLD,
        _ => theme::TEXT_DIM,
    };
    commands
        .entity(of.0)
        .insert(Target::new(finesse.target(), theme::GOLD));
    commands
        .entity(entity)
        .despawn_children()
        .with_children(|panel| {
            panel.spawn(widgets::text(
                finesse.remark(),
                theme::font(17.0, FontWeight::MEDIUM),
                colour,
            ));
            for (action, words) in finesse.right_keys() {
                panel.spawn(Hint::bound(&[action], words));
            }
        });
}

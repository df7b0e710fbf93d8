//! Wasted key presses: counted in every game, and trained in a drill.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Command, Mode, Move};
use tetris_play::{Board, PieceLocked, Player, TickSystems};
use tetris_profile::Action;
use tetris_search::Finesse;

use crate::hint::Hint;
use crate::hud::{HudSlot, card};
use crate::target::Target;

pub(crate) fn plugin(app: &mut App) {
    app.register_required_components::<Player, WastedKeys>()
        .add_observer(add_panel)
        .add_systems(
            FixedUpdate,
            judge.after(TickSystems::Lock).before(TickSystems::Clear),
        );
}

/// The presses so far beyond the fewest that would have placed the same pieces.
#[derive(Component, Default)]
pub(crate) struct WastedKeys(pub u32);

/// The panel that says how the last piece of a drill went.
#[derive(Component)]
struct Coach(Entity);

fn words(words: &str, colour: Color) -> impl Bundle + use<> {
    widgets::text(words, theme::font(17.0, FontWeight::MEDIUM), colour)
}

fn add_panel(
    added: On<Add, HudSlot>,
    slots: Query<&HudSlot>,
    boards: Query<&Board, With<Player>>,
    mut commands: Commands,
) {
    if let Ok(slot) = slots.get(added.entity)
        && boards
            .get(slot.board)
            .is_ok_and(|board| *board.mode() == Mode::finesse())
    {
        let task = words(
            "Place each piece with the fewest presses. Holding a key to the wall is one.",
            theme::TEXT_DIM,
        );
        let coach = (Coach(slot.board), widgets::column(8.0), children![task]);
        commands.spawn((
            card(),
            ChildOf(added.entity),
            children![widgets::caption("Finesse"), coach],
        ));
    }
}

/// The rows have not cleared yet, so the board without the piece is the one that it was placed on.
fn judge(
    mut commands: Commands,
    mut locks: MessageReader<PieceLocked>,
    mut boards: Query<(&mut Board, &mut WastedKeys)>,
    coaches: Query<(Entity, &Coach)>,
) {
    for locked in locks.read() {
        let Ok((mut board, mut wasted)) = boards.get_mut(locked.board) else {
            continue;
        };
        let finesse = Finesse::of(&board);
        let fault = finesse.as_ref().filter(|finesse| finesse.wasted() > 0);
        wasted.0 += fault.map_or(0, Finesse::wasted);

        let Some((coach, _)) = coaches.iter().find(|(_, coach)| coach.0 == locked.board) else {
            continue;
        };
        let place = fault.map(|_| locked.cells);
        commands
            .entity(locked.board)
            .insert(Target::new(place, theme::GOLD));
        commands
            .entity(coach)
            .despawn_children()
            .with_children(|coach| match fault {
                None if finesse.is_none() => {
                    _ = coach.spawn(words("Tucks and spins are not judged.", theme::TEXT_DIM))
                }
                None => _ = coach.spawn(words("No press wasted.", theme::GOOD)),
                Some(fault) => {
                    board.send(Command::Undo);
                    let count = format!(
                        "You used {}, where {} will do. Again:",
                        fault.presses,
                        fault.fewest.len()
                    );
                    coach.spawn(words(&count, theme::GOLD));
                    for step in fault.fewest.iter().chain(&[Move::Drop]) {
                        coach.spawn(key_for(*step));
                    }
                }
            });
    }
}

fn key_for(step: Move) -> Hint {
    match step {
        Move::Left => Hint::bound(&[Action::Left], "Tap"),
        Move::Right => Hint::bound(&[Action::Right], "Tap"),
        Move::WallLeft => Hint::bound(&[Action::Left], "Hold to wall"),
        Move::WallRight => Hint::bound(&[Action::Right], "Hold to wall"),
        Move::Clockwise => Hint::bound(&[Action::Clockwise], "Turn right"),
        Move::Anticlockwise => Hint::bound(&[Action::Anticlockwise], "Turn left"),
        Move::Flip => Hint::bound(&[Action::Flip], "Half turn"),
        _ => Hint::bound(&[Action::HardDrop], "Drop"),
    }
}

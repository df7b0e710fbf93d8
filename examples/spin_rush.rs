//! A mod that adds a mode to the menu, with its own goal, randomizer and records.

use bevy::prelude::*;
use wallkick::prelude::*;

const NAME: &str = "spin-rush";
const SPINS_TO_WIN: u32 = 3;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, WallkickPlugins, SpinRush))
        .run()
}

/// Three spins that clear lines, against the clock. Every third piece is a T.
pub struct SpinRush;

impl Plugin for SpinRush {
    fn build(&self, app: &mut App) {
        // Records and bests are kept under the mode's name, and ranked as it says.
        let mode = Mode::new(NAME, "Spin Rush").ranked_by(Rank::Fastest);
        let about = "Clear lines with three T-spins, against the clock. Every third piece is a T.";
        app.add_mode(Family::new(mode, about))
            .add_observer(seat_dealer)
            .add_systems(FixedUpdate, deal.before(TickSystems::Commands))
            .add_systems(
                FixedUpdate,
                judge.after(TickSystems::Goal).before(TickSystems::Spawn),
            );
    }
}

/// On each board that plays this mode.
#[derive(Component)]
struct Dealer {
    dice: Dice,
    dealt: u32,
}

fn seat_dealer(added: On<Add, Board>, boards: Query<&Board>, mut commands: Commands) {
    if let Ok(board) = boards.get(added.entity)
        && board.mode().name == NAME
    {
        let dice = Dice::new(board.recording().start().seed());
        commands
            .entity(added.entity)
            .insert(Dealer { dice, dealt: 0 });
    }
}

/// Given pieces come before the ruleset's own, so staying ahead of the previews replaces those.
fn deal(mut dealers: Query<(Entity, &mut Dealer)>, mut boards: Boards) {
    let others = [Piece::I, Piece::J, Piece::L, Piece::O, Piece::S, Piece::Z];
    for (board, mut dealer) in &mut dealers {
        boards.one(board, |game, _| {
            while game.given() < game.rules().previews() + 3 {
                dealer.dealt += 1;
                let other = others[dealer.dice.below(others.len())];
                game.give(if dealer.dealt % 3 == 0 {
                    Piece::T
                } else {
                    other
                });
            }
        });
    }
}

fn judge(dealers: Query<Entity, With<Dealer>>, mut boards: Boards) {
    for board in &dealers {
        boards.one(board, |game, report| {
            if game.tally().spins >= SPINS_TO_WIN {
                game.end(Ending::Goal, report);
            }
        });
    }
}

//! One attempt at a puzzle, from its first piece to its outcome.

use bevy::prelude::*;
use tetris_logic::Ending;
use tetris_play::{Board, Boards, Disk, PieceLocked, Player, PlayerSettings, TickSystems};
use tetris_search::puzzle::Outcome;
use tetris_view::BoardView;

use super::Current;
use crate::pausing::InPlay;
use crate::target::Target;
use crate::{Page, Screen};

const BOARD_AREA: Rect = Rect {
    min: Vec2::new(-380.0, -312.0),
    max: Vec2::new(-70.0, 358.0),
};
/// Asked for again at every tick, so any length will do.
const HOLD_BACK_FRAMES: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Puzzle), start)
        .add_systems(
            FixedUpdate,
            referee
                .after(TickSystems::Goal)
                .before(TickSystems::Spawn)
                .run_if(in_state(Screen::Puzzle)),
        )
        .add_systems(
            Update,
            (check, show_outcome)
                .chain()
                .run_if(in_state(Screen::Puzzle)),
        );
}

/// On the puzzle's board.
#[derive(Component, Default)]
#[require(Target)]
pub(super) struct Attempt {
    pub outcome: Option<Outcome>,
    /// Whether a piece has gone elsewhere than the answer has it.
    pub strayed: bool,
    pub placed: usize,
}

fn start(mut commands: Commands, current: Res<Current>, settings: Res<PlayerSettings>) {
    let start = current.puzzle.start().clone();
    commands.spawn((
        Attempt::default(),
        Board::new(&start.with_handling(settings.handling)),
        BoardView::new(BOARD_AREA),
        Player,
        InPlay,
        DespawnOnExit(Screen::Puzzle),
    ));
}

/// Deals no piece past the puzzle's last, and ends the game once the outcome is known.
fn referee(mut boards: Boards, attempt: Single<(Entity, &Attempt)>, current: Res<Current>) {
    let (board, attempt) = *attempt;
    boards.one(board, |game, report| match attempt.outcome {
        Some(Outcome::Solved) => game.end(Ending::Goal, report),
        Some(_) => game.end(Ending::TopOut, report),
        None if game.tally().pieces as usize >= current.puzzle.pieces() => {
            game.delay_spawn(HOLD_BACK_FRAMES);
        }
        None => {}
    });
}

fn check(
    mut locks: MessageReader<PieceLocked>,
    attempt: Single<(Entity, &Board, &mut Attempt)>,
    current: Res<Current>,
    disk: Res<Disk>,
) {
    let (entity, board, mut attempt) = attempt.into_inner();
    let before = attempt.placed;
    for lock in locks.read().filter(|lock| lock.board == entity) {
        let step = current.puzzle.answer().get(attempt.placed);
        attempt.strayed |= step.is_none_or(|step| step.placement.cells() != lock.cells);
        attempt.placed += 1;
    }
    if attempt.placed == before {
        return;
    }
    let (puzzle, recording) = (current.puzzle.clone(), board.recording().clone());
    disk.run(
        move |_| puzzle.outcome(&recording),
        move |outcome, world| {
            if let Some((outcome, mut attempt)) = outcome.zip(world.get_mut::<Attempt>(entity)) {
                let solved = outcome == Outcome::Solved;
                attempt.outcome = Some(outcome);
                world.resource_scope(|world, mut current: Mut<Current>| {
                    current.note(solved, world.resource());
                });
            }
        },
    );
}

fn show_outcome(
    attempt: Single<(&Board, &Attempt)>,
    page: Res<State<Page>>,
    mut next: ResMut<NextState<Page>>,
) {
    let (board, attempt) = *attempt;
    if **page != Page::Puzzle && board.over().is_some() && attempt.outcome.is_some() {
        next.set(Page::Puzzle);
    }
}

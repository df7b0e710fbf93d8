//! Each plugin owns its phase, and says what happened.

use bevy::prelude::*;
use tetris_logic::{Ending, Goal, Key, Mode, Piece};
use tetris_play::*;

use crate::rig::{Rig, start};

fn without<P: Plugin>() -> Rig {
    let start = start().with_board(&["XXX...XXXX"]).unwrap();
    Rig::with(
        PlayPlugins.build().disable::<P>(),
        (Board::new(&start), KeyQueue::default()),
    )
}

fn tap(rig: &mut Rig, key: Key) {
    rig.keys().press(key);
    rig.keys().release(key);
    rig.frame(10);
}

#[test]
fn without_gravity_a_piece_floats_and_all_else_works() {
    let mut rig = without::<GravityPlugin>();
    rig.wait(5000);
    assert_eq!(rig.corner(), (3, 19));

    tap(&mut rig, Key::Left);
    assert_eq!(rig.corner(), (2, 19));
    tap(&mut rig, Key::Clockwise);
    assert_eq!(rig.corner(), (3, 18));

    rig.keys().press(Key::SoftDrop);
    rig.wait(1000);
    rig.keys().release(Key::SoftDrop);
    assert_eq!(rig.corner(), (3, 0));
    rig.wait(500);
    assert_eq!(rig.game().tally().pieces, 1);

    tap(&mut rig, Key::HardDrop);
    assert_eq!(rig.game().tally().pieces, 2);
}

#[test]
fn without_collision_nothing_locks() {
    let mut rig = without::<CollisionPlugin>();
    tap(&mut rig, Key::HardDrop);
    rig.wait(1000);
    assert_eq!((rig.corner(), rig.game().tally().pieces), ((3, 0), 0));
}

#[test]
fn without_scoring_rows_clear_for_nothing() {
    let mut rig = without::<ScoringPlugin>();
    tap(&mut rig, Key::HardDrop);
    assert_eq!(rig.game().matrix().picture(), ["....T....."]);
    assert_eq!(rig.game().tally().score, 0);
}

#[test]
fn without_spawning_no_piece_follows() {
    let mut rig = without::<SpawnPlugin>();
    tap(&mut rig, Key::HardDrop);
    rig.wait(1000);
    assert_eq!(rig.game().active(), None);
}

#[test]
fn messages_name_their_board_and_their_tick() {
    let start = start().with_mode(Mode::marathon().with_goal(Goal::Lines(2)));
    let mut rig = Rig::new(&start.with_board(&["XXX...XXXX", "XXXX.XXXXX"]).unwrap());
    rig.app.world_mut().spawn(Board::new(&crate::rig::start()));
    rig.keys().press(Key::Flip);
    rig.keys().press(Key::HardDrop);
    rig.frame(16);

    let [locked] = &rig.take::<PieceLocked>()[..] else {
        panic!("expected one lock")
    };
    assert_eq!(
        (locked.board, locked.tick, locked.piece),
        (rig.board, 15, Piece::T)
    );
    let [cleared] = &rig.take::<LinesCleared>()[..] else {
        panic!("expected one clear")
    };
    assert_eq!(
        cleared.rows.iter().map(|(y, _)| *y).collect::<Vec<_>>(),
        [0, 1]
    );
    assert_eq!(rig.take::<Scored>()[0].award.points, 300 + 1200);
    assert_eq!(rig.take::<AttackSent>()[0].lines, 1 + 10);
    assert_eq!(rig.take::<GameOver>()[0].ending, Ending::Goal);
}

#[test]
fn a_later_phase_reads_the_messages_of_its_own_tick() {
    let mut rig = Rig::new(&start());
    let end_on_lock = |mut locks: MessageReader<PieceLocked>, mut boards: Boards| {
        for locked in locks.read() {
            boards.one(locked.board, |game, report| game.end(Ending::Goal, report));
        }
    };
    rig.app.add_systems(
        FixedUpdate,
        end_on_lock
            .after(TickSystems::Clear)
            .before(TickSystems::Score),
    );
    tap(&mut rig, Key::HardDrop);
    assert_eq!(
        rig.take::<GameOver>()[0].tick,
        rig.take::<PieceLocked>()[0].tick
    );
}

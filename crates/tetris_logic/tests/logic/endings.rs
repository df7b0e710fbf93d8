//! Every way to end.

use tetris_logic::{Ending, Event, Goal, Key, Mode};

use crate::table::{Table, start};

/// These rows, on top of 20 that fill the view.
fn above_a_full_view(rows: &[&str], queue: &str) -> Table {
    Table::new(start(
        "modern",
        &[rows, &["XXXXXXXXX."; 20]].concat(),
        queue,
    ))
}

#[test]
fn a_piece_that_spawns_into_the_stack_is_a_block_out() {
    let table = above_a_full_view(&["....X....."], "T");
    assert_eq!(table.game.over(), Some(Ending::BlockOut));
    assert_eq!(table.game.active(), None);
}

#[test]
fn a_piece_out_of_hold_can_block_out() {
    let mut table = above_a_full_view(&["......X..."], "OI");
    assert_eq!(table.game.over(), None);
    assert_eq!(table.play("hold").game.over(), Some(Ending::BlockOut));
    assert_eq!(table.game.active(), None);
}

#[test]
fn a_lock_wholly_out_of_view_is_a_lock_out_unless_it_clears() {
    let mut table = above_a_full_view(&[], "O");
    assert_eq!(
        table.play("wall_left drop").game.over(),
        Some(Ending::LockOut)
    );
    let mut table = above_a_full_view(&["XXX....XXX"], "I");
    assert_eq!(table.play("drop").game.over(), None);
}

#[test]
fn garbage_that_pushes_a_cell_past_row_39_is_a_top_out() {
    for (rows, ending) in [(1, None), (2, Some(Ending::TopOut))] {
        let mut table = Table::new(start("modern", &["X........."; 39], "O"));
        table.game.receive(rows);
        assert_eq!(table.run(500).play("drop").game.over(), ending);
    }
}

#[test]
fn no_piece_follows_the_goal() {
    let mode = Mode::new("one", "One").with_goal(Goal::Lines(1));
    let mut table = Table::new(start("modern", &["XXX....XXX"], "I").with_mode(mode));
    table.steps("drop").run(1);
    assert_eq!(table.events.last(), Some(&Event::Over(Ending::Goal)));
    assert_eq!(table.game.active(), None);
}

#[test]
fn a_game_that_is_over_stays_as_it_ended() {
    let mut table = above_a_full_view(&[], "O");
    let ended = table.run(5).tap(Key::HardDrop).run(1).game.summary();
    table.events.clear();
    table.tap(Key::Hold).run(1000).play("drop");
    assert_eq!((table.game.summary(), table.events), (ended, vec![]));
}

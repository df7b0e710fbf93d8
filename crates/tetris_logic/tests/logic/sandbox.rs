//! Undo, redo and edits.

use tetris_logic::{Cell, Command, Edit, Mode, Piece, Tile};

use crate::table::{Table, start};

fn practice(board: &[&str], queue: &str) -> Table {
    Table::new(start("modern", board, queue).with_mode(Mode::practice()))
}

fn edit(table: &mut Table, edit: Edit) -> &mut Table {
    table.send(Command::Edit(Box::new(edit))).run(1)
}

/// All that an undo must bring back.
fn position(table: &Table) -> String {
    let game = &table.game;
    let pieces = (game.active(), game.hold(), Vec::from_iter(game.previews()));
    format!(
        "{:?}",
        (
            table.board(),
            pieces,
            game.can_hold(),
            game.chain(),
            game.tally()
        )
    )
}

#[test]
fn undo_and_redo_walk_through_every_position() {
    let mut table = practice(&["XXXXXXXXX."; 9], "IOI");
    let mut positions = vec![position(&table)];
    for moves in ["cw wall_right drop", "hold cw wall_right drop", "hold drop"] {
        positions.push(position(table.steps(moves).run(1)));
    }
    positions.extend((0..20).map(|_| position(table.stack(1))));

    for earlier in positions.iter().rev().skip(1) {
        assert_eq!(position(table.send(Command::Undo).run(1)), *earlier);
    }
    assert_eq!(position(table.send(Command::Undo).run(1)), positions[0]);
    for later in &positions[1..] {
        assert_eq!(position(table.send(Command::Redo).run(1)), *later);
    }
}

#[test]
fn after_an_undo_the_same_pieces_come_again_and_a_lock_forgets_the_redo() {
    let mut table = practice(&[], "");
    let first = position(table.stack(30));
    for _ in 0..30 {
        table.send(Command::Undo).run(1);
    }
    assert_eq!(table.game.undo_depth(), (0, 30));
    assert_eq!(table.stack(1).game.undo_depth(), (1, 0));
    assert_eq!(position(table.stack(29)), first);
}

#[test]
fn paint_lifts_the_piece_clear_and_can_be_undone() {
    let mut table = practice(&[], "T");
    let before = position(&table);
    let cells = vec![Cell::new(4, 19), Cell::new(i32::MAX, i32::MIN)];
    assert_eq!(
        edit(&mut table, Edit::Paint(cells, Some(Tile::Garbage))).bottom(),
        20
    );
    assert_eq!(position(table.send(Command::Undo).run(1)), before);
}

#[test]
fn edits_set_the_board_the_queue_and_gravity() {
    let mut table = practice(&[], "T");
    edit(&mut table, Edit::Board(vec!["ZZ........".into()]));
    edit(&mut table, Edit::Board(vec!["too short".into()]));
    edit(&mut table, Edit::Queue(vec![Piece::O], Some(Piece::L)));
    assert_eq!(table.board(), ["ZZ........"]);
    assert_eq!(
        (table.piece(), table.game.hold()),
        (Piece::O, Some(Piece::L))
    );
    assert_eq!(table.run(5000).bottom(), 19);
    assert_eq!(edit(&mut table, Edit::Gravity(true)).run(5000).bottom(), 14);
}

#[test]
fn outside_a_sandbox_undo_and_edits_do_nothing() {
    let mut table = Table::new(start("modern", &[], ""));
    let before = position(table.stack(3));
    table.send(Command::Undo);
    assert_eq!(position(edit(&mut table, Edit::Board(Vec::new()))), before);
}

#[test]
fn undo_goes_all_the_way_back_and_redo_all_the_way_on() {
    const STEPS: usize = 30_000;
    let mut table = practice(&["XXXX..XXXX"], "TSZ");
    let first = position(&table);
    let last = position(table.play(&"drop ".repeat(STEPS)));
    assert_eq!(table.game.undo_depth(), (STEPS, 0));

    for (command, end) in [(Command::Undo, first), (Command::Redo, last)] {
        for _ in 0..STEPS {
            table.send(command.clone()).run(1);
        }
        assert_eq!(position(&table), end);
    }
    assert!(format!("{:?}", table.game).contains("History((30000, 0))"));
}

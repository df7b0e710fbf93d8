//! Garbage: when it waits, what cancels it, and where its holes are.

use serde_json::{Value, json};
use tetris_import::Error;
use tetris_logic::{Cell, Event, Game, Matrix, RecordedGame};

use crate::writer::{Board, Stacker, draws};
use crate::{final_stack, game_at, reproduce};

const SEED: u32 = 1_501_980_721;

fn message(board: &mut Board, kind: &str, packet: &Value) {
    let id = board.events.len();
    board.event("ige", json!({ "id": id, "type": kind, "data": packet }));
}

fn packet(id: u32, lines: u32) -> Value {
    json!({ "type": "garbage", "cid": id, "amt": lines })
}

fn send(board: &mut Board, packet: &Value) {
    message(board, "interaction", packet);
    message(board, "interaction_confirm", packet);
}

fn hole(draw: usize) -> usize {
    (draws(SEED).nth(draw).unwrap() * 10.0) as usize
}

/// The hole of each garbage row, from the top down.
fn holes(board: &Board) -> Vec<usize> {
    let rows = final_stack(board)
        .into_iter()
        .filter(|row| row.contains('X'));
    rows.filter_map(|row| row.find('.')).collect()
}

fn waiting(game: &Game) -> Vec<(u32, bool)> {
    game.incoming().collect()
}

fn picture(matrix: &Matrix) -> Value {
    let row = |y| (0..10).map(move |x| matrix.get(Cell::new(x, y)).map(|_| "gb"));
    (0..40).rev().map(|y| row(y).collect::<Value>()).collect()
}

/// Plays until a clear attacks, and returns its lines.
fn play_to_an_attack(stacker: &mut Stacker) -> u32 {
    while stacker.game.tally().attack == 0 {
        stacker.place();
    }
    stacker.game.tally().attack
}

/// Plays until a lock clears nothing, and states the final board with these rows risen under it.
fn finish_with_rows(mut stacker: Stacker, holes: &[usize], cancelled: u32) -> Board {
    loop {
        stacker.place();
        if stacker.game.chain().clears == 0 {
            break;
        }
    }
    let mut matrix = stacker.game.matrix().clone();
    holes.iter().for_each(|hole| _ = matrix.raise(*hole as i32));
    stacker.board.final_board = picture(&matrix);
    stacker.board.figures[3] -= cancelled;
    stacker.board
}

#[test]
fn an_attack_waits_until_it_is_confirmed_and_has_travelled() {
    let mut board = Board::new(SEED);
    message(board.wait(60), "interaction", &packet(1, 3));
    message(board.wait(60), "interaction_confirm", &packet(1, 3));
    board.wait(10).tap("hardDrop").wait(48).tap("hardDrop");
    let seen = [990, 1010, 2320, 2340, 3010].map(|ms| waiting(&game_at(&board, ms)));
    assert_eq!(
        seen,
        [
            vec![],
            vec![(3, false)],
            vec![(3, false)],
            vec![(3, true)],
            vec![]
        ]
    );
    assert_eq!(holes(&board), [hole(0); 3]);
}

#[test]
fn each_row_and_each_new_attack_takes_its_draws_and_the_cap_holds_the_rest_back() {
    let mut board = Board::new(SEED);
    board.options["garbagecap"] = 3.into();
    send(&mut board, &packet(1, 2));
    send(&mut board, &packet(2, 5));
    board.wait(30).tap("hardDrop");
    assert_eq!(holes(&board), [hole(0), hole(0), hole(3)]);
    assert_eq!(waiting(&game_at(&board, 550)), [(4, true)]);
}

#[test]
fn a_named_column_is_the_hole_and_a_repeated_message_counts_once() {
    let mut board = Board::new(SEED);
    send(
        &mut board,
        &json!({ "type": "garbage", "cid": 1, "amt": 2, "column": 8 }),
    );
    board.events.push(board.events[0].clone());
    board.events.push(board.events[1].clone());
    assert_eq!(holes(board.wait(30).tap("hardDrop")), [8, 8]);
}

#[test]
fn continuous_entry_raises_a_row_at_a_time_under_the_next_piece() {
    let mut board = Board::new(SEED);
    board.options["garbageentry"] = "continuous".into();
    send(&mut board, &packet(1, 3));
    board.wait(30).tap("hardDrop").press("softDrop").wait(20);
    let mut rises = Vec::new();
    reproduce(&board).unwrap().recording.play(|tick, event| {
        if let Event::GarbageRose { rows } = event {
            rises.push((tick, rows));
        }
    });
    assert_eq!(rises, [(517, 1), (617, 1), (717, 1)]);
    // The O rests on the point of the T, and has been pushed up with it.
    let cells = game_at(&board, 800).active_cells().unwrap();
    assert_eq!(cells.map(|cell| cell.y).into_iter().min(), Some(5));
}

#[test]
fn attacks_that_cross_in_flight_cancel_each_other() {
    for (acknowledged, crosses) in [(0, true), (1, false)] {
        let mut stacker = Stacker::new(SEED);
        let sent = play_to_an_attack(&mut stacker);
        let packet =
            json!({ "type": "garbage", "cid": 1, "amt": 9, "iid": 1, "ackiid": acknowledged });
        message(&mut stacker.board, "interaction", &packet);
        let left = if crosses { 9 - sent } else { 9 };
        assert_eq!(waiting(&game_at(&stacker.board, u32::MAX)), [(left, false)]);
    }
}

#[test]
fn a_cancelled_attack_moves_the_hole_or_not_as_the_files_result_shows() {
    let with_hole = |hole: usize| {
        let mut stacker = Stacker::new(SEED);
        message(&mut stacker.board, "interaction", &packet(1, 1));
        play_to_an_attack(&mut stacker);
        send(&mut stacker.board, &packet(2, 1));
        stacker.board.wait(30);
        reproduce(&finish_with_rows(stacker, &[hole], 1)).map(drop)
    };
    let (before_may_2025, since) = (hole(0), hole(1));
    let neither = (0..).find(|hole| ![before_may_2025, since].contains(hole));
    assert_ne!(before_may_2025, since);
    assert_eq!(
        (with_hole(before_may_2025), with_hole(since)),
        (Ok(()), Ok(()))
    );
    assert_eq!(with_hole(neither.unwrap()), Err(Error::FinalBoard));
}

#[test]
fn the_opener_cancels_double_for_as_many_pieces_as_the_files_result_shows() {
    let rows_left = |pieces_to_spare: u32, doubled: bool| {
        let mut stacker = Stacker::new(SEED);
        let packet = json!({ "type": "garbage", "cid": 1, "amt": 8, "column": 0 });
        message(&mut stacker.board, "interaction", &packet);
        let attack = play_to_an_attack(&mut stacker);
        stacker.board.options["openerphase"] =
            (stacker.game.tally().pieces + pieces_to_spare).into();
        message(&mut stacker.board, "interaction_confirm", &packet);
        stacker.board.wait(30);
        let left = 8 - attack * (1 + u32::from(doubled));
        reproduce(&finish_with_rows(stacker, &vec![0; left as usize], attack)).is_ok()
    };
    // The phase's last piece was outside it until February 2025.
    assert!(rows_left(0, true) && rows_left(0, false));
    assert!(rows_left(1, true) && !rows_left(1, false));
}

#[test]
fn garbage_that_was_not_yet_confirmed_still_comes_after_a_take_over() {
    let mut board = Board::new(SEED);
    message(&mut board, "interaction", &packet(1, 2));
    let mut recording = reproduce(board.wait(600)).unwrap().recording;
    recording.truncate(100);
    let mut game = Game::clone(&RecordedGame::continuing(recording));
    assert_eq!(waiting(&game), [(2, false)]);
    (0..334).for_each(|_| game.tick(|_| ()));
    assert_eq!(waiting(&game), [(2, true)]);
}

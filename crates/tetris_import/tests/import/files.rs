//! Layouts, encodings, players and rounds.

use serde_json::{Value, json};
use tetris_import::{Error, Import};
use tetris_logic::Goal;

use crate::writer::{Board, match_file};
use crate::{read, solo_file};

fn dropping(pieces: usize, reason: &'static str) -> Board {
    let mut board = Board::new(1);
    (0..pieces).for_each(|_| _ = board.tap("hardDrop"));
    Board { reason, ..board }
}

fn old_layout(name: &str, board: &Board) -> Value {
    let mut board = board.clone();
    board.options["username"] = name.into();
    board.options["version"] = 15.into();
    // The old layout writes false for 0.
    board.options["garbagephase"] = false.into();
    let full = json!({ "frame": 0, "type": "full", "data": { "options": board.options } });
    board.events.insert(0, full);
    let end = json!({ "reason": board.reason, "export": { "stats": board.stats() } });
    json!({ "frames": board.frame, "events": board.event("end", end).events })
}

#[test]
fn players_keep_their_sides_when_a_round_lists_them_the_other_way() {
    let mut fast = dropping(2, "winner");
    fast.options["handling"]["das"] = 4.5.into();
    let rounds = [
        vec![("ada", dropping(1, "topout")), ("bo", fast.clone())],
        vec![("bo", fast), ("ada", dropping(3, "topout"))],
    ];
    let old_round = |round: &Vec<(&str, Board)>| json!({ "replays": Value::from_iter(round.iter().map(|(name, board)| old_layout(name, board))) });
    let old = json!({ "endcontext": [], "data": Value::from_iter(rounds.iter().map(old_round)) });
    for file in [match_file(&rounds), old] {
        let import = read(&file).unwrap();
        let players = import
            .players
            .iter()
            .map(|player| (&*player.name, player.handling.unwrap().das));
        assert_eq!(Vec::from_iter(players), [("ada", 117), ("bo", 75)]);
        let boards = import.rounds.iter().flatten().map(|board| {
            let game = board.game.as_ref().unwrap();
            assert_eq!(game.recording.start().mode().goal, Goal::Rounds(2));
            (board.side, board.won, game.summary.tally.pieces)
        });
        let expected = [(0, false, 1), (1, true, 2), (1, true, 2), (0, false, 3)];
        assert_eq!(Vec::from_iter(boards), expected);
    }
}

#[test]
fn a_solo_game_in_the_old_layout_opens() {
    let file =
        json!({ "user": { "username": "ada" }, "data": old_layout("", &dropping(2, "clear")) });
    let import = read(&file).unwrap();
    assert_eq!(import.players[0].name, "ada");
    assert_eq!(
        import.rounds[0][0]
            .game
            .as_ref()
            .unwrap()
            .summary
            .tally
            .pieces,
        2
    );
}

#[test]
fn a_game_is_the_same_however_its_file_was_saved() {
    let mut file = solo_file(&dropping(2, "topout"));
    file["users"][0]["username"] = "小明".into();
    let clean = read(&file).unwrap();
    let text = format!("\u{feff}\r\n{file:#}\r\n").replace('\n', "\r\n");
    let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into_bytes(), little, big] {
        let import = Import::read(&bytes).unwrap();
        assert_eq!((import.id, &import.players), (clean.id, &clean.players));
        assert!(import.rounds[0][0].game.is_ok());
    }
    assert_ne!(
        read(&solo_file(&dropping(3, "topout"))).unwrap().id,
        clean.id
    );
}

#[test]
fn a_board_that_fails_leaves_the_others_whole() {
    let round = |wrong: Board| vec![("ada", wrong), ("bo", dropping(1, "winner"))];
    let mut miscounted = dropping(2, "topout");
    miscounted.figures[1] = 7;
    let mut file = match_file(&[
        round(miscounted),
        round(dropping(2, "topout")),
        round(dropping(2, "topout")),
    ]);
    file["replay"]["rounds"][1][0] = Value::Null;

    let import = read(&file).unwrap();
    let faults = import
        .rounds
        .iter()
        .flatten()
        .map(|board| board.game.as_ref().err());
    let faults = Vec::from_iter(faults.map(|fault| fault.map(Error::to_string)));
    assert_eq!(
        faults[0].as_deref(),
        Some("its keys give 0 for lines, but the file says 7")
    );
    assert_eq!(
        faults.iter().map(Option::is_some).collect::<Vec<_>>(),
        [true, false, true, false, false, false]
    );
}

#[test]
fn only_matches_between_two_players_open() {
    let round = |names: &[&'static str]| {
        Vec::from_iter(names.iter().map(|name| (*name, dropping(1, "topout"))))
    };
    let files = [
        match_file(&[round(&["a", "b", "c"])]),
        match_file(&[round(&["a"])]),
        match_file(&[round(&["a", "b"]), round(&["a", "c"])]),
    ];
    for file in files {
        assert_eq!(read(&file).unwrap_err(), Error::Players);
    }
}

//! Pieces, keys and gravity. Seed 1 deals O J I L S T Z.

use serde_json::json;
use tetris_logic::{Command, Ending, Event, Goal, Move, Piece, RecordedGame, Ruleset, Spin};

use crate::writer::{Board, Stacker};
use crate::{final_stack, game_at, reproduce};

#[test]
fn seeds_deal_the_known_bags() {
    let cases = [
        (1, false, "OJILST"),
        (1_501_980_721, false, "TOLISJ"),
        (1_397_564_605, false, "ZIOLST"),
        (1_397_564_605, true, "IOLSTJ"),
    ];
    for (seed, no_szo, pieces) in cases {
        let mut board = Board::new(seed);
        board.options["no_szo"] = no_szo.into();
        let game = game_at(board.wait(1), 1);
        let dealt = game
            .active()
            .map(|pose| pose.piece)
            .into_iter()
            .chain(game.previews());
        assert_eq!(dealt.map(Piece::letter).collect::<String>(), pieces);
    }
}

#[test]
fn games_played_under_our_league_rules_are_reproduced() {
    for seed in [2, 77, 1_397_564_605] {
        let Stacker { board, game } = Stacker::played(seed, 150);
        let imported = reproduce(&board).unwrap();
        assert!(game.tally().attack > 0 && game.over().is_none());
        assert_eq!(imported.summary.board, game.matrix().picture());
        assert_eq!(imported.summary.tally.attack, game.tally().attack);
        assert_eq!(
            *imported.recording.start().rules(),
            Ruleset::preset("league").unwrap()
        );
    }
}

#[test]
fn moves_happen_at_their_own_times() {
    let mut board = Board::new(1);
    board.wait(60).press("moveLeft").wait(59).tap("hardDrop");
    let mut seen = Vec::new();
    let imported = reproduce(&board).unwrap();
    imported.recording.play(|tick, event| match event {
        Event::Moved { right: -1, .. } => seen.push((tick, "left")),
        Event::Locked { .. } => seen.push((tick, "lock")),
        _ => {}
    });
    // The press is at frame 60.3, and its 7 frames of DAS are noticed as frame 67 ends.
    let wall = (1133, "left");
    assert_eq!(
        seen[..5],
        [(1005, "left"), wall, wall, wall, (2005, "lock")]
    );
    // The key is still down, so the next piece follows at the end of that frame.
    assert_eq!(seen[5..], [(2017, "left"); 3]);
    assert_eq!(imported.summary.tally.keys, 2);
}

#[test]
fn a_piece_that_is_left_alone_locks_and_guards_the_next() {
    for (safelock, pieces) in [(true, 1), (false, 2)] {
        let mut board = Board::new(1);
        board.options["g"] = 30.into();
        board.options["handling"]["safelock"] = safelock.into();
        board.wait(32).tap("hardDrop").figures[0] = pieces;
        assert_eq!(reproduce(&board).unwrap().summary.tally.pieces, pieces);
    }
}

#[test]
fn held_keys_apply_at_the_spawn_only_if_the_handling_says_so() {
    let stack = |buffering: &str| {
        let mut board = Board::new(1);
        board.options["handling"]["irs"] = buffering.into();
        board.options["handling"]["ihs"] = buffering.into();
        // The O is held and the J is turned. With both keys still down, the I follows.
        board
            .press("hold")
            .press("rotate180")
            .tap("hardDrop")
            .tap("hardDrop");
        let summary = reproduce(&board).unwrap().summary;
        (summary.board, summary.hold)
    };
    let (tapped, held) = (stack("tap"), stack("hold"));
    assert_eq!(tapped.0, ["...IIII...", "...JJJ....", ".....J...."]);
    assert_eq!(
        held.0,
        ["....OO....", "....OO....", "...JJJ....", ".....J...."]
    );
    assert_eq!((tapped.1, held.1), (Some(Piece::O), Some(Piece::L)));
}

#[test]
fn a_piece_that_turns_where_it_cannot_move_is_a_mini_under_all_mini() {
    for (rule, expected) in [("T-spins", Spin::None), ("all-mini", Spin::Mini)] {
        let mut board = Board::new(948_434);
        board.options["spinbonuses"] = rule.into();
        for key in [
            "moveLeft",
            "rotate180",
            "hardDrop",
            "moveLeft",
            "moveLeft",
            "moveLeft",
            "moveLeft",
            "rotateCCW",
            "softDrop",
            "moveLeft",
            "rotateCCW",
            "hardDrop",
        ] {
            board.tap(key);
        }
        let mut last = None;
        reproduce(&board).unwrap().recording.play(|_, event| {
            if let Event::Locked { spin, .. } = event {
                last = Some(spin);
            }
        });
        assert_eq!(last, Some(expected), "{rule}");
        assert_eq!(final_stack(&board), ["ZZTTT.....", ".ZZT......"]);
    }
}

#[test]
fn boards_of_any_height_spawn_one_row_above_the_view() {
    for height in [4, 10, 26, 40] {
        let mut board = Board::new(1);
        board.options["boardheight"] = height.into();
        board.wait(1).tap("hardDrop");
        let lowest = game_at(&board, 1)
            .active_cells()
            .unwrap()
            .map(|cell| cell.y);
        assert_eq!(lowest.into_iter().min(), Some(height + 1));
        assert_eq!(final_stack(&board), ["....OO....", "....OO...."]);
    }
}

#[test]
fn levels_rise_as_in_blitz() {
    let mut stacker = Stacker::new(2);
    while stacker.game.tally().lines < 8 {
        stacker.place();
    }
    let blitz = json!({ "levels": true, "levelspeed": 0.42, "gbase": 0.65, "objective": { "type": "timed", "time": 120_000 } });
    (stacker.board.options.as_object_mut().unwrap()).extend(blitz.as_object().unwrap().clone());
    let imported = reproduce(&stacker.board).unwrap();
    // The first levels take 3, 5 and 7 lines.
    assert_eq!(imported.summary.tally.level, 3);
    assert_eq!(imported.recording.start().mode().goal, Goal::Time(120_000));
}

#[test]
fn a_game_ends_as_its_file_says() {
    let endings = [
        ("winner", Ending::Goal),
        ("topout", Ending::BlockOut),
        ("garbagesmash", Ending::TopOut),
        ("disconnect", Ending::Forfeit),
    ];
    for (reason, ending) in endings {
        let mut board = Board::new(1);
        board.tap("hardDrop").reason = reason;
        assert_eq!(reproduce(&board).unwrap().summary.over, Some(ending));
    }
}

#[test]
fn a_lock_above_the_view_ends_the_game_unless_lock_out_is_off() {
    // In four rows, the O and the J fill the middle, and the I lies wholly above them.
    for (nolockout, ending) in [(false, Ending::LockOut), (true, Ending::BlockOut)] {
        let mut board = Board::new(1);
        board.options["boardheight"] = 4.into();
        board.options["nolockout"] = nolockout.into();
        board.tap("hardDrop").tap("hardDrop").tap("hardDrop");
        let summary = reproduce(&board).unwrap().summary;
        assert_eq!((summary.tally.pieces, summary.over), (3, Some(ending)));
    }
}

#[test]
fn taking_over_brings_back_gravity_and_keys() {
    let mut board = Board::new(1);
    board.options["g"] = 0.5.into();
    board.options["locktime"] = 60.into();
    board.wait(5).tap("hardDrop").wait(20);
    let mut recording = reproduce(&board).unwrap().recording;
    recording.truncate(50);

    let mut taken = RecordedGame::continuing(recording);
    taken.send(Command::Step(Move::WallRight));
    for _ in 0..2000 {
        taken.game_mut().run_phases(|_| ());
        taken.advance_clock();
    }
    assert_eq!(taken.matrix().picture(), ["........OO", "........OO"]);
    assert_eq!(taken.recording().play(|_, _| ()).summary(), taken.summary());
}

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use serde::Deserialize;
use tetris_logic::{Cell, Game, Key, Matrix, Mode, Move, Piece, Ruleset, Start};
use tetris_search::pc::{NoClear, Pattern, Progress, Solution, Solutions, Solver};
use tetris_search::{fumen, plain};

const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

fn start(rules: &Ruleset, board: &[impl AsRef<str>], queue: &str) -> Start {
    let start = Start::new(rules.clone(), Mode::new("test", "Test"), 1);
    let queue = Piece::parse_queue(queue).unwrap();
    start.with_board(board).unwrap().with_queue(queue)
}

fn game(board: &[&str], queue: &str) -> Game {
    Game::new(&start(&Ruleset::default(), board, queue))
}

fn hint(game: &Game) -> Result<Solution, NoClear> {
    Solver::new(game.rules())?.hint(game, &Progress::default())
}

fn all(game: &Game, lines: u32, queue: &str, limit: usize) -> Result<Solutions, NoClear> {
    let (queue, progress) = (Piece::parse_queue(queue).unwrap(), Progress::default());
    Solver::new(game.rules())?.all(game.matrix(), lines, &queue, limit, TWO, &progress)
}

/// Plays the moves, and checks the steps and the fumen against what the game does.
fn assert_empties(game: &Game, solution: &Solution) {
    let (mut game, mut boards) = (game.clone(), Vec::new());
    let lines_before = game.tally().lines;
    for step in solution.steps() {
        boards.push(game.matrix().picture());
        assert_eq!(step.hold, step.moves[0] == Move::Hold);
        let (drop, steering) = step.moves.split_last().unwrap();
        steering.iter().for_each(|one| game.play(*one, |_| ()));
        let cells = game.active_cells().unwrap();
        let fall = game.matrix().fall_distance(cells);
        assert_eq!(cells.map(|cell| cell.moved(0, -fall)), step.cells);
        assert_eq!(game.active().unwrap().piece, step.piece);
        game.play(*drop, |_| ());
    }
    assert!(game.matrix().is_empty(), "{:?}", game.matrix());
    assert_eq!(game.tally().lines - lines_before, solution.lines());
    let pages = solution.fumen().map(|text| fumen::decode(&text).unwrap());
    assert_eq!(pages, (game.rules().width() == 10).then_some(boards));
}

#[test]
fn chances_equal_those_published_with_solution_finder() {
    #[derive(Deserialize)]
    struct Case {
        rules: String,
        board: Vec<String>,
        lines: u32,
        pattern: String,
        solved: u64,
        of: u64,
    }
    for line in include_str!("fixtures/pc.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let rules = Ruleset::preset(&case.rules).unwrap();
        let matrix = rules.empty_matrix().with_picture(&case.board).unwrap();
        let (pattern, progress) = (case.pattern.parse().unwrap(), Progress::default());
        let solver = Solver::new(&rules).unwrap();
        let chance = solver.chance(&matrix, case.lines, &pattern, TWO, &progress);
        let chance = chance.unwrap();
        assert_eq!((chance.solved, chance.of), (case.solved, case.of), "{line}");
        assert_eq!(progress.parts(), (case.of, case.of));
    }
}

#[test]
fn a_hint_takes_the_lowest_height() {
    let game = game(&["XXXXXX...."], "IOOOOO");
    let solution = hint(&game).unwrap();
    assert_eq!(solution.picture(), ["XXXXXXIIII"]);
    assert_empties(&game, &solution);
}

#[test]
fn a_hint_uses_the_held_piece_and_five_previews_and_no_more() {
    let rules = Ruleset::default();
    let board = ["XXX.......", "XXX.......", "XXX.......", "XXX......."];
    let seen = start(&rules, &board, "OOOOOOI");
    let (lines, needed, known) = (4, 7, 6);
    let too_few = NoClear::TooFewPieces {
        lines,
        needed,
        known,
    };
    assert_eq!(hint(&Game::new(&seen)).unwrap_err(), too_few);

    let game = Game::new(&seen.with_hold(Some(Piece::I)));
    assert_empties(&game, &hint(&game).unwrap());
}

#[test]
fn a_hint_does_not_hold_twice_in_a_turn() {
    let mut game = game(&["XXXXXX...."], "ISSSSSS");
    game.play(Move::Hold, |_| ());
    assert_eq!(hint(&game).unwrap_err(), NoClear::NotFound);
}

#[test]
fn a_hint_starts_from_where_the_piece_is() {
    let board = ["..XXXXXX..", "..XXXXXX.."];
    let mut game = game(&board, "OOSSSSS");
    game.play(Move::WallRight, |_| ());
    game.play(Move::Floor, |_| ());
    let solution = hint(&game).unwrap();
    assert_eq!(solution.steps()[0].moves, [Move::Drop]);
    assert_empties(&game, &solution);
}

#[test]
fn a_full_row_on_a_given_board_goes_first() {
    let lidded = game(&["XXXXXXXXXX", "XXXXXX...."], "I");
    let found = all(&lidded, 2, "I", 1).unwrap();
    assert_empties(&game(&["XXXXXX...."], "I"), &found.list[0]);
}

#[test]
fn a_full_row_in_a_game_stays_until_the_first_lock() {
    let game = game(&["XXXXXX....", "XXXXXXXXXX"], "I");
    assert_empties(&game, &hint(&game).unwrap());
}

#[test]
fn an_impossible_board_says_why() {
    let walled = &["...X.....X", "...X.....X"][..];
    let cases: [(&[&str], u32, &str, &str); 7] = [
        (
            &["XXXXXXXXX."],
            4,
            "I",
            "the 9 on the board never come to 0",
        ),
        (&["XXXX......"], 1, "II", "not a multiple of 4; try 2 lines"),
        (&["XX........"; 3], 2, "I", "3 rows high"),
        (walled, 2, "IIII", "column 3 are walled off, and 6 is not"),
        (&[], 2, "OOOO", "takes 5 pieces, with only 4 known"),
        (&[], 13, "I", "1 to 12 lines"),
        (&[], 10, &"O".repeat(25), "the limit is 20"),
    ];
    for (board, lines, queue, why) in cases {
        let reason = all(&game(board, queue), lines, queue, 1).unwrap_err();
        assert!(reason.to_string().contains(why), "{reason}");
    }
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let game = game(&["XXXXXX...."], "I");
    let (solver, progress) = (Solver::new(game.rules()).unwrap(), Progress::default());
    let (matrix, queue, pattern) = (game.matrix(), &[Piece::I], "*".parse().unwrap());
    progress.cancel();
    let errors = [
        solver.hint(&game, &progress).err(),
        solver.first(matrix, 1, queue, &progress).err(),
        solver.all(matrix, 1, queue, 1, TWO, &progress).err(),
        solver.chance(matrix, 1, &pattern, TWO, &progress).err(),
    ];
    assert_eq!(errors, [Some(NoClear::Cancelled); 4]);
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    let (board, queue) = (["XXXXXX...."; 4], "IJLOT");
    let list = |limit| {
        let found = all(&game(&board, queue), 4, queue, limit).unwrap();
        (found.list.len(), found.complete)
    };
    let (count, _) = list(1000);
    assert_eq!(list(count), (count, true));
    assert_eq!(list(count - 1), (count - 1, false));
}

#[test]
fn the_first_bag_and_four_more_clear_an_empty_board() {
    let (rules, pattern) = (Ruleset::default(), "*!,*p4".parse::<Pattern>().unwrap());
    let solver = Solver::new(&rules).unwrap();
    for index in (0..pattern.queues()).step_by(100_003) {
        let queue = pattern.queue(index);
        let game = Game::new(&start(&rules, &[""; 0], "").with_queue(queue.clone()));
        let solution = solver.first(game.matrix(), 4, &queue, &Progress::default());
        assert_empties(&game, &solution.unwrap());
    }
}

#[test]
fn a_pattern_stands_for_each_of_its_queues_once() {
    for (text, pieces, count) in [
        ("T,I,*p4", 6, 840),
        ("[SZT]p2", 2, 6),
        ("[^T]", 1, 6),
        ("*!", 7, 5040),
        (" t i, [ s,z ]! *P1,\r\n", 5, 14),
        ("'T,,*p2';\"I,*p2\";", 3, 84),
        (
            "*p2\r\n\r\n# shared queues count once; TT is new\r\nT,*",
            2,
            43,
        ),
        ("T # one; I # two", 1, 2),
        ("#Q=[S](T)I*", 4, 7),
    ] {
        let pattern: Pattern = text.parse().unwrap();
        let queues: BTreeSet<_> = (0..count).map(|index| pattern.queue(index)).collect();
        assert_eq!((pattern.queues(), queues.len() as u64), (count, count));
        assert!(queues.iter().all(|queue| queue.len() == pieces), "{text}");
    }
}

#[test]
fn a_wrong_pattern_is_refused_with_its_position() {
    for (text, position, why) in [
        ("", 1, "it ends"),
        ("T,Q", 3, "'Q'"),
        ("# only a comment", 17, "no piece"),
        ("T,I\n*p3", 5, "3 pieces, and the first has 2"),
        ("[SZ\nT]", 4, "or ]"),
        ("*!,*p4;*!,*p4;*!,*p4", 18, "the limit is 10000000"),
        ("[SZ", 4, "or ]"),
        ("[SZS]", 4, "twice"),
        ("[^IJLOSTZ]", 10, "no piece"),
        ("[SZ]p3", 6, "1 to 2"),
        ("*p0", 3, "1 to 7"),
        ("*p99999999999999999999999", 3, "1 to 7"),
        ("*!,*!,*!", 7, "the limit is 50000000"),
        (&"T".repeat(5000), 1001, "1000 pieces"),
    ] {
        let error = text.parse::<Pattern>().unwrap_err();
        assert_eq!(error.position, position, "{error}");
        assert!(error.cause.contains(why), "{error}");
    }
}

/// The pictures of all perfect clears, by trying every placement with nothing pruned.
fn by_brute_force(
    rules: &Ruleset,
    whole: &Matrix,
    lines: i32,
    queue: &[Piece],
) -> Vec<Vec<String>> {
    let is_open = |y: &i32| (0..whole.width()).any(|x| !whole.is_solid(Cell::new(x, *y)));
    let rows: Vec<_> = (0..lines).filter(is_open).collect();
    let mut matrix = whole.clone();
    if matrix.clear_full_rows(|_, _| ()) > 0 && matrix.is_empty() {
        return vec![whole.picture()];
    }
    let mut pictures = Vec::new();
    for index in 0..queue.len().min(1 + usize::from(rules.allows(Key::Hold))) {
        let mut rest = queue.to_vec();
        let piece = rest.remove(index);
        for placement in plain::placements(rules, &matrix, piece) {
            let cells = placement.cells();
            if cells.iter().all(|cell| (cell.y as usize) < rows.len()) {
                let mut whole = whole.clone();
                for cell in cells {
                    whole.set(Cell::new(cell.x, rows[cell.y as usize]), Some(piece.into()));
                }
                pictures.extend(by_brute_force(rules, &whole, lines, &rest));
            }
        }
    }
    pictures
}

/// Four rows with twelve cells dug out by a wandering spade, so that many can be filled again.
fn dug(rules: &Ruleset, steps: &[(i32, i32)]) -> Matrix {
    let full = "X".repeat(rules.width() as usize);
    let mut matrix = rules.empty_matrix().with_picture(&[&full; 4]).unwrap();
    let mut spade = Cell::new(2, 3);
    for (right, up) in steps {
        if matrix.tiles().count() + 12 > 4 * full.len() {
            matrix.set(spade, None);
        }
        let x = (spade.x + right).clamp(0, rules.width() - 1);
        spade = Cell::new(x, (spade.y + up).clamp(0, 3));
    }
    matrix.clear_full_rows(|_, _| ());
    matrix
}

#[test]
fn every_search_agrees_with_brute_force() {
    let custom = ["field.width = 6", "field.rows = 8", "field.rows = 40"];
    let custom = custom.map(|text| Ruleset::from_toml(text).unwrap());
    let presets = Ruleset::PRESETS.iter().map(|n| Ruleset::preset(n).unwrap());
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let step = prop::sample::select(&[(1, 0), (-1, 0), (0, 1), (0, -1)][..]);
    let cases = (prop::collection::vec(step, 200), "[IJLOSTZ]{3,4}");
    for rules in presets.chain(custom) {
        let mut solved = 0;
        for tried in 0..500 {
            if tried >= 25 && solved >= 2 {
                break;
            }
            let (steps, text) = cases.new_tree(&mut runner).unwrap().current();
            let (matrix, queue) = (dug(&rules, &steps), Piece::parse_queue(&text).unwrap());
            let game = Game::new(&start(&rules, &matrix.picture(), &text));
            let lines = (matrix.tiles().count() as i32 + 12) / rules.width();
            let expected = BTreeSet::from_iter(by_brute_force(&rules, &matrix, lines, &queue));

            let found = all(&game, lines as u32, &text, 1000).map_or(Vec::new(), |all| all.list);
            let mut pictures: Vec<_> = found.iter().map(Solution::picture).collect();
            pictures.sort();
            assert_eq!(
                pictures,
                Vec::from_iter(expected),
                "{rules:?} {matrix:?} {text}"
            );

            let solver = Solver::new(&rules).unwrap();
            let first = solver.first(&matrix, lines as u32, &queue, &Progress::default());
            assert_eq!(first.is_ok(), !found.is_empty());
            let hint = hint(&game);
            assert!(hint.is_ok() || first.is_err() || rules.previews() < 3);
            for solution in found.iter().chain(&first).chain(&hint) {
                assert_empties(&game, solution);
            }
            solved += usize::from(first.is_ok());
        }
        assert!(solved > 0, "no case under {rules:?} had a solution");
    }
}

#[test]
fn a_hint_reads_a_set_queue_past_the_previews_only_in_a_sandbox() {
    let queue = Piece::parse_queue("IOJLSZTIOJL").unwrap();
    let game = |mode| Game::new(&Start::new(Ruleset::default(), mode, 1).with_queue(queue.clone()));
    let sandbox = game(Mode::practice());
    assert_empties(&sandbox, &hint(&sandbox).unwrap());
    assert_eq!(hint(&game(Mode::zen())).err(), Some(NoClear::NotFound));
}

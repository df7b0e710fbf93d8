//! One bad move on a set board, and what review says of it.

use tetris_coach::review::{Judgement, Review, Verdict, accuracy};
use tetris_logic::{Command, Mode, Move, Piece, Recording, Ruleset, Start};

fn played(mode: Mode, rows: &[&str], queue: &str, moves: &str) -> Recording {
    let start = Start::new(Ruleset::default(), mode, 1)
        .with_board(rows)
        .unwrap();
    let mut recording = Recording::new(start.with_queue(Piece::parse_queue(queue).unwrap()));
    for word in moves.split(' ') {
        recording.push(0, Command::Step(word.parse().unwrap()));
    }
    recording.extend_to(100);
    recording
}

fn first(mode: Mode, rows: &[&str], queue: &str, moves: &str) -> Judgement {
    let review = Review::new(&played(mode, rows, queue, moves)).unwrap();
    review.judgements().next().unwrap()
}

#[track_caller]
fn assert_error(judged: &Judgement, reason: &str) {
    assert_eq!(judged.reason.to_string(), reason);
    assert!(judged.verdict >= Verdict::Mistake, "{judged:?}");
}

#[test]
fn covering_the_well_is_named_with_the_cells_that_it_covers() {
    let judged = first(
        Mode::sprint(40),
        &["XXXXXXXXX."; 4],
        "OJISZL",
        "wall_right drop",
    );
    assert_error(&judged, "covers the well");
    assert_eq!(judged.reason.cells().len(), 4);
    assert!(judged.best.iter().any(|step| step.award.lines == 4));
}

#[test]
fn a_buried_cell_is_a_hole() {
    let judged = first(Mode::sprint(40), &["XXXX.XXX.."], "OTJLIS", "drop");
    assert_error(&judged, "leaves a hole");
}

#[test]
fn the_aim_decides_whether_a_missed_spin_matters() {
    let rows = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    let judge = |mode| first(mode, &rows, "TOSZLJ", "wall_right drop");
    assert_error(&judge(Mode::versus(1)), "misses a T-spin double");
    assert!(!judge(Mode::sprint(40)).reason.to_string().contains("spin"));
}

#[test]
fn a_digger_should_not_pile_onto_the_next_hole() {
    let rows = ["X.........", "XXXXXXX...", "X.XXXXXXXX", "XXXXX.XXXX"];
    let judged = first(Mode::dig(2), &rows, "OJLSZT", "wall_left right drop");
    assert_eq!(
        judged.reason.to_string(),
        "piles onto the next hole to dig out"
    );
    assert!(judged.verdict >= Verdict::Inaccuracy, "{judged:?}");
}

#[test]
fn a_needless_top_out_is_the_worst_of_blunders() {
    let judged = first(Mode::marathon(), &["....XX...."; 19], "OTJLIS", "drop");
    assert_error(&judged, "ends the game, when there was a way out");
    assert!(accuracy([&judged]).unwrap() < 1.0);
}

#[test]
fn the_better_line_is_drawn_as_if_no_rows_had_cleared() {
    let judged = first(
        Mode::sprint(40),
        &["XXXXXXXXX."; 4],
        "IOJSZL",
        "wall_right drop",
    );
    let mut cells: Vec<_> = judged.best.iter().flat_map(|step| step.cells).collect();
    assert!(cells.iter().all(|cell| cell.y >= 4 || cell.x == 9));
    cells.sort();
    cells.dedup();
    assert_eq!(cells.len(), 4 * judged.best.len());
}

#[test]
fn an_undone_move_is_judged_and_so_is_the_one_that_replaces_it() {
    let mut recording = played(
        Mode::practice(),
        &["XXXXXXXXX."; 4],
        "IOJSZL",
        "wall_right drop",
    );
    recording.push(100, Command::Undo);
    for step in [Move::Clockwise, Move::WallRight, Move::Drop] {
        recording.push(200, Command::Step(step));
    }
    recording.extend_to(300);
    let judged: Vec<_> = Review::new(&recording).unwrap().judgements().collect();
    assert_error(&judged[0], "covers the well");
    assert_eq!(judged[1].reason.to_string(), "makes a perfect clear");
}

#[test]
fn a_rewound_game_forgets_the_keys_that_were_waiting() {
    let recording = played(
        Mode::sprint(40),
        &[],
        "OJISZL",
        "drop left drop wall_right drop",
    );
    let review = Review::new(&recording).unwrap();
    assert_eq!(review.turns().len(), 3);
    for (turn, placed) in review.turns().iter().zip(0..) {
        let mut game = turn.rewind(&recording).play(|_, _| ());
        (0..10).for_each(|_| game.tick(|_| ()));
        assert_eq!(game.tally().pieces, placed);
        assert_eq!(
            game.active(),
            game.rules().entry(game.matrix(), turn.played.piece())
        );
    }
}

#[test]
fn rules_that_the_engine_does_not_model_are_refused_by_name() {
    let narrow = Ruleset::from_toml("name = 'narrow'\nfield.width = 6").unwrap();
    let presets = ["classic", "master"].map(|name| Ruleset::preset(name).unwrap());
    for rules in presets.into_iter().chain([narrow]) {
        let recording = Recording::new(Start::new(rules.clone(), Mode::marathon(), 1));
        let refusal = Review::new(&recording).unwrap_err().to_string();
        assert!(refusal.contains(&format!("does not model the {} rules", rules.name())));
    }
}

//! One bad move on a set board, and what review says of it.

use tetris_coach::review::{Cost, Fault, Judgement, Misdrop, Reason, Review, Verdict, accuracy};
use tetris_logic::{Arrival, Command, Mode, Move, Piece, Recording, Ruleset, Start};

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
    let review = Review::new(&played(mode, rows, queue, moves), None).unwrap();
    review.judgements().next().unwrap()
}

#[track_caller]
fn assert_error(judged: &Judgement, fault: Fault) {
    assert_eq!(judged.reason.fault(), Some(fault), "{judged:?}");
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
    assert_error(&judged, Fault::CoversWell);
    assert_eq!(judged.marks.len(), 4);
    assert!(judged.best.iter().any(|step| step.award.lines == 4));
}

#[test]
fn a_buried_cell_is_a_hole() {
    let judged = first(Mode::sprint(40), &["XXXX.XXX.."], "OTJLIS", "drop");
    assert_error(&judged, Fault::LeavesHole);
}

#[test]
fn the_aim_decides_whether_a_missed_spin_matters() {
    let rows = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    let judge = |mode| first(mode, &rows, "TOSZLJ", "wall_right drop");
    assert_error(&judge(Mode::versus(1)), Fault::Misses);
    assert_ne!(judge(Mode::sprint(40)).reason.fault(), Some(Fault::Misses));
}

#[test]
fn a_digger_should_not_pile_onto_the_next_hole() {
    let rows = ["X.........", "XXXXXXX...", "X.XXXXXXXX", "XXXXX.XXXX"];
    let judged = first(Mode::dig(2), &rows, "OJLSZT", "wall_left right drop");
    assert_eq!(judged.reason, Reason::BuriesHole);
    assert!(judged.verdict >= Verdict::Inaccuracy, "{judged:?}");
}

#[test]
fn a_needless_top_out_is_the_worst_of_blunders() {
    let judged = first(Mode::marathon(), &["....XX...."; 19], "OTJLIS", "drop");
    assert_error(&judged, Fault::TopsOut);
    assert_eq!(judged.cost, Some(Cost::Game));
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
    let mut cells: Vec<_> = tetris_coach::overlay(&judged.best).concat();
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
    let judged: Vec<_> = Review::new(&recording, None)
        .unwrap()
        .judgements()
        .collect();
    assert_error(&judged[0], Fault::CoversWell);
    assert!(matches!(judged[1].reason, Reason::Earns(award) if award.all_clear));
}

#[test]
fn a_rewound_game_forgets_the_keys_that_were_waiting() {
    let recording = played(
        Mode::sprint(40),
        &[],
        "OJISZL",
        "drop left drop wall_right drop",
    );
    let review = Review::new(&recording, None).unwrap();
    assert_eq!(review.moves().len(), 3);
    for (one, placed) in review.moves().iter().zip(0..) {
        let mut game = one.rewind(&recording).play(|_, _| ());
        (0..10).for_each(|_| game.tick(|_| ()));
        assert_eq!(game.tally().pieces, placed);
        assert_eq!(
            game.active(),
            game.rules()
                .entry(game.matrix(), one.step.placement.piece())
        );
    }
}

#[test]
fn rules_that_the_engine_does_not_model_are_refused_by_name() {
    let narrow = Ruleset::from_toml("name = 'narrow'\nfield.width = 6").unwrap();
    let presets = ["classic", "master"].map(|name| Ruleset::preset(name).unwrap());
    for rules in presets.into_iter().chain([narrow]) {
        let recording = Recording::new(Start::new(rules.clone(), Mode::marathon(), 1));
        let refusal = Review::new(&recording, None).unwrap_err().to_string();
        assert!(refusal.contains(&format!("does not model the {} rules", rules.name())));
    }
}

#[test]
fn a_quad_that_is_only_put_off_is_not_missed() {
    let mut rows = vec!["X........."];
    rows.extend(["XXXXXXXXX."; 4]);
    let moves = "hold drop hold cw wall_right drop";
    let judged = first(Mode::versus(1), &rows, "IOJLSZT", moves);
    assert!(judged.verdict <= Verdict::Good, "{judged:?}");
}

#[test]
fn a_spin_that_is_passed_up_again_and_again_is_charged_once() {
    let rows = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    let moves = "wall_right drop cw wall_left drop";
    let recording = played(Mode::versus(1), &rows, "TTOOJJLL", moves);
    let judged: Vec<_> = Review::new(&recording, None)
        .unwrap()
        .judgements()
        .collect();
    let misses = |one: &&Judgement| one.reason.fault() == Some(Fault::Misses);
    assert!(judged.iter().filter(misses).count() <= 1, "{judged:?}");
    assert!(
        !judged[0].verdict.is_error(),
        "the second T could still spin"
    );
}

#[test]
fn one_column_from_a_good_place_is_a_misdrop_and_far_from_it_a_wrong_idea() {
    let rows = ["XXX..XXXX.", "XXX..XXXX."];
    let judge = |moves| first(Mode::sprint(40), &rows, "OOJLTIS", moves);
    let Some(Misdrop::Column(intended)) = judge("drop").misdrop else {
        panic!("{:?}", judge("drop"));
    };
    assert!(intended.cells().iter().all(|cell| cell.y < 2));

    let rows = ["..XXXXXXX.", "..XXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];
    let far = first(Mode::sprint(40), &rows, "OISZSZ", "wall_right drop");
    assert_error(&far, Fault::CoversWell);
    assert_eq!(far.misdrop, None);
}

#[test]
fn a_player_who_saw_no_previews_is_shown_no_line_that_needs_them() {
    let recording = played(
        Mode::sprint(40),
        &["XXXXXXXXX."; 4],
        "OJISZL",
        "wall_right drop",
    );
    let pieces = |previews| {
        let review = Review::new(&recording, previews).unwrap();
        let judged = review.judgements().next().unwrap();
        assert_error(&judged, Fault::CoversWell);
        Vec::from_iter(judged.best.iter().map(|step| step.placement.piece()))
    };
    assert_eq!(pieces(Some(0)), [Piece::O]);
    assert!(pieces(None).contains(&Piece::I));
}

#[test]
fn a_held_piece_that_the_player_could_not_see_is_not_judged() {
    let recording = played(Mode::sprint(40), &[], "OJISZL", "hold drop");
    let judged: Vec<_> = Review::new(&recording, Some(0))
        .unwrap()
        .judgements()
        .collect();
    assert_eq!(judged[0].verdict, Verdict::NotJudged);
    assert_eq!(accuracy(&judged), None);
}

#[test]
fn a_tried_move_is_judged_from_the_same_position() {
    let recording = played(
        Mode::sprint(40),
        &["XXXXXXXXX."; 4],
        "OJISZL",
        "wall_right drop",
    );
    let review = Review::new(&recording, None).unwrap();
    let judged = review.judgements().next().unwrap();
    let better = judged.best[0].placement;
    assert_eq!(review.step_instead(0, better), judged.best[0]);
    assert!(review.judge_instead(0, better).verdict <= Verdict::Good);
    assert_eq!(
        review.judge_instead(0, review.moves()[0].step.placement),
        judged
    );
}

#[test]
fn a_faults_id_is_its_name_in_files() {
    for fault in Fault::ALL {
        assert_eq!(serde_json::to_value(fault).unwrap(), fault.id());
        assert_eq!(Fault::from_id(fault.id()), Some(fault));
    }
}

#[test]
fn a_move_that_the_player_lived_through_is_not_charged_with_the_game() {
    let start = Start::new(Ruleset::default(), Mode::versus(1), 1);
    let start = start.with_board(&["...XXXX..."; 15]).unwrap();
    let mut recording = Recording::new(start.with_queue([Piece::O, Piece::S, Piece::Z]));
    // The garbage comes before the second piece, and the recording stops before it is ready to rise.
    recording.push_arrival(0, Arrival::Attack(8));
    for (tick, step) in [(5, Move::WallLeft), (5, Move::Drop), (10, Move::Drop)] {
        recording.push(tick, Command::Step(step));
    }
    recording.extend_to(20);
    let review = Review::new(&recording, None).unwrap();
    assert_eq!(review.moves()[1].position.incoming, 8);
    assert_eq!(review.judgements().last().unwrap().reason, Reason::Survived);
}

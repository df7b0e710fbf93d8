use proptest::prelude::*;
use proptest::sample::Index;
use tetris_logic::{Cell, Event, Game, Matrix, Mode, Move, Piece, Ruleset, Spin, Start};
use tetris_search::{Placement, finesse, path, path_from, plain};

use crate::positions::{cases, other_rulesets, picture, position, preset, tuned_rulesets};

fn all_rulesets() -> Vec<Ruleset> {
    [tuned_rulesets(), other_rulesets()].concat()
}

fn play(
    rules: &Ruleset,
    matrix: &Matrix,
    piece: Piece,
    moves: &[Move],
) -> (Game, Vec<([Cell; 4], Spin)>) {
    let start = Start::new(rules.clone(), Mode::endless(), 0).with_queue([piece]);
    let mut game = Game::new(&start.with_board(&matrix.picture()).unwrap());
    let mut locks = Vec::new();
    for step in moves {
        game.play(*step, |event| {
            if let Event::Locked { cells, spin, .. } = event {
                locks.push((cells, spin));
            }
        });
    }
    (game, locks)
}

/// How many of the piece's placements on an empty matrix take 0, 1, 2, 3 and 4 presses.
fn presses(rules: &str, piece: Piece) -> [usize; 5] {
    let rules = preset(rules);
    let matrix = rules.empty_matrix();
    let mut counts = [0; 5];
    for placement in plain::placements(&rules, &matrix, piece) {
        counts[finesse(&rules, &matrix, placement).unwrap().len()] += 1;
    }
    counts
}

#[test]
fn a_shift_to_the_wall_is_one_press() {
    assert_eq!(presses("guideline", Piece::O), [1, 4, 4, 0, 0]);
}

#[test]
fn half_turns_save_presses_only_where_the_rules_have_them() {
    assert_eq!(presses("guideline", Piece::T)[4], 3);
    assert_eq!(presses("modern", Piece::T)[4], 0);
}

#[test]
fn tucks_and_spins_have_a_path_but_no_finesse() {
    let rules = preset("guideline");
    let matrix = picture(&rules, &["XX........", "..........", ".........."]);
    let tuck = Placement::new(&rules, rules.spawn(Piece::O).moved(-4, -20), Spin::None);
    assert_eq!(finesse(&rules, &matrix, tuck), None);
    let keys = path(&rules, &matrix, tuck).unwrap();
    assert_eq!(keys, [Move::Floor, Move::WallLeft, Move::Drop]);

    let matrix = picture(&rules, &[".XXXXXXXXX"]);
    let placements = plain::placements(&rules, &matrix, Piece::T);
    let mini = *placements.iter().find(|t| t.spin() == Spin::Mini).unwrap();
    assert_eq!(finesse(&rules, &matrix, mini), None);
    assert!(finesse(&rules, &matrix, mini.with_spin(Spin::None)).is_some());
}

#[test]
fn what_cannot_be_reached_has_no_path() {
    let rules = preset("modern");
    let matrix = picture(&rules, &["XXXXXXXXX.", "..XXXXXXX.", "..XXXXXXX."]);
    let o = |right, up| Placement::new(&rules, rules.spawn(Piece::O).moved(right, up), Spin::None);
    let (sealed, in_the_air, on_top) = (o(-4, -20), o(0, -5), o(0, -17));
    assert_eq!(path(&rules, &matrix, on_top).unwrap(), [Move::Drop]);
    for placement in [sealed, in_the_air, on_top.with_spin(Spin::Full)] {
        assert_eq!(path(&rules, &matrix, placement), None);
    }
    let outside = rules.spawn(Piece::O).moved(-40, 0);
    assert_eq!(path_from(&rules, &matrix, outside, on_top), None);
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn each_path_played_in_a_game_lands_where_it_says((rules, matrix, piece) in position(all_rulesets())) {
        for placement in plain::variants(&rules, &matrix, piece) {
            let keys = path(&rules, &matrix, placement).unwrap();
            let (_, locks) = play(&rules, &matrix, piece, &keys);
            prop_assert_eq!(locks, [(placement.cells(), placement.spin())]);

            if let Some(mut presses) = finesse(&rules, &matrix, placement) {
                presses.push(Move::Drop);
                let (_, locks) = play(&rules, &matrix, piece, &presses);
                prop_assert_eq!(locks[0].0, placement.cells());
            }
        }
    }

    #[test]
    fn a_path_goes_on_from_any_pose_along_it(
        (rules, matrix, piece) in position(all_rulesets()),
        (which, how_far) in any::<(Index, Index)>(),
    ) {
        let variants = plain::variants(&rules, &matrix, piece);
        prop_assume!(!variants.is_empty());
        let placement = *which.get(&variants);
        let keys = path(&rules, &matrix, placement).unwrap();
        prop_assume!(keys.len() > 2);
        let begun = &keys[..=how_far.index(keys.len() - 2)];

        let pose = play(&rules, &matrix, piece, begun).0.active().unwrap();
        let rest = path_from(&rules, &matrix, pose, placement).unwrap();
        prop_assert!(begun.len() + rest.len() <= keys.len());
        let (_, locks) = play(&rules, &matrix, piece, &[begun, &rest].concat());
        prop_assert_eq!(locks[0].0, placement.cells());
    }
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn wherever_keys_take_a_piece_the_search_has_found_it_by_no_more_keys(
        (rules, matrix, piece) in position(all_rulesets()),
        mut keys in prop::collection::vec(prop::sample::select(Move::ALL), 0..12),
    ) {
        keys.retain(|key| ![Move::Hold, Move::Drop].contains(key));
        keys.push(Move::Drop);
        let variants = plain::variants(&rules, &matrix, piece);
        match play(&rules, &matrix, piece, &keys).1.first() {
            None => prop_assert_eq!(variants, []),
            Some(lock) => {
                let found = variants.iter().find(|one| (one.cells(), one.spin()) == *lock);
                prop_assert!(path(&rules, &matrix, *found.unwrap()).unwrap().len() <= keys.len());
            }
        }
    }
}

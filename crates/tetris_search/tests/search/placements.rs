use proptest::prelude::*;
use tetris_logic::{Cell, Chain, Facing, Piece, Pose, Spin};
use tetris_search::{Board, Placement, Search, Vectors, plain};

use crate::positions::{cases, custom, picture, position, preset, tuned_rulesets};

fn sorted(mut list: Vec<Placement>) -> Vec<Placement> {
    list.sort();
    list
}

/// The spins with which a T can lock with its box at this corner: all of them, and the best.
fn t_spins(rows: &[&str], facing: Facing, corner: [i32; 2]) -> [Vec<Spin>; 2] {
    let rules = preset("guideline");
    let (piece, corner) = (Piece::T, Cell::from(corner));
    let cells = rules.cells(Pose {
        piece,
        facing,
        corner,
    });
    let board = Board::from_matrix(&picture(&rules, rows)).unwrap();
    [Search::variants, Search::placements].map(|find| {
        let mut list = Vec::new();
        find(&Search::new(&rules).unwrap(), &board, piece, &mut list);
        let here = list.into_iter().filter(|one| one.cells() == cells);
        here.map(Placement::spin).collect()
    })
}

#[test]
fn a_slot_that_a_t_can_fall_or_turn_into_has_both_variants() {
    let [each, best] = t_spins(&[".XXXXXXXXX"], Facing::East, [-1, 0]);
    assert_eq!(each, [Spin::None, Spin::Mini]);
    assert_eq!(best, [Spin::Mini]);
}

#[test]
fn a_triple_slot_is_reached_only_by_a_full_spin() {
    let rows = [
        "XX........",
        "X.........",
        "X.XXXXXXXX",
        "X..XXXXXXX",
        "X.XXXXXXXX",
    ];
    assert_eq!(t_spins(&rows, Facing::East, [0, 0]), [[Spin::Full]; 2]);
}

#[test]
fn a_piece_that_turns_in_and_cannot_move_is_a_mini_under_all_mini_rules() {
    for (name, spin) in [("league", Spin::Mini), ("modern", Spin::None)] {
        let (rules, mut list) = (preset(name), Vec::new());
        let board = Board::from_matrix(&picture(&rules, &["XXXX..XXXX", "XXX..XXXXX"])).unwrap();
        Search::new(&rules)
            .unwrap()
            .variants(&board, Piece::S, &mut list);
        let doubles = list.into_iter().filter(|one| board.after(*one).1 == 2);
        assert_eq!(doubles.map(Placement::spin).collect::<Vec<_>>(), [spin]);
    }
}

#[test]
fn shapes_and_kicks_choose_the_search_and_the_name_does_not() {
    let is_tuned = |rules| Search::new(&rules).unwrap().is_tuned();
    assert!(tuned_rulesets().into_iter().all(is_tuned));
    for other in [
        preset("basic"),
        preset("classic"),
        preset("master"),
        custom("kicks.jlstz.0-R = [[1, 0]]"),
        custom("kicks.i.0-2 = [[0, 2]]"),
        custom("pieces.T.centre_blocks_kicks = true"),
        custom("pieces.T.states = [['...', 'XXX', '.X.']]"),
    ] {
        assert!(!is_tuned(other.renamed("modern")), "{other:?}");
    }
}

#[test]
fn a_placement_is_eight_bytes() {
    assert_eq!(size_of::<Placement>(), 8);
}

proptest! {
    #![proptest_config(cases(16_000))]

    #[test]
    fn tuned_and_plain_agree_on_placements_and_spins((rules, matrix, piece) in position(tuned_rulesets())) {
        let board = Board::from_matrix(&matrix).unwrap();
        let variants = sorted(plain::variants(&rules, &matrix, piece));
        let placements = sorted(plain::placements(&rules, &matrix, piece));
        let mut orders = Vec::new();
        for vectors in Vectors::available() {
            let search = Search::with_vectors(&rules, vectors).unwrap();
            let mut list = Vec::new();
            search.variants(&board, piece, &mut list);
            prop_assert_eq!(&sorted(list.clone()), &variants);
            search.placements(&board, piece, &mut list);
            prop_assert_eq!(&sorted(list.clone()), &placements);
            prop_assert_eq!(search.count(&board, piece), placements.len());
            orders.push(list);
        }
        prop_assert!(orders.iter().all(|order| *order == orders[0]));

        if variants.is_empty() {
            let (search, mut list) = (Search::new(&rules).unwrap(), Vec::new());
            let mut chain = Chain::default();
            search.variants_after(&board, piece, chain, &mut list);
            prop_assert_eq!(&list, &[]);
            chain.clears = 1;
            let entry = rules.entry_after(&matrix, piece, chain);
            let lifted = entry.map(|entry| plain::variants_from(&rules, &matrix, entry));
            search.variants_after(&board, piece, chain, &mut list);
            prop_assert_eq!(sorted(list), sorted(lifted.unwrap_or_default()));
        }
    }
}

use proptest::prelude::*;
use tetris_logic::{Piece, Spin};
use tetris_search::{Board, Placement, plain};

use crate::positions::{cases, custom, picture, position, preset};

#[test]
fn rows_that_clear_need_not_be_neighbours() {
    let rules = preset("modern");
    let board = |rows| Board::from_matrix(&picture(&rules, rows)).unwrap();
    let mut split = board(&[
        "X.........",
        "XXXXXXXXXX",
        ".X.......X",
        "XXXXXXXXXX",
        "XXXXXXXXXX",
    ]);
    assert_eq!(split.full_rows(), 0b01011);
    assert_eq!(split.clear_lines(), 3);
    assert_eq!(split, board(&["X.........", ".X.......X"]));
    assert_eq!(split.heights(), [2, 1, 0, 0, 0, 0, 0, 0, 0, 1]);
    assert_eq!(split.filled(), 3);
}

#[test]
fn a_field_of_another_size_has_no_board() {
    for toml in ["field.width = 9", "field.width = 11", "field.rows = 31"] {
        assert_eq!(Board::from_matrix(&custom(toml).empty_matrix()), None);
    }
}

#[test]
fn facings_that_cover_the_same_cells_make_one_placement() {
    let rules = preset("modern");
    let north = rules.spawn(Piece::S);
    let mut south = north.moved(0, 1);
    south.facing = tetris_logic::Facing::South;
    assert_eq!(Placement::new(&rules, south, Spin::None).pose(), north);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_board_changes_as_the_matrix_does(
        (rules, matrix, piece) in position(vec![preset("modern"), preset("classic")]),
        hole in 0..10usize,
    ) {
        let board = Board::from_matrix(&matrix).unwrap();
        prop_assert_eq!(&board.to_matrix(&rules), &matrix);
        for placement in plain::placements(&rules, &matrix, piece) {
            prop_assert_eq!(placement.cells(), rules.cells(placement.pose()));
            let mut matrix = matrix.clone();
            for cell in placement.cells() {
                matrix.set(cell, Some(piece.into()));
            }
            let (mut after, lines) = board.after(placement);
            prop_assert_eq!(lines, matrix.clear_full_rows(|_, _| {}));
            prop_assert_eq!(Some(after), Board::from_matrix(&matrix));
            after.raise(hole);
            match matrix.raise(hole as i32) {
                true => prop_assert_eq!(Some(after), Board::from_matrix(&matrix)),
                false => prop_assert!(after.stack_height() as i32 > matrix.height()),
            }
        }
    }
}

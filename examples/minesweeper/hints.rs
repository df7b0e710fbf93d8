//! Puts a hint's proof into words.

use wording::Phrase;

use crate::rules::{Cell, Hint, Reason};

pub fn explain(hint: &Hint) -> Phrase {
    let reason = match hint.reason {
        Reason::FirstCell => text!("hint-first-cell"),
        Reason::Count => text!("hint-count"),
        Reason::Single(number) => text!("hint-single", number = number),
        Reason::Pair {
            shown,
            needs,
            apart,
        } => {
            let [first, second] = if shown[0] == shown[1] {
                let (one, other) = (hint.numbers[0], hint.numbers[1]);
                [beside(shown[0], one, other), beside(shown[0], other, one)]
            } else {
                shown.map(|number| number.to_string().into())
            };
            text!(
                "hint-pair",
                marked = hint.mines.len(),
                first = first,
                second = second,
                needs = needs[0],
                apart = apart,
                shared = needs[1],
            )
        }
    };
    if hint.flagged {
        text!("hint-wrong-flag", reason = reason)
    } else {
        reason
    }
}

/// Names the number in `cell` by where it lies from an equal one.
fn beside(number: u8, cell: Cell, other: Cell) -> Phrase {
    match (cell.x - other.x, cell.y - other.y) {
        (..0, _) => text!("left-number", number = number),
        (1.., _) => text!("right-number", number = number),
        (0, ..0) => text!("upper-number", number = number),
        (0, 0..) => text!("lower-number", number = number),
    }
}

#[test]
fn a_pair_of_numbers_is_explained_in_one_paragraph() {
    let pair = |shown, needs, apart| Reason::Pair {
        shown,
        needs,
        apart,
    };
    let mut hint = Hint {
        safe: Cell::new(2, 0),
        numbers: vec![Cell::new(0, 1), Cell::new(1, 1)],
        mines: Vec::new(),
        support: Vec::new(),
        reason: pair([1, 1], [1, 1], 0),
        flagged: false,
    };
    assert_eq!(
        explain(&hint).english(),
        "The left 1 needs 1 mine and every cell it has left also touches the right 1. \
         That is all the right 1 needs, so this cell is safe."
    );
    hint.mines.push(Cell::new(0, 2));
    (hint.reason, hint.flagged) = (pair([3, 1], [2, 1], 1), true);
    assert_eq!(
        explain(&hint).english(),
        "Besides the marked mines, the 3 needs 2 mines and has room for only 1 away from the 1, \
         so they share 1. That is all the 1 needs, so this cell is safe. The flag on it is wrong."
    );
}

//! What stacks and clears are worth, in hundredths of a line of attack.
//!
//! The bot's weights win games. These price a move for a person, who burns rows more readily and
//! finds tucks and far-off perfect clears less easily.

use crate::Aim;

/// About what one hole under two cells costs, under every aim.
pub(crate) const HOLE: i32 = 200;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $attack:literal, $stack:literal, $dig:literal;)*) => {
        #[derive(Clone, Debug)]
        pub(super) struct Weights {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Weights {
            pub fn of(aim: Aim) -> Self {
                match aim {
                    Aim::Attack => Self { $($name: $attack,)* },
                    Aim::Stack => Self { $($name: $stack,)* },
                    Aim::Dig => Self { $($name: $dig,)* },
                }
            }
        }
    };
}

// The columns are attack, stack and dig.
weights! {
    /// Each row of the highest column, with the garbage that waits.
    height: -8, -4, -10;
    /// The square of the rows by which that is above half of the view.
    high: -8, -4, -3;
    /// The same at every lock on the way, since garbage may come at any of them.
    danger: -1, -1, -1;
    /// Each step between neighbouring columns, the well aside.
    bump: -17, -10, -7;
    /// The square of each such step.
    cliff: -5, -2, -1;
    /// Each row past the second of a gap that only an I fills, the well aside.
    deep_gap: -22, -24, -15;
    /// Each hole, where holes that lie straight above one another count once.
    hole: -100, -90, -40;
    /// Each cell under an overhang.
    overhang: -30, -55, -45;
    /// Each row that has a covered cell.
    holed_row: -65, -90, -125;
    /// Each cell above a column's highest covered cell, up to six.
    cover: -9, -8, -7;
    /// Each cell above the highest covered cell of all, which is the next to dig out.
    lid: -9, -7, -22;
    /// Each row that is full but for the well, up to four.
    well: 14, 10, 0;
    /// The well is against a wall.
    well_at_wall: 0, 20, 0;
    /// The well is one column from a wall, which leaves a strip that is hard to fill.
    well_near_wall: -24, -15, 0;
    /// A T-slot with neither of its rows full yet.
    slot_empty: 40, 0, 0;
    /// A T-slot with one row full.
    slot_single: 85, 0, 0;
    /// A T-slot that is ready for a double.
    slot_double: 190, 0, 0;
    /// Each line of attack.
    attack: 100, 0, 0;
    /// Each line that a back-to-back chain will add to the next clear, or release when it breaks.
    chain: 85, 0, 0;
    /// Each clear of a combo that is still running.
    combo: 15, 0, 0;
    /// A T is at hand.
    spare_t: 20, 5, 5;
    /// An I is at hand.
    spare_i: 12, 10, 5;
    /// A single with no spin.
    single: -40, -12, 0;
    /// A double with no spin.
    double: -105, -15, 0;
    /// A triple with no spin.
    triple: -120, -12, 0;
    /// A quad.
    quad: -40, 40, 0;
    /// Each row cleared by a mini spin.
    mini_row: -65, -12, 0;
    /// A full spin that clears one row.
    spin_single: -60, -12, 0;
    /// A T that makes no T-spin.
    wasted_t: -35, 0, 0;
    /// A placement under a roof, other than a T-spin.
    tuck: -20, -20, -8;
}

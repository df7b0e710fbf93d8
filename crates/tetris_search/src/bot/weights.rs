//! What the bot wants, in numbers.

use tetris_logic::{Garbage, Mode, Piece, Ruleset, Spin};

/// What a player is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// Send garbage and outlive the opponent: spins, quads and chains.
    Attack,
    /// Keep a clean stack, as in Sprint and Marathon.
    Stack,
    /// Clear garbage in few pieces.
    Dig,
}

impl Aim {
    /// The aim of a mode that is played alone.
    pub fn alone(mode: &Mode) -> Self {
        match mode.garbage {
            Garbage::Cheese(_) | Garbage::Flood(_) => Self::Dig,
            _ => Self::Stack,
        }
    }
}

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $attack:literal, $all_spin:literal, $stack:literal, $dig:literal;)*) => {
        /// What each feature of a stack or a lock is worth. A buried hole costs about 400.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Weights {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Weights {
            /// The weights for an aim, under rules that reward only T-spins and have no surge.
            pub fn of(aim: Aim) -> Self {
                match aim {
                    Aim::Attack => Self { $($name: $attack,)* },
                    Aim::Stack => Self { $($name: $stack,)* },
                    Aim::Dig => Self { $($name: $dig,)* },
                }
            }

            fn all_spin() -> Self {
                Self { $($name: $all_spin,)* }
            }

            /// Each weight and its name, for tuning. The names may change between versions.
            pub fn iter_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut i32)> {
                [$((stringify!($name), &mut self.$name)),*].into_iter()
            }
        }
    };
}

impl Weights {
    /// The weights for an aim, by what these rules reward.
    pub fn for_rules(rules: &Ruleset, aim: Aim) -> Self {
        let all_spin = Self::all_spin();
        match aim {
            Aim::Attack if rules.immobile_spin(Piece::S) != Spin::None => all_spin,
            // These count for nothing unless the rules reward a long chain.
            Aim::Attack => Self {
                chain_link: all_spin.chain_link,
                surge: all_spin.surge,
                long_surge: all_spin.long_surge,
                ..Self::of(aim)
            },
            _ => Self::of(aim),
        }
    }

    /// Moves each weight by up to an eighth, as the seed decides. Seed 0 changes none.
    pub(crate) fn varied(mut self, seed: u64) -> Self {
        // The steps of Knuth's MMIX generator, whose top bits are the well-mixed ones.
        let mut state = seed;
        for (_, weight) in self.iter_mut().filter(|_| seed != 0) {
            state = state.wrapping_mul(6_364_136_223_846_793_005);
            state = state.wrapping_add(1_442_695_040_888_963_407);
            let share = (state >> 56) as i32 - 128;
            *weight += *weight * share / 1024;
        }
        self
    }
}

// The columns are attack, attack where every piece can spin, stack and dig.
// The `tune` example tunes the first under `guideline`, and the second under `league`.
weights! {
    /// Each row of the highest column.
    height: -17, -31, -8, -20;
    /// The square of the rows by which the stack is above half of the view.
    high: -29, -24, -8, -6;
    /// The same for the spawn columns, at every lock on the way: garbage may come at any of them.
    danger: -1, 1, -2, -2;
    /// Each step between neighbouring columns, the well aside.
    bump: -39, -123, -20, -14;
    /// The square of each such step.
    cliff: -13, -8, -4, -3;
    /// Each row past the second of a gap that only an I fills, the well aside.
    shaft: -38, 8, -45, -30;
    /// Each covered cell that no piece can slide into.
    hole: -166, -347, -180, -90;
    /// Each covered cell that is open to one side.
    overhang: -50, -19, -110, -90;
    /// Each row that has a covered cell.
    holed_row: -112, -10, -200, -260;
    /// Each cell above a column's highest hole, up to six.
    cover: -18, -33, -16, -14;
    /// Each cell above the highest hole of all, which is the next to dig out.
    lid: -14, -29, -14, -45;
    /// Each row that is full but for the well, up to four.
    well: 20, 28, 20, 0;
    /// The well is against a wall.
    well_at_wall: -16, -186, 40, 0;
    /// The well is one column from a wall, which leaves a strip that is hard to fill.
    well_near_wall: -47, -107, -30, 0;
    /// A T-slot that would clear nothing yet.
    slot_empty: 68, 73, 0, 0;
    /// A T-slot that would clear one row.
    slot_single: 159, 275, 0, 0;
    /// A T-slot that would clear two.
    slot_double: 339, 367, 0, 0;
    /// A T-slot that would clear three.
    slot_triple: 397, 299, 0, 0;
    /// Each piece that comes before the T that a slot waits for.
    slot_wait: -9, -13, 0, 0;
    /// Each row that a spin of any piece may well clear.
    spin_row: 0, 414, 0, 0;
    /// Each such row again, if its roof is straight above it and there is room to turn in.
    spin_slot: 0, 186, 0, 0;
    /// The next difficult clear will be back-to-back.
    back_to_back: 168, 448, 0, 0;
    /// Each further link of a chain whose length matters, until it holds a surge.
    chain_link: 0, 240, 0, 0;
    /// Each line of the surge that breaking the chain would release.
    surge: 0, 273, 0, 0;
    /// Each line of it again, past those that are enough to top a player out.
    long_surge: 0, -40, 0, 0;
    /// Each clear of a combo that is still running.
    combo: 36, 111, 0, 0;
    /// A T is at hand.
    spare_t: 40, 16, 10, 10;
    /// An I is at hand.
    spare_i: 24, 54, 20, 10;
    /// Each line of attack.
    attack: 192, 337, 0, 0;
    /// Each line of attack again, for every lock by which it comes sooner.
    haste: 5, 1, 0, 0;
    /// A single with no spin.
    single: -91, -51, -25, 0;
    /// A double with no spin.
    double: -236, -163, -30, 0;
    /// A triple with no spin.
    triple: -252, -154, -25, 0;
    /// A quad.
    quad: -101, -147, 100, 0;
    /// A clear by a mini spin.
    mini: -138, 2, -25, 0;
    /// A full spin that clears one row.
    spin_single: -111, -135, -25, 0;
    /// A full spin that clears two.
    spin_double: -30, -23, -30, 0;
    /// A full spin that clears three.
    spin_triple: -60, -80, -25, 0;
    /// A T that clears nothing by a spin.
    wasted_t: -103, -15, 0, 0;
    /// A placement under a roof, which takes a soft drop.
    tuck: -15, 6, -40, -10;
    /// Each row of garbage that is cleared. This weight and those below it are for the styles.
    dug: 0, 0, 0, 0;
    /// Each row that is full but for a wide well at the right, down which a combo can run.
    wide_row: 0, 0, 0, 0;
    /// Each cell in that well past the three that a combo needs there.
    wide_litter: 0, 0, 0, 0;
    /// A clear that carries a combo on.
    combo_link: 0, 0, 0, 0;
    /// A clear that starts a combo, for each row by which the stack is still too low for a long one.
    early_combo: 0, 0, 0, 0;
}

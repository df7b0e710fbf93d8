//! The logarithms in the attack formulas, in fixed point.

/// The number 1. A power of two, so that quarters are exact.
pub(super) const ONE: u64 = 1 << BITS;
const BITS: u32 = 28;
const LN_2: u64 = 186_065_279;
const TABLE_LENGTH: usize = 64;

static COMBO: [u64; TABLE_LENGTH] = table(5, 4);
static CHAIN: [u64; TABLE_LENGTH] = table(4, 5);

/// ln(1 + 1.25 `count`)
#[inline]
pub(super) fn of_combo(count: u32) -> u64 {
    let listed = COMBO.get(count as usize).copied();
    listed.unwrap_or_else(|| ln_1p(5 * u64::from(count), 4))
}

/// ln(1 + 0.8 `count`)
#[inline]
pub(super) fn of_chain(count: u32) -> u64 {
    let listed = CHAIN.get(count as usize).copied();
    listed.unwrap_or_else(|| ln_1p(4 * u64::from(count), 5))
}

const fn table(numerator: u64, denominator: u64) -> [u64; TABLE_LENGTH] {
    let mut table = [0; TABLE_LENGTH];
    let mut count = 0;
    while count < TABLE_LENGTH {
        table[count] = ln_1p(numerator * count as u64, denominator);
        count += 1;
    }
    table
}

/// ln(1 + numerator / denominator). Each squaring gives one more bit of the base 2 logarithm.
const fn ln_1p(numerator: u64, denominator: u64) -> u64 {
    let value = (((numerator + denominator) as u128) << 60) / denominator as u128;
    let whole = value.ilog2() - 60;
    let (mut rest, mut log2, mut bits) = (value >> whole, whole as u64, 0);
    while bits < BITS {
        rest = (rest * rest) >> 60;
        let bit = rest >> 61;
        rest >>= bit;
        log2 = 2 * log2 + bit as u64;
        bits += 1;
    }
    (log2 * LN_2) >> BITS
}

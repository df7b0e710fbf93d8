//! What a lock earns by a ruleset's tables.

use super::Ruleset;
use super::logarithm::{self, ONE};
use super::timing::UNIT_MULTIPLIER;
use crate::{Award, Chain, Clear, Piece, Spin};

/// Longer chains and combos attack no harder, which keeps the arithmetic within its integers.
const LONGEST_CHAIN: u32 = 10_000;

impl Ruleset {
    /// [`Ruleset::award_for`] a lock at the start of a game that cleared no garbage.
    #[inline]
    pub fn award(
        &self,
        piece: Option<Piece>,
        lines: u32,
        spin: Spin,
        all_clear: bool,
        chain: &mut Chain,
    ) -> Award {
        let clear = Clear {
            piece,
            lines,
            spin,
            all_clear,
            ..Clear::default()
        };
        self.award_for(clear, chain)
    }

    /// The points and attack of a lock at the first level, and its effect on the chains.
    #[inline]
    pub fn award_for(&self, clear: Clear, chain: &mut Chain) -> Award {
        let (score, attack) = (&self.spec().score, &self.spec().attack);
        let (point_table, attack_table) = match clear.spin {
            Spin::None => (&score.plain, &attack.plain),
            Spin::Mini => (&score.mini, &attack.mini),
            Spin::Full => (&score.full, &attack.full),
        };
        let mut award = Award {
            piece: clear.piece,
            lines: clear.lines,
            spin: clear.spin,
            all_clear: clear.all_clear,
            back_to_back: false,
            combo: 0,
            points: entry(point_table, clear.lines).into(),
            attack: entry(attack_table, clear.lines),
            back_to_back_count: 0,
            surge: 0,
            sent_apart: 0,
        };
        if clear.lines == 0 {
            chain.clears = 0;
        } else {
            self.extend_chains(&mut award, clear, chain);
            self.add_bonuses(&mut award, clear);
        }
        award
    }

    /// The attack that breaking this back-to-back chain would release.
    #[inline]
    pub fn surge(&self, chain: Chain, time_ms: u32) -> u32 {
        let attack = &self.spec().attack;
        if !attack.surge || chain.difficult <= attack.surge_at {
            return 0;
        }
        let lines = chain.difficult.min(LONGEST_CHAIN) - attack.surge_at + attack.surge_base;
        multiplied(fixed(lines), self.spec().attack_multiplier(time_ms))
    }

    /// A chain that the ruleset has no use for is not counted, so nothing announces it.
    fn extend_chains(&self, award: &mut Award, clear: Clear, chain: &mut Chain) {
        let (score, attack) = (&self.spec().score, &self.spec().attack);
        let counts_chains = score.back_to_back_percent > 100
            || attack.back_to_back > 0
            || attack.chaining
            || attack.surge;
        let counts_combos = score.combo > 0
            || attack.combo_multiplies
            || self.has_clutch()
            || attack.combo.iter().any(|lines| *lines > 0);

        let mut links = u32::from(clear.all_clear) * attack.all_clear_chain;
        links += u32::from(is_difficult(clear) && (links == 0 || attack.all_clear_chain_adds));
        if links > 0 && counts_chains {
            chain.difficult = chain.difficult.saturating_add(links);
            award.back_to_back_count = chain.difficult - 1;
            award.back_to_back =
                chain.difficult > 1 && (is_difficult(clear) || attack.all_clear_chain_sends);
        } else {
            award.surge = self.surge(*chain, clear.time_ms);
            chain.difficult = 0;
        }
        award.combo = chain.clears;
        chain.clears = chain.clears.saturating_add(counts_combos.into());
    }

    fn add_bonuses(&self, award: &mut Award, clear: Clear) {
        let (score, attack) = (&self.spec().score, &self.spec().attack);
        let mut lines = fixed(award.attack);
        let mut all_clear_points = &score.all_clear;
        if award.back_to_back {
            award.points = award.points * u64::from(score.back_to_back_percent) / 100;
            all_clear_points = &score.back_to_back_all_clear;
            lines += match attack.chaining {
                true => chaining_bonus(award.back_to_back_count),
                false => fixed(attack.back_to_back),
            };
        }
        award.points += u64::from(score.combo) * u64::from(award.combo);
        lines = match attack.combo_multiplies {
            true => with_combo_multiplier(lines, award.combo),
            false => lines + fixed(entry(&attack.combo, award.combo)),
        };

        let multiplier = self.spec().attack_multiplier(clear.time_ms);
        award.attack = multiplied(lines, multiplier) + award.surge;
        if clear.dug && is_difficult(clear) {
            award.attack += attack.garbage_bonus;
        }
        if clear.all_clear {
            award.points += u64::from(entry(all_clear_points, clear.lines));
            let bonus = multiplied(fixed(attack.all_clear), multiplier);
            award.attack += bonus;
            award.sent_apart = if attack.all_clear_apart { bonus } else { 0 };
        }
    }
}

fn is_difficult(clear: Clear) -> bool {
    clear.lines >= 4 || clear.spin != Spin::None
}

fn chaining_bonus(count: u32) -> u64 {
    let log = logarithm::of_chain(count.min(LONGEST_CHAIN));
    let fraction = log % ONE;
    let extra = if count > 1 { (ONE + fraction) / 3 } else { 0 };
    ONE + log - fraction + extra
}

fn with_combo_multiplier(lines: u64, combo: u32) -> u64 {
    let combo = combo.min(LONGEST_CHAIN);
    let lines = lines * u64::from(4 + combo) / 4;
    if combo < 2 {
        return lines;
    }
    lines.max(logarithm::of_combo(combo))
}

fn fixed(lines: u32) -> u64 {
    u64::from(lines) * ONE
}

/// Fixed-point lines times the multiplier, rounded down to whole lines.
#[inline]
fn multiplied(lines: u64, multiplier: u64) -> u32 {
    if multiplier == UNIT_MULTIPLIER {
        return (lines / ONE) as u32;
    }
    let product = u128::from(lines) * u128::from(multiplier) / u128::from(ONE);
    (product as u64 / UNIT_MULTIPLIER) as u32
}

/// A table's last number also stands for those after it.
#[inline]
fn entry(table: &[u32], index: u32) -> u32 {
    table[(index as usize).min(table.len() - 1)]
}

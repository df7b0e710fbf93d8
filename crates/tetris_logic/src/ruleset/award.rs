//! What a lock earns by a ruleset's tables.

use super::Ruleset;
use crate::{Award, Chain, Piece, Spin};

impl Ruleset {
    /// The points and attack of a lock at the first level, and its effect on the chains.
    pub fn award(
        &self,
        piece: Option<Piece>,
        lines: u32,
        spin: Spin,
        all_clear: bool,
        chain: &mut Chain,
    ) -> Award {
        let (score, attack) = (&self.spec().score, &self.spec().attack);
        let (point_table, attack_table) = match spin {
            Spin::None => (&score.plain, &attack.plain),
            Spin::Mini => (&score.mini, &attack.mini),
            Spin::Full => (&score.full, &attack.full),
        };
        let mut award = Award {
            piece,
            lines,
            spin,
            all_clear,
            back_to_back: false,
            combo: 0,
            points: entry(point_table, lines).into(),
            attack: entry(attack_table, lines),
        };
        if lines == 0 {
            chain.clears = 0;
            return award;
        }

        // A chain that the ruleset does not reward is not counted, so nothing announces it.
        let chains_pay = score.back_to_back_percent > 100 || attack.back_to_back > 0;
        let combos_pay = score.combo > 0 || attack.combo.iter().any(|lines| *lines > 0);
        let difficult = chains_pay && (lines >= 4 || spin != Spin::None);
        award.back_to_back = difficult && chain.difficult > 0;
        award.combo = chain.clears;
        chain.difficult = if difficult {
            chain.difficult.saturating_add(1)
        } else {
            0
        };
        chain.clears = chain.clears.saturating_add(combos_pay.into());

        let mut all_clear_points = &score.all_clear;
        if award.back_to_back {
            award.points = award.points * u64::from(score.back_to_back_percent) / 100;
            award.attack += attack.back_to_back;
            all_clear_points = &score.back_to_back_all_clear;
        }
        award.points += u64::from(score.combo) * u64::from(award.combo);
        award.attack += entry(&attack.combo, award.combo);
        if all_clear {
            award.points += u64::from(entry(all_clear_points, lines));
            award.attack += attack.all_clear;
        }
        award
    }
}

/// A table's last number also stands for those after it.
fn entry(table: &[u32], index: u32) -> u32 {
    table[(index as usize).min(table.len() - 1)]
}

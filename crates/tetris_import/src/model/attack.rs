//! What a clear sends.

use tetris_logic::Spin;

use super::Model;

const PLAIN: [f64; 4] = [0.0, 1.0, 2.0, 4.0];
const FULL_SPIN: [f64; 4] = [2.0, 4.0, 6.0, 10.0];

impl Model<'_> {
    /// Counts a clear, extends or breaks the chains, and fires. Returns the lines of attack.
    pub(super) fn score_clear(&mut self, lines: u32, dug: u32) -> u32 {
        let (options, before) = (&self.options.attack, self.figures.attack);
        self.figures.lines += lines;
        self.figures.dug += dug;
        self.garbage.pause(self.frame);
        self.combo += 1;

        let difficult = lines >= 4 || self.piece.spin != Spin::None;
        let all_clear = self.stack.is_empty();
        let for_all_clear = if all_clear {
            options.all_clear_chain
        } else {
            0
        };
        let for_difficulty =
            difficult && (for_all_clear == 0 || options.all_clear_adds_to_difficult);
        match for_all_clear + u32::from(for_difficulty) {
            0 => self.break_chain(),
            links => self.back_to_back += links,
        }

        let table = if self.piece.spin == Spin::Full {
            FULL_SPIN
        } else {
            PLAIN
        };
        let mut attack = table[lines as usize - 1];
        if self.back_to_back > 1 && (difficult || options.all_clear_earns_bonus) {
            attack += self.back_to_back_bonus();
        }
        let combo = f64::from(self.combo - 1);
        attack *= 1.0 + combo / 4.0;
        if self.combo > 2 {
            attack = attack.max((1.25 * combo).ln_1p());
        }
        let dig_bonus = options.dig_bonus && difficult && dug > 0;
        self.fire(self.multiplied(attack).saturating_add(dig_bonus.into()));
        if all_clear {
            self.fire(self.multiplied(options.all_clear.into()));
        }
        self.figures.attack - before
    }

    fn back_to_back_bonus(&self) -> f64 {
        if !self.options.attack.chaining {
            return 1.0;
        }
        let level = (0.8 * f64::from(self.back_to_back - 1)).ln_1p();
        let fraction = match self.back_to_back > 2 {
            true => (1.0 + level.fract()) / 3.0,
            false => 0.0,
        };
        (1.0 + level).floor() + fraction
    }

    /// A chain that was long enough releases a surge, in three parts.
    fn break_chain(&mut self) {
        let chain = std::mem::take(&mut self.back_to_back);
        if let Some((at, base)) = self.options.attack.surge.filter(|(at, _)| chain > *at) {
            let surge = self.multiplied((chain - at + base).into());
            let third = (f64::from(surge) / 3.0).round() as u32;
            for part in [third, third, surge - 2 * third] {
                self.fire(part);
            }
        }
    }

    fn multiplied(&self, lines: f64) -> u32 {
        (lines * self.multiplier) as u32
    }

    fn fire(&mut self, lines: u32) {
        if lines == 0 || !self.options.attack.counted {
            return;
        }
        self.figures.attack = self.figures.attack.saturating_add(lines);
        let cancels_double = self.figures.pieces <= self.era.opener_pieces(self.options)
            && self.garbage.waiting_lines() >= self.figures.sent;
        let left = self.garbage.cancel(lines);
        if cancels_double {
            self.garbage.cancel(lines);
        }
        if left > 0 {
            self.figures.sent = self.figures.sent.saturating_add(left);
            self.garbage.send(left);
        }
    }
}

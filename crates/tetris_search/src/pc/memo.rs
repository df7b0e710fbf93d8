//! What a search has found out, in bounded memory.

use super::gaps::Gaps;

const FIRST_SLOTS: usize = 1 << 9;
const SOLVABLE: u64 = 1 << 63;

/// The two halves of the gaps, and the queue with the answer in its top bit.
type Slot = [u64; 3];

/// Whether positions can be cleared. A new answer takes the place of an old one in its slot.
pub(super) struct Memo {
    slots: Vec<Slot>,
    stored: usize,
    most_slots: usize,
}

impl Memo {
    pub fn new(bytes: usize) -> Self {
        Self {
            slots: vec![Slot::default(); FIRST_SLOTS],
            stored: 0,
            // While it grows, the old table of half the size is still there.
            most_slots: bytes / size_of::<Slot>() * 2 / 3,
        }
    }

    pub fn get(&self, gaps: Gaps, queue: u64) -> Option<bool> {
        let wanted = slot(gaps, queue);
        let [low, high, last] = self.slots[self.place(wanted)];
        ([low, high, last & !SOLVABLE] == wanted).then_some(last & SOLVABLE != 0)
    }

    pub fn set(&mut self, gaps: Gaps, queue: u64, solvable: bool) {
        self.stored += 1;
        let larger = 2 * self.slots.len();
        if 2 * self.stored > self.slots.len() && larger <= self.most_slots {
            let old = std::mem::replace(&mut self.slots, vec![Slot::default(); larger]);
            let used = old.into_iter().filter(|slot| *slot != Slot::default());
            used.for_each(|slot| self.put(slot));
        }
        self.put(slot(gaps, queue | (u64::from(solvable) * SOLVABLE)));
    }

    fn put(&mut self, slot: Slot) {
        let place = self.place(slot);
        self.slots[place] = slot;
    }

    fn place(&self, [low, high, last]: Slot) -> usize {
        // Multiplying by 2^64 over the golden ratio spreads every bit into the top ones.
        let mix =
            |hash: u64, word: u64| (hash ^ hash >> 32 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = [low, high, last & !SOLVABLE].into_iter().fold(0, mix);
        (hash >> (u64::BITS - self.slots.len().ilog2())) as usize
    }
}

fn slot(gaps: Gaps, queue: u64) -> Slot {
    [gaps.key() as u64, (gaps.key() >> 64) as u64, queue]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_memo_forgets_but_neither_grows_nor_lies() {
        let bytes = 100_000;
        let gaps = |cells| Gaps { cells, lines: 4 };
        let mut memo = Memo::new(bytes);
        (0..50_000).for_each(|cells| memo.set(gaps(cells), 9, cells % 3 == 0));
        assert!(size_of_val(&memo.slots[..]) * 3 / 2 <= bytes);

        let known = |cells| Some((cells, memo.get(gaps(cells), 9)?));
        let known: Vec<_> = (0..50_000).filter_map(known).collect();
        assert!(known.len() > 1000);
        assert!(known.iter().all(|(cells, yes)| *yes == (cells % 3 == 0)));
    }
}

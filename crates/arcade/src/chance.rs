//! Seeded randomness. A seed means the same for ever, on every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seeded source of random choices.
///
/// It uses only the raw output of ChaCha8, which is fixed, where the sampling methods of `rand`
/// may change between versions.
///
/// ```
/// use arcade::Dice;
///
/// let (mut mine, mut yours) = (Dice::new(7), Dice::new(7));
/// assert_eq!(mine.below(6), yours.below(6));
/// ```
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The dice of this seed.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A seed from the operating system, for a game that was given none.
    pub fn fresh_seed() -> u64 {
        getrandom::u64().expect("the operating system should supply random numbers")
    }

    /// A seed for other dice, so that one seed can drive several independent streams.
    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..limit`, each as likely as any other.
    ///
    /// # Panics
    /// If `limit` is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        assert!(limit > 0, "no number is below 0");
        let limit = limit as u64;
        // Rolls under 2^64 mod limit would favour the low results.
        let unfair = limit.wrapping_neg() % limit;
        loop {
            let roll = self.0.next_u64();
            if roll >= unfair {
                return (roll % limit) as usize;
            }
        }
    }

    /// One of the items, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Reorders the items, each order as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f32 {
        // More bits than an f32 holds could round up to 1.
        const BITS: u32 = f32::MANTISSA_DIGITS;
        (self.0.next_u64() >> (64 - BITS)) as f32 / (1 << BITS) as f32
    }
}

/// A seeded trigger that fires with a set probability.
///
/// ```
/// use arcade::Chance;
///
/// let mut bonus = Chance::new(0.25, 7);
/// let bonuses = (0..1000).filter(|_| bonus.roll()).count();
/// assert!((200..300).contains(&bonuses));
/// ```
#[derive(Clone, Debug)]
pub struct Chance {
    probability: f32,
    dice: Dice,
}

impl Chance {
    /// A trigger that never fires at a `probability` of 0 or less, and always at 1 or more.
    pub fn new(probability: f32, seed: u64) -> Self {
        let dice = Dice::new(seed);
        Self { probability, dice }
    }

    /// Whether it fires this time.
    pub fn roll(&mut self) -> bool {
        self.dice.fraction() < self.probability
    }
}

//! Random numbers that a seed fixes for ever.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Each use has its own stream, so that garbage never changes the pieces dealt.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Pieces,
    Garbage,
}

/// Uses only ChaCha's raw output: a library's own seeding and sampling may change with its version.
#[derive(Clone, Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = stream as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number under `limit`, each as likely as the next.
    pub fn below(&mut self, limit: u32) -> u32 {
        let fair = u32::MAX - u32::MAX % limit;
        loop {
            let number = self.0.next_u32();
            if number < fair {
                return number % limit;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

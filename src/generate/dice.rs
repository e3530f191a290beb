use std::hash::{BuildHasher, RandomState};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Random choices that depend on ChaCha8 alone. `rand`'s own sampling may change between its releases.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A seed that differs from run to run and is short enough to note down.
    pub fn fresh_seed() -> u64 {
        RandomState::new().hash_one(0) % 1_000_000
    }

    /// Returns a seed of 64 bits for a suite, so that nobody can find its hidden cases by trying seeds.
    pub fn secret_seed() -> u64 {
        getrandom::u64().expect("the operating system gives random numbers")
    }

    /// Returns a seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `limit`, which is from 1 to 2^32.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn chance(&mut self, share: f64) -> bool {
        (self.below(1000) as f64) < share * 1000.0
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        match choices {
            [] | [_] => choices.first().copied(),
            _ => Some(choices[self.below(choices.len())]),
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in (1..items.len()).rev() {
            items.swap(index, self.below(index + 1));
        }
    }
}

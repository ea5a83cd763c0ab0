//! Choices that follow from some bytes, so that a finding can be run again.

use std::hash::{DefaultHasher, Hasher};

pub struct Dice(DefaultHasher);

impl Dice {
    pub fn new(bytes: &[u8]) -> Dice {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Dice(hasher)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.write_u8(0);
        self.0.finish() as usize % bound
    }

    pub fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

//! Numbers for keys, in the order that they are first seen: a hash table cut down to that one job.

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    /// A key's number plus 1, at or after the key's hash. At most half are in use.
    slots: Vec<u32>,
    keys: Vec<u64>,
}

/// An odd number near 2^64 over the golden ratio, which spreads keys evenly.
pub(super) const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

impl Index {
    /// The number of `key`. A new key gets the next one.
    #[inline]
    pub fn number(&mut self, key: u64) -> usize {
        if self.slots.len() <= 2 * self.keys.len() {
            self.grow();
        }
        let slot = self.slot(key);
        if self.slots[slot] == 0 {
            self.keys.push(key);
            self.slots[slot] = self.keys.len() as u32;
        }
        self.slots[slot] as usize - 1
    }

    fn slot(&self, key: u64) -> usize {
        let mut slot = (key.wrapping_mul(SPREAD) >> (64 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; (4 * self.slots.len()).max(256)];
        for (number, &key) in (1..).zip(&self.keys) {
            let slot = self.slot(key);
            self.slots[slot] = number;
        }
    }
}

//! The scores of one class's holds, split so that all its suitings can share them.
//!
//! A hold's score is a plain part, which the ranks decide, and a flush part for each suit in which
//! it could make a flush. A flush part depends only on the block: the dealt cards of that suit and
//! the wild ones. So it is worked out once for each class of block, and kept.

use super::class::{self, FIRST, SIZE};
use super::deck::Deck;
use super::scores::Scores;

/// Where the row of a five-card block goes. It serves one class only, so it is not kept.
const SCRATCH: usize = 0;

pub(super) struct SuitScores<'a> {
    scores: &'a Scores,
    deck: &'a Deck,
    /// The plain part of each hold of the current class.
    pub plain: [i64; 32],
    /// Rows of flush parts: one number for each subset of a block, in ascending order.
    rows: Vec<i64>,
    /// Where each class's row starts, or [`SCRATCH`] if it has none yet.
    start_by_class: Vec<u32>,
    /// Where each block of the current class has its row.
    start_by_block: [u32; 32],
}

impl<'a> SuitScores<'a> {
    pub fn new(scores: &'a Scores, deck: &'a Deck) -> SuitScores<'a> {
        let mut rows = Vec::with_capacity(1 << 15);
        rows.resize(32, 0);
        let start_by_class = vec![SCRATCH as u32; FIRST[5]];
        SuitScores { scores, deck, plain: [0; 32], rows, start_by_class, start_by_block: [0; 32] }
    }

    /// Moves on to the class whose subsets are `classes`, and whose suitings have `blocks`.
    pub fn turn_to(&mut self, classes: &[u16; 32], blocks: &[u8]) {
        self.plain = self.of_layer(&self.scores.plain, classes);
        for block in blocks.iter().map(|&block| usize::from(block) % 32) {
            let class = usize::from(classes[block]);
            if block == 31 {
                let row = self.of_layer(&self.scores.flush, classes);
                self.rows[SCRATCH..SCRATCH + 32].copy_from_slice(&row);
                continue;
            }
            if self.start_by_class[class] == SCRATCH as u32 {
                self.start_by_class[class] = self.rows.len() as u32;
                self.add_row(classes, block);
            }
            self.start_by_block[block] = self.start_by_class[class];
        }
    }

    #[inline]
    fn of_layer(&self, layer: &[i64], classes: &[u16; 32]) -> [i64; 32] {
        let mut totals = classes.map(|class| layer[usize::from(class)]);
        class::exclude_thrown(&mut totals, |a, b| a - b);
        std::array::from_fn(|hold| totals[hold] * self.deck.scale_of(hold))
    }

    #[cold]
    fn add_row(&mut self, classes: &[u16; 32], block: usize) {
        let mut totals = [0; 32];
        for set in class::subsets(block) {
            totals[set] = self.scores.flush[usize::from(classes[set])];
        }
        class::exclude_thrown(&mut totals, |a, b| a - b);
        self.rows.extend(class::subsets(block).map(|hold| totals[hold] * self.deck.scale_of(hold)));
    }

    /// The flush parts of the holds inside `block`, in the order of [`class::subsets`].
    #[inline]
    pub fn flush_row(&self, block: usize) -> &[i64] {
        &self.rows[self.start_by_block[block % 32] as usize..][..1 << SIZE[block % 32]]
    }

    /// The flush part of `hold`, which lies inside `block`.
    #[inline]
    pub fn flush(&self, block: usize, hold: usize) -> i64 {
        let at = self.start_by_block[block % 32] + u32::from(POSITION[block % 32][hold % 32]);
        self.rows[at as usize]
    }
}

/// Where a hold stands among the subsets of a block.
static POSITION: [[u8; 32]; 32] = {
    let mut positions = [[0; 32]; 32];
    let mut at = 0;
    while at < 32 * 32 {
        let (block, hold) = (at / 32, at % 32);
        if hold > 0 {
            positions[block][hold] = positions[block][hold - 1] + (hold & !block == 0) as u8;
        }
        at += 1;
    }
    positions
};

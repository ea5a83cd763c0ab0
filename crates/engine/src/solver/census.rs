//! How many hands of each line contain a given set of cards.
//!
//! The count has two layers, and each needs only the set's class. The `plain` layer counts every
//! hand as if its suits were mixed. The `flush` layer corrects that for the hands of one suit: each
//! leaves the line of its ranks and joins the line that it is really paid.

use super::class::{self, FIRST};
use super::deck::{Deck, Supply};
use crate::Rank;
use crate::poker::shape::Shape;
use crate::poker::{Game, PayTable};

/// The lines, then the hands that reach none, then padding to fill vector registers.
pub(super) const SLOTS: usize = 16;
pub(super) const NO_LINE: usize = Game::MOST_LINES;
/// Stands for no hand at all, and is kept at zero.
const SPARE: u8 = NO_LINE as u8 + 1;
const _: () = assert!((SPARE as usize) < SLOTS);

/// A number of hands for each slot.
pub(super) type Counts = [i32; SLOTS];

#[derive(Clone)]
pub(super) struct Census {
    pub plain: Layer,
    pub flush: Layer,
}

/// The counts of every class. Larger sets have more classes and smaller counts, so tighter rows.
#[derive(Clone)]
pub(super) struct Layer {
    up_to_three: Vec<Counts>,
    fours: Vec<[i8; SLOTS]>,
    /// The slot that a hand joins, and the one that it leaves.
    fives: Vec<[u8; 2]>,
}

impl Census {
    pub fn take(table: &PayTable, deck: &Deck) -> Census {
        let mut plain = vec![[SPARE; 2]; FIRST[6] - FIRST[5]];
        let mut flush = plain.clone();
        let slot = |shape: Shape| table.line_for_shape(&shape).unwrap_or(NO_LINE) as u8;
        let mut symbols = [0; 5];
        for (plain, flush) in plain.iter_mut().zip(&mut flush) {
            if deck.whole.has(&symbols) {
                let mixed = mixed_shape(symbols);
                *plain = [slot(mixed), SPARE];
                if mixed.at_least[1] == 0 {
                    *flush = [slot(Shape { suited: true, ..mixed }), plain[0]];
                }
            }
            class::advance(&mut symbols);
        }
        Census { plain: Layer::above(plain, deck.whole), flush: Layer::above(flush, deck.suit) }
    }
}

fn mixed_shape(symbols: [u8; 5]) -> Shape {
    let mut shape = Shape::default();
    for symbol in symbols {
        match Rank::all().nth(symbol.into()) {
            Some(rank) => shape.add(rank),
            None => shape.wilds += 1,
        }
    }
    shape
}

impl Layer {
    /// Sums each size of set from the next larger, by adding every card that is left.
    fn above(fives: Vec<[u8; 2]>, supply: Supply) -> Layer {
        let mut layer = Layer {
            up_to_three: vec![[0; SLOTS]; FIRST[4]],
            fours: vec![[0; SLOTS]; FIRST[5] - FIRST[4]],
            fives,
        };
        let mut symbols = [0; 4];
        for row in &mut layer.fours {
            if supply.has(&symbols) {
                let left = supply.without(&symbols).0;
                for (five, cards) in class::with_one_more(&symbols).into_iter().zip(left) {
                    let [joins, leaves] = layer.fives[usize::from(five) - FIRST[5]];
                    row[usize::from(joins) % SLOTS] += cards as i8;
                    row[usize::from(leaves) % SLOTS] -= cards as i8;
                }
                row[usize::from(SPARE)] = 0;
            }
            class::advance(&mut symbols);
        }
        for size in (0..4).rev() {
            let symbols = &mut [0; 3][..size];
            for class in FIRST[size]..FIRST[size + 1] {
                if supply.has(symbols) {
                    layer.up_to_three[class] = layer.sum_larger(symbols, supply.without(symbols));
                }
                class::advance(symbols);
            }
        }
        layer
    }

    fn sum_larger(&self, symbols: &[u8], left: Supply) -> Counts {
        let mut sum = [0; SLOTS];
        for (larger, cards) in class::with_one_more(symbols).into_iter().zip(left.0) {
            let counts = self.counts(larger.into());
            (0..SLOTS).for_each(|slot| sum[slot] += counts[slot] * i32::from(cards));
        }
        // A hand was reached once through each of its cards outside the set.
        sum.map(|hands| hands / (5 - symbols.len() as i32))
    }

    #[inline]
    pub fn counts(&self, class: usize) -> Counts {
        if class < FIRST[4] {
            self.up_to_three[class]
        } else if class < FIRST[5] {
            self.fours[class - FIRST[4]].map(i32::from)
        } else {
            let [joins, leaves] = self.fives[class - FIRST[5]];
            let mut counts = [0; SLOTS];
            counts[usize::from(joins) % SLOTS] += 1;
            counts[usize::from(leaves) % SLOTS] -= 1;
            counts[usize::from(SPARE)] = 0;
            counts
        }
    }

    /// For every class, the total of `worths` over its hands.
    pub fn totals(&self, worths: &[i64; SLOTS]) -> Vec<i64> {
        let mut totals = Vec::with_capacity(FIRST[6]);
        totals.extend((0..FIRST[5]).map(|class| {
            let counts = self.counts(class);
            (0..NO_LINE).map(|line| i64::from(counts[line]) * worths[line]).sum::<i64>()
        }));
        let worth = |slot: u8| worths[usize::from(slot) % SLOTS];
        totals.extend(self.fives.iter().map(|&[joins, leaves]| worth(joins) - worth(leaves)));
        totals
    }
}

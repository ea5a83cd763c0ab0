//! Slow and obvious ways to the engine's answers, for the tests and benchmarks to compare with.

// Each test file uses its own part.
#![allow(dead_code)]

pub mod evaluator;
pub mod random;
pub mod solver;

use tefuda_engine::Card;
use tefuda_engine::poker::Hand;

/// Calls `visit` with `cards` and each choice of `pool` that fills it from place `from` on.
pub fn fill(cards: &mut [Card; 5], from: usize, pool: &[Card], visit: &mut impl FnMut([Card; 5])) {
    if from == 5 {
        return visit(*cards);
    }
    for (at, &card) in pool.iter().enumerate() {
        cards[from] = card;
        fill(cards, from + 1, &pool[at + 1..], visit);
    }
}

/// Calls `visit` with every deal of a deck with `jokers` jokers.
pub fn every_deal(jokers: u8, mut visit: impl FnMut(Hand)) {
    let deck: Vec<Card> = Card::deck(jokers).collect();
    fill(&mut [Card::JOKER; 5], 0, &deck, &mut |cards| {
        visit(Hand::new(&cards).unwrap());
    });
}

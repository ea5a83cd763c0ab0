//! The evaluator.
//!
//! Which lines a hand satisfies depends only on its shape: how often each rank stands among its
//! natural cards, how many cards are wild, and whether the natural cards share a suit. Sets of
//! ranks are bit masks, so each category is a few bit operations, and no wild card is ever tried
//! as every card. The tests compare that with an evaluator that does try.

use super::{Category, Game, Line};
use crate::{Card, Rank, RankSet};

const ROYAL: u16 = RankSet::of("TJQKA").0;
const WHEEL: u16 = RankSet::of("A2345").0;

/// All that the evaluator needs to know of five cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    /// `at_least[n]` has the ranks of which there are more than `n` natural cards.
    pub at_least: [u16; 4],
    pub wilds: u8,
    /// Whether the natural cards are all of one suit.
    pub suited: bool,
}

impl Shape {
    pub fn of(game: &Game, cards: [Card; 5]) -> Shape {
        let mut shape = Shape::default();
        let mut suits = 0u8;
        for card in cards {
            match card.rank().zip(card.suit()) {
                Some((rank, suit)) if !game.is_wild(card) => {
                    shape.add(rank);
                    suits |= 1 << suit as u8;
                }
                _ => shape.wilds += 1,
            }
        }
        shape.suited = suits.count_ones() <= 1;
        shape
    }

    /// Counts one more natural card.
    pub fn add(&mut self, rank: Rank) {
        let mut carry = 1 << rank.index();
        for ranks in &mut self.at_least {
            (*ranks, carry) = (*ranks | carry, *ranks & carry);
        }
    }

    #[inline]
    pub fn satisfies(&self, line: Line) -> bool {
        let [present, paired, ..] = self.at_least;
        let makes = |count: u8| self.reaching(count) & line.ranks().0;
        let royal = self.suited && present & !ROYAL == 0;
        match line.category() {
            Category::NaturalRoyal => royal && self.wilds == 0,
            Category::WildRoyal => royal && self.wilds > 0,
            Category::FourDeuces => self.wilds == 4 && present & line.kickers().0 != 0,
            Category::Five => makes(5) != 0,
            Category::StraightFlush => self.suited && self.is_straight(),
            Category::Four => makes(4) != 0 && self.has_kicker(makes(4), line.kickers()),
            Category::FullHouse => present.count_ones() <= 2 && self.at_least[3] == 0,
            Category::Flush => self.suited,
            Category::Straight => self.is_straight(),
            Category::Three => makes(3) != 0,
            Category::TwoPair => match self.wilds {
                0 => paired.count_ones() == 2,
                1 => paired != 0 && present.count_ones() >= 2,
                _ => true,
            },
            Category::Pair => makes(2) != 0,
            Category::NoPair => true,
        }
    }

    /// The ranks of which the hand can have `count` cards, with every wild card's help.
    pub fn reaching(&self, count: u8) -> u16 {
        match count.saturating_sub(self.wilds) {
            0 => RankSet::ALL.0,
            natural => self.at_least.get(usize::from(natural) - 1).copied().unwrap_or(0),
        }
    }

    fn is_straight(&self) -> bool {
        let [present, paired, ..] = self.at_least;
        paired == 0 && (present & !WHEEL == 0 || present >> (present.trailing_zeros() % 16) < 32)
    }

    /// Whether a four of one of `fours` can leave one of `kickers` as the fifth card.
    fn has_kicker(&self, fours: u16, kickers: RankSet) -> bool {
        kickers == RankSet::ALL
            || RankSet(fours).iter().any(|rank| {
                // With no natural card of another rank, a wild card is free to be the kicker.
                let others = self.at_least[0] & !(1 << rank.index());
                others == 0 || others & kickers.0 != 0
            })
    }
}

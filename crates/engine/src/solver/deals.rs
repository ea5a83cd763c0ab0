//! Every deal, up to the names of the suits: a class of five cards, and a way to give it suits.
//!
//! The ways depend only on which of the class's places share a rank or are wild, its layout. So
//! they are listed once for each layout, and thousands of classes share the lists.

use super::class::{self, WILD, choose};
use super::deck::Deck;
use crate::poker::Hand;
use crate::{Card, Rank, Suit};

/// One way to share out a class's natural cards among four nameless suits.
#[derive(Clone, Copy, Default)]
pub(super) struct Suiting {
    /// The places of each suit's cards.
    places: [u8; 4],
    /// The same with the wild places, and each rank at its first place: cards of a rank are alike.
    pub blocks: [u8; 4],
    /// A bit for each hold that has natural cards of several suits.
    pub mixed: u32,
    /// How many deals this stands for.
    pub deals: u32,
}

pub(super) struct Layout {
    /// The places of the wild cards.
    pub wilds: usize,
    pub suitings: Vec<Suiting>,
    /// The blocks that occur in them, each once.
    pub blocks: Vec<u8>,
}

/// The layouts, by the places that start a new rank and, above those, the first wild place.
pub(super) struct Layouts {
    deck: Deck,
    known: [Option<Layout>; 64],
}

impl Layouts {
    pub fn new(deck: Deck) -> Layouts {
        Layouts { deck, known: [const { None }; 64] }
    }

    #[inline]
    pub fn of(&mut self, symbols: [u8; 5]) -> &Layout {
        let mut key = 1 | usize::from(symbols[4] != WILD) << 5;
        for place in 1..5 {
            key |= usize::from(symbols[place] != symbols[place - 1]) << place;
        }
        self.known[key].get_or_insert_with(|| Layout::new(&self.deck, symbols))
    }
}

impl Layout {
    fn new(deck: &Deck, symbols: [u8; 5]) -> Layout {
        let naturals = symbols.iter().filter(|&&symbol| symbol != WILD).count();
        let wilds = 31 >> naturals << naturals;
        let deals = choose(deck.whole.0[usize::from(WILD)].into(), 5 - naturals);
        let mut suitings = vec![Suiting { blocks: [wilds; 4], deals, ..Suiting::default() }];
        let mut first = 0;
        for rank in symbols[..naturals].chunk_by(u8::eq) {
            let earlier = std::mem::take(&mut suitings);
            for suiting in earlier {
                let choices =
                    (1..16).filter(|&suits| usize::from(class::SIZE[suits]) == rank.len());
                suitings.extend(choices.filter_map(|suits| suiting.with_rank(first, suits)));
            }
            first += rank.len();
        }
        let mut used = 0u32;
        for suiting in &mut suitings {
            suiting.finish(wilds);
            suiting.blocks.iter().for_each(|block| used |= 1 << block);
        }
        let blocks = (0..32).filter(|block| used >> block & 1 == 1).collect();
        Layout { wilds: wilds.into(), suitings, blocks }
    }
}

impl Suiting {
    /// Adds a rank, from place `first` on, in the set of `suits`. Of suits that are alike so far
    /// the earlier must be taken first, so that each way is listed once.
    fn with_rank(mut self, first: usize, suits: usize) -> Option<Suiting> {
        let takes = |suit: usize| suits >> suit & 1 == 1;
        let alike = |suit: usize| self.blocks[suit] == self.blocks[suit - 1];
        if (1..4).any(|suit| alike(suit) && takes(suit) && !takes(suit - 1)) {
            return None;
        }
        for (place, suit) in (first..).zip((0..4).filter(|&suit| takes(suit))) {
            self.places[suit] |= 1 << place;
            self.blocks[suit] |= 1 << first;
        }
        Some(self)
    }

    fn finish(&mut self, wilds: u8) {
        // The suits can be named in 24 ways, but swapping two that are alike changes nothing.
        self.deals *= 24;
        self.mixed = u32::MAX;
        for suit in 0..4 {
            let alike = self.blocks[..=suit].iter().filter(|&&block| block == self.blocks[suit]);
            self.deals /= alike.count() as u32;
            class::subsets((self.places[suit] | wilds).into()).for_each(|hold| {
                self.mixed &= !(1 << hold);
            });
        }
    }

    fn hand(&self, symbols: [u8; 5], deck: Deck) -> Hand {
        let mut wild_cards = deck.wild_cards();
        Hand::dealt(std::array::from_fn(|place| {
            let suit = self.places.iter().position(|places| places >> place & 1 == 1);
            match Rank::all().nth(symbols[place].into()).zip(suit) {
                Some((rank, suit)) => Card::new(rank, Suit::ALL[suit]),
                None => wild_cards.next().unwrap_or(Card::JOKER),
            }
        }))
    }
}

/// The symbols of every class of five cards that `deck` can deal.
pub(super) fn classes(deck: Deck) -> impl Iterator<Item = [u8; 5]> {
    // The first class is five twos, which no deck deals.
    let mut symbols = [0; 5];
    std::iter::from_fn(move || class::advance(&mut symbols).then_some(symbols))
        .filter(move |symbols| deck.whole.has(symbols))
}

/// A hand for each class and suiting, with the number of deals that it stands for.
pub(super) fn canonical(deck: Deck) -> impl Iterator<Item = (Hand, u32)> {
    let mut layouts = Layouts::new(deck);
    classes(deck).flat_map(move |symbols| {
        let suitings = layouts.of(symbols).suitings.iter();
        suitings.map(|suiting| (suiting.hand(symbols, deck), suiting.deals)).collect::<Vec<_>>()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::Game;

    #[test]
    fn the_canonical_deals_are_real_hands_and_stand_for_every_deal() {
        for (id, hands, deals) in [
            ("jacks-or-better", 134_459, 2_598_960),
            ("deuces-wild", 102_359, 2_598_960),
            ("double-up", 150_891, 2_869_685),
            ("double-joker", 152_646, 3_162_510),
        ] {
            let game = Game::find(id).unwrap();
            let all: Vec<_> = canonical(Deck::of(game)).collect();
            assert!(all.iter().all(|&(hand, _)| game.can_deal(hand)), "{id}");
            assert_eq!((all.len(), all.iter().map(|deal| deal.1).sum()), (hands, deals), "{id}");
        }
    }
}

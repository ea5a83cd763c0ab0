//! The chances of the dealer's final totals.
//!
//! The chance of drawing some cards does not depend on their order. So the hands that the dealer
//! can reach are listed once, as multisets, each with the number of orders that reach it. The list
//! is a tree in which a hand is its parent and one more card, so the chances for any shoe cost one
//! multiplication a hand. Busts are left out: they are what remains.

use super::total::{ACE, TEN};
use super::{Rules, Total};

/// How many cards there are of each number of pips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    of: [u8; 11],
    size: u16,
}

impl Counts {
    pub fn of(&self, pips: u8) -> u8 {
        self.of[usize::from(pips)]
    }

    pub fn size(&self) -> u16 {
        self.size
    }

    pub fn add(&mut self, pips: u8) {
        self.of[usize::from(pips)] += 1;
        self.size += 1;
    }

    /// These cards less one that is among them.
    pub fn without(mut self, pips: u8) -> Counts {
        self.of[usize::from(pips)] -= 1;
        self.size -= 1;
        self
    }

    /// The pips that are present.
    pub fn kinds(self) -> impl Iterator<Item = u8> {
        (ACE..=TEN).filter(move |&pips| self.of(pips) > 0)
    }
}

/// A multiset of drawn cards: five bits count each number of pips.
pub(super) type Key = u64;

/// The key of one card.
pub(super) fn key_of(pips: u8) -> Key {
    1 << (5 * (pips - 1))
}

/// Numbers already worked out, sorted by key.
#[derive(Default)]
pub(super) struct Memo(Vec<(Key, f64)>);

impl Memo {
    pub fn get(&self, key: Key) -> Option<f64> {
        self.0.get(self.place(key)).filter(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub fn keep(&mut self, key: Key, number: f64) -> f64 {
        self.0.insert(self.place(key), (key, number));
        number
    }

    fn place(&self, key: Key) -> usize {
        self.0.partition_point(|entry| entry.0 < key)
    }
}

/// More cards than a hand can hold without a bust.
const DEEPEST: usize = 22;

/// A hand in the tree: the last hand before it with one card fewer, and a card of `pips`.
struct Node {
    cards: u8,
    pips: u8,
    /// How many cards of `pips` the parent holds.
    earlier: u8,
    /// The points above 17 on which the dealer stands; `None` if the dealer draws on.
    stands: Option<u8>,
    orders: f64,
}

/// Where the dealer's drawing from some cards ends.
#[derive(Default)]
pub(super) struct Ends {
    /// The chances of standing on 17 to 21.
    pub stands: [f64; 5],
    /// The chance of taking every card and needing more.
    pub runs_out: f64,
}

/// The hands that the dealer can reach from one total without a bust.
pub(super) struct Hands(Vec<Node>);

impl Hands {
    /// Lists the hands from `start`, less those whose first card is `barred`.
    pub fn list(rules: Rules, start: Total, barred: Option<u8>) -> Hands {
        let mut lister = Lister { rules, start, barred, orders: Memo::default(), nodes: vec![] };
        lister.extend(0, start, 1, TEN);
        Hands(lister.nodes)
    }

    pub fn ends(&self, cards: &Counts) -> Ends {
        let size = usize::from(cards.size());
        let mut one_in = [0.0; DEEPEST];
        for (depth, share) in one_in.iter_mut().enumerate().take(size + 1).skip(1) {
            *share = 1.0 / (size + 1 - depth) as f64;
        }
        let mut one_order = [1.0; DEEPEST];
        let mut ends = Ends::default();
        for node in &self.0 {
            let depth = usize::from(node.cards);
            let left = f64::from(cards.of(node.pips).saturating_sub(node.earlier));
            let chance = one_order[depth - 1] * (left * one_in[depth]);
            one_order[depth] = chance;
            match node.stands {
                Some(above_17) => ends.stands[usize::from(above_17)] += node.orders * chance,
                None if depth == size => ends.runs_out += node.orders * chance,
                None => {}
            }
        }
        ends
    }
}

struct Lister {
    rules: Rules,
    start: Total,
    barred: Option<u8>,
    orders: Memo,
    nodes: Vec<Node>,
}

impl Lister {
    /// Lists the hands that add to `key` a card number `cards`, of at most `highest` pips.
    fn extend(&mut self, key: Key, total: Total, cards: u8, highest: u8) {
        for pips in (ACE..=highest).filter(|&pips| !total.plus(pips).is_bust()) {
            let (earlier, key, total) = (held(key, pips), key + key_of(pips), total.plus(pips));
            let stands = (!self.rules.dealer_draws(total)).then(|| total.points() - 17);
            let (orders, place) = (self.orders(key), self.nodes.len());
            self.nodes.push(Node { cards, pips, earlier, stands, orders });
            self.extend(key, total, cards + 1, pips);
            if orders == 0.0 && self.nodes.len() == place + 1 {
                self.nodes.pop();
            }
        }
    }

    /// In how many orders the dealer can draw the cards of `key` without standing earlier.
    fn orders(&mut self, key: Key) -> f64 {
        if let Some(orders) = self.orders.get(key) {
            return orders;
        }
        let mut orders = 0.0;
        for last in (ACE..=TEN).filter(|&pips| held(key, pips) > 0) {
            let before = key - key_of(last);
            if before == 0 {
                orders += f64::from(self.barred != Some(last));
            } else if self.rules.dealer_draws(self.total(before)) {
                orders += self.orders(before);
            }
        }
        self.orders.keep(key, orders)
    }

    fn total(&self, key: Key) -> Total {
        let add = |total, pips| (0..held(key, pips)).fold(total, |sum: Total, _| sum.plus(pips));
        (ACE..=TEN).fold(self.start, add)
    }
}

fn held(key: Key, pips: u8) -> u8 {
    (key >> (5 * (pips - 1)) & 31) as u8
}

//! Plays every deal with its best hold, and counts where the draws end.
//!
//! The work is done class by class. A hold is *suited* if its natural cards share a suit, *mixed*
//! if they do not, and *bare* if it has none. The best suited hold of a block is found once for all
//! the suitings that have the block, and the best mixed hold is nearly always the same one. That
//! leaves a deal with the largest of five numbers to pick.
//!
//! Lines are not counted deal by deal either. Inclusion–exclusion is linear, so it is enough to add
//! up how often each class's counts would be added or subtracted, and to look them up at the end.

use super::census::{Layer, SLOTS};
use super::class::{self, FIRST, SIZE};
use super::deals::{self, Layout, Layouts, Suiting};
use super::deck::Deck;
use super::scores::Scores;
use super::suit_scores::SuitScores;
use super::{Goal, Solver};

pub(super) struct Totals {
    /// The combinations that end in each slot of the census.
    pub combinations: [i64; SLOTS],
    /// The mean square of a deal's expected result.
    pub deal_square: f64,
}

/// `reported` is the goal in whose terms the results are measured.
pub(super) fn play(solver: &Solver, reported: Goal) -> Totals {
    let Solver { deck, census, table, .. } = solver;
    let apart = (reported != solver.goal).then(|| {
        (Scores::for_win_then_pay(census, table), Scores::for_goal(census, table, reported))
    });
    let (ranking, measure) = match &apart {
        Some((ranking, measure)) => (ranking, Some(measure)),
        None => (&solver.scores, None),
    };
    let one = measure.unwrap_or(ranking).of_one(deck);
    let mut ranking = SuitScores::new(ranking, deck);
    let mut measure = measure.map(|scores| SuitScores::new(scores, deck));

    let mut layouts = Layouts::new(*deck);
    let mut ledger = Ledger::new(deck);
    for symbols in deals::classes(*deck) {
        let layout = layouts.of(symbols);
        ledger.classes = class::of_subsets(symbols);
        ranking.turn_to(&ledger.classes, &layout.blocks);
        if let Some(measure) = &mut measure {
            measure.turn_to(&ledger.classes, &layout.blocks);
        }
        play_class(layout, &ranking, measure.as_ref().unwrap_or(&ranking), &mut ledger);
    }

    let mut combinations = [0; SLOTS];
    add_counts(&mut combinations, &ledger.plain, &census.plain);
    add_counts(&mut combinations, &ledger.flush, &census.flush);
    Totals { combinations, deal_square: ledger.squares / (one * one * f64::from(deck.deals())) }
}

/// A score with a tag in its low bits, so that the largest key tells whose it is. The tag is a
/// block for that block's best hold, or [`HOLD`] plus a hold that is mixed or bare.
type Key = i64;
const TAGS: usize = 64;
const HOLD: usize = 32;

#[inline]
fn key(score: i64, tag: usize) -> Key {
    score & -(TAGS as i64) | tag as i64
}

#[inline]
fn tag(key: Key) -> usize {
    key as usize % TAGS
}

fn play_class(layout: &Layout, ranking: &SuitScores, measure: &SuitScores, ledger: &mut Ledger) {
    let wilds = layout.wilds;
    // A bare hold has four flush parts, not one, so it stays out of the search in a block.
    let mut plain: [Key; 32] = std::array::from_fn(|hold| key(ranking.plain[hold], hold));
    class::subsets(wilds).for_each(|bare| plain[bare] = Key::MIN / 2);
    let top_plain = plain.iter().fold(0, |top, &key| key.max(top)) | HOLD as Key;

    let (mut block_key, mut block_hold) = ([0; 32], [0; 32]);
    for block in layout.blocks.iter().map(|&block| usize::from(block) % 32) {
        let holds = class::subsets(block).zip(ranking.flush_row(block));
        let best = holds.fold(-1, |best, (hold, &flush)| best.max(plain[hold] + key(flush, 0)));
        (block_key[block], block_hold[block]) = (key(best, block), tag(best) % 32);
    }
    let bare_ceiling = bare_holds(wilds).fold(0, |ceiling, hold| {
        let parts = layout.blocks.iter().map(|&block| ranking.flush(block.into(), hold));
        ceiling.max(key(ranking.plain[hold] + 4 * parts.fold(0, i64::max), TAGS - 1))
    });

    let (mut deals, mut chosen) = ([0; TAGS], 0u64);
    for suiting in &layout.suitings {
        let suited = suiting.blocks.map(|block| block_key[usize::from(block) % 32]);
        let suited = suited[0].max(suited[1]).max(suited[2].max(suited[3]));
        let mut best = suited.max(top_plain);
        // Where the top hold is suited, its block has as much, unless a flush is worth no more
        // than its ranks alone. Only then can another mixed hold be needed.
        if (suited < top_plain) & (suiting.mixed >> (tag(top_plain) % 32) & 1 == 0) {
            let mixed = (0..32).filter(|hold| suiting.mixed >> hold & 1 == 1);
            best = mixed.fold(suited, |best, hold| best.max(plain[hold] | HOLD as Key));
        }
        if best < bare_ceiling {
            let bare = bare_holds(wilds).map(|hold| key(bare_score(ranking, suiting, hold), hold));
            let bare = bare.fold(0, Key::max);
            if bare > best {
                best = bare | HOLD as Key;
                ledger.add_square(bare_score(measure, suiting, tag(bare)), suiting.deals);
                for block in suiting.blocks {
                    ledger.add_flush(tag(bare), block.into(), suiting.deals);
                }
            }
        }
        deals[tag(best)] += suiting.deals;
        chosen |= 1 << tag(best);
    }

    while chosen != 0 {
        let tag = chosen.trailing_zeros() as usize % TAGS;
        chosen &= chosen - 1;
        let hold = if tag < HOLD { block_hold[tag] } else { tag - HOLD };
        ledger.add_plain(hold, deals[tag]);
        if tag < HOLD {
            ledger.add_flush(hold, tag, deals[tag]);
            ledger.add_square(measure.plain[hold] + measure.flush(tag, hold), deals[tag]);
        } else if hold & !wilds != 0 {
            ledger.add_square(measure.plain[hold], deals[tag]);
        }
    }
}

/// One bare hold for each number of wild cards: these are alike, and take the last places.
#[inline]
fn bare_holds(wilds: usize) -> impl Iterator<Item = usize> {
    (0..SIZE[wilds % 32] + 1).map(move |thrown| wilds << thrown & 31)
}

#[inline]
fn bare_score(scores: &SuitScores, suiting: &Suiting, hold: usize) -> i64 {
    let flushes = suiting.blocks.map(|block| scores.flush(block.into(), hold));
    scores.plain[hold] + flushes.iter().sum::<i64>()
}

/// How often each class's counts go into the game's combinations, in each layer of the census.
struct Ledger<'a> {
    deck: &'a Deck,
    /// The subsets of the class that is being played.
    classes: [u16; 32],
    plain: Vec<i64>,
    flush: Vec<i64>,
    squares: f64,
}

impl Ledger<'_> {
    fn new(deck: &Deck) -> Ledger<'_> {
        let (plain, flush) = (vec![0; FIRST[6]], vec![0; FIRST[6]]);
        Ledger { deck, classes: [0; 32], plain, flush, squares: 0.0 }
    }

    #[inline]
    fn add_plain(&mut self, hold: usize, deals: u32) {
        let times = i64::from(deals) * self.deck.scale_of(hold);
        add_draws(&mut self.plain, &self.classes, hold, 31, times);
    }

    #[inline]
    fn add_flush(&mut self, hold: usize, block: usize, deals: u32) {
        let times = i64::from(deals) * self.deck.scale_of(hold);
        add_draws(&mut self.flush, &self.classes, hold, block, times);
    }

    #[inline]
    fn add_square(&mut self, score: i64, deals: u32) {
        self.squares += score as f64 * score as f64 * f64::from(deals);
    }
}

/// Inclusion–exclusion for one hold, over the cards of `dealt` that it throws.
#[inline]
fn add_draws(weights: &mut [i64], classes: &[u16; 32], hold: usize, dealt: usize, times: i64) {
    for thrown in class::subsets(dealt & !hold) {
        let signed = if SIZE[thrown].is_multiple_of(2) { times } else { -times };
        weights[usize::from(classes[(hold | thrown) % 32])] += signed;
    }
}

fn add_counts(combinations: &mut [i64; SLOTS], weights: &[i64], layer: &Layer) {
    for (class, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight != 0) {
        for (sum, count) in combinations.iter_mut().zip(layer.counts(class)) {
            *sum += weight * i64::from(count);
        }
    }
}

#[cfg(test)]
mod tests;

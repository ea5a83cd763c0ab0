//! Plays every deal with its best hold.
//!
//! The work is done class by class, and shared by all the suitings of a class. A hold is *suited*
//! if its natural cards share a suit, *mixed* if they do not, and *bare* if it has none. Its score
//! is a plain part, which the ranks decide, and a flush part for each suit in which it could make a
//! flush: one, none or four. A flush part depends only on that suit's *block*, the dealt cards of
//! the suit together with the wild ones.
//!
//! So the best suited hold of each block is found once, and only among the few holds that a flush
//! could lift to the top. The best mixed hold is nearly always the one with the top plain part.
//! That leaves a deal with the largest of five numbers to pick.

use std::hint::select_unpredictable;

use super::census::SLOTS;
use super::class::{self, SIZE, SUBSETS};
use super::deals::{Layout, Layouts, Suiting};
use super::deck::Deck;
use super::ledger::{Ledger, terms};
use super::scores::Scores;
use super::{Goal, Solver};

pub(super) struct Totals {
    /// The combinations that end in each slot of the census.
    pub combinations: [i64; SLOTS],
    /// The mean square of a deal's expected result.
    pub deal_square: f64,
}

pub(super) fn play(solver: &Solver) -> Totals {
    let Solver { deck, census, table, .. } = solver;
    let for_win = (solver.goal == Goal::Win).then(|| {
        (Scores::for_win_then_pay(census, table), Scores::for_goal(census, table, Goal::Pay))
    });
    let (ranking, measure) = match &for_win {
        Some((ranking, pays)) => (ranking, Some(pays)),
        None => (&solver.scores, None),
    };
    let ledger = Ledger::new(deck);
    let mut sweep = Sweep { deck, ranking, measure, classes: [0; 32], ledger, squares: 0.0 };
    let mut layouts = Layouts::new(*deck);
    for symbols in deck.classes() {
        sweep.classes = class::of_subsets(symbols);
        sweep.play_class(layouts.of(symbols));
    }
    let one = measure.unwrap_or(ranking).of_one(deck);
    Totals {
        combinations: sweep.ledger.combinations(census),
        deal_square: sweep.squares / (one * one * f64::from(deck.deals())),
    }
}

/// A score with a tag in its low bits, so that the largest key tells whose it is.
type Key = i64;
/// A deal's key is tagged with a block for that block's best hold, or with [`MIXED`] plus a hold.
const TAGS: usize = 64;
const MIXED: usize = 32;
/// Below every score.
const NO_KEY: Key = -(TAGS as Key);

#[inline]
fn key(score: i64, tag: usize) -> Key {
    score & NO_KEY | tag as i64
}

#[inline]
fn tag(key: Key) -> usize {
    key as usize % TAGS
}

struct Sweep<'a> {
    deck: &'a Deck,
    /// The scores that choose the holds.
    ranking: &'a Scores,
    /// The scores that measure the result, if they are others.
    measure: Option<&'a Scores>,
    /// The subsets of the class that is being played.
    classes: [u16; 32],
    ledger: Ledger<'a>,
    /// The sum over the deals of the best hold's measured score, squared.
    squares: f64,
}

/// For each block, its best suited hold.
struct Suited {
    /// Tagged with the block.
    keys: [Key; 32],
    holds: [u8; 32],
}

/// A bare hold that may be the best of some suitings.
struct Bare {
    hold: usize,
    plain_part: i64,
    /// By block.
    flush_parts: [i64; 32],
    /// The deals that it has won, counted in each of their four blocks.
    deals: [u32; 32],
}

impl Sweep<'_> {
    fn play_class(&mut self, layout: &Layout) {
        let mut plain = self.plain_parts();
        let mut bare_parts = [0; 5];
        for (part, hold) in bare_parts.iter_mut().zip(layout.bare_holds()) {
            *part = key(plain[hold], 0);
        }
        class::subsets(layout.wilds).for_each(|bare| plain[bare] = NO_KEY);
        let top = largest(&plain);
        // If flush parts are never negative, every suiting has a hold that scores this much.
        let floor = if self.ranking.suits_never_cost { key(top, 0) } else { Key::MIN };
        let mut suited = Suited { keys: [NO_KEY; 32], holds: [0; 32] };
        self.find_suited(&mut suited, layout, &plain, floor);

        let (mut bare, mut bare_ceiling) = (Vec::new(), NO_KEY);
        for (plain_part, hold) in bare_parts.into_iter().zip(layout.bare_holds()) {
            let ceiling = plain_part + 4 * self.flush_ceiling(hold);
            if ceiling >= floor {
                let mut flush_parts = [0; 32];
                self.flush_parts(hold, layout, |block, part| flush_parts[block] = part);
                bare.push(Bare { hold, plain_part, flush_parts, deals: [0; 32] });
                bare_ceiling = bare_ceiling.max(if floor < 0 { Key::MAX } else { ceiling });
            }
        }

        let (mut deals, mut chosen) = ([0; TAGS], 0u64);
        for suiting in &layout.suitings {
            let best = best_with_a_natural(suiting, &suited, &plain, top);
            if best >= bare_ceiling || !self.try_bare(&mut bare, suiting, best) {
                deals[tag(best)] += suiting.deals;
                chosen |= 1 << tag(best);
            }
        }

        let mut deals_by_hold = [0; 32];
        for block in bits(chosen as u32) {
            let (hold, deals) = (usize::from(suited.holds[block]), deals[block]);
            deals_by_hold[hold % 32] += deals;
            self.ledger.add_flush(&self.classes, hold, block, deals);
            self.add_square(suited.keys[block], hold, &[block as u8], deals);
        }
        for hold in bits((chosen >> MIXED) as u32) {
            deals_by_hold[hold] += deals[MIXED + hold];
            self.add_square(plain[hold], hold, &[], deals[MIXED + hold]);
        }
        for bare in &bare {
            deals_by_hold[bare.hold] = bare.deals.iter().sum::<u32>() / 4;
            self.ledger.add_flushes(&self.classes, bare.hold, bare.deals);
        }
        self.ledger.add_plain(&self.classes, &deals_by_hold);
    }

    /// Each is tagged as a mixed hold, whose whole score it is.
    #[inline]
    fn plain_parts(&self) -> [Key; 32] {
        let mut totals = [0; 32];
        for (total, class) in totals.iter_mut().zip(self.classes) {
            *total = self.ranking.plain[usize::from(class)];
        }
        class::fold_supersets(&mut totals, |a, b| a - b);
        for (hold, total) in totals.iter_mut().enumerate() {
            *total = key(*total * self.deck.scale_of(hold), MIXED + hold);
        }
        totals
    }

    /// The flush part of `hold` if no card of its suit is thrown.
    #[inline]
    fn flush_ceiling(&self, hold: usize) -> i64 {
        self.ranking.flush[usize::from(self.classes[hold % 32])] * self.deck.scale_of(hold)
    }

    /// Looks only at the holds that can reach `floor`.
    #[inline]
    fn find_suited(&self, best: &mut Suited, layout: &Layout, plain: &[Key; 32], floor: i64) {
        let reaches = |hold: usize| plain[hold] + self.flush_ceiling(hold) >= floor;
        let contenders =
            bits(layout.suitable).fold(0, |it, hold| it | u32::from(reaches(hold)) << hold);
        for hold in bits(contenders) {
            self.flush_parts(hold, layout, |block, part| {
                let key = key(key(plain[hold], 0) + part, block);
                let is_better = key >= best.keys[block];
                best.holds[block] = select_unpredictable(is_better, hold as u8, best.holds[block]);
                best.keys[block] = best.keys[block].max(key);
            });
        }
    }

    /// Tells the flush part of `hold` in each block that contains it.
    #[inline(always)]
    fn flush_parts(&self, hold: usize, layout: &Layout, mut tell: impl FnMut(usize, i64)) {
        let free = (layout.largest_block & !hold) % 32;
        // With a constant size the loops unroll, and the larger holds are the common contenders.
        match SIZE[free] {
            0 => self.flush_parts_among(hold, free, 0, &mut tell),
            1 => self.flush_parts_among(hold, free, 1, &mut tell),
            2 => self.flush_parts_among(hold, free, 2, &mut tell),
            3 => self.flush_parts_among(hold, free, 3, &mut tell),
            size => self.flush_parts_among(hold, free, size, &mut tell),
        }
    }

    /// Inclusion–exclusion again, but for one hold, and every choice among `size` thrown cards.
    #[inline(always)]
    fn flush_parts_among(
        &self,
        hold: usize,
        free: usize,
        size: u8,
        tell: &mut impl FnMut(usize, i64),
    ) {
        let block = |at: usize| (hold | usize::from(SUBSETS[free][at % 32])) % 32;
        let mut totals = [0; 32];
        for at in 0..1 << size {
            totals[at % 32] = self.ranking.flush[usize::from(self.classes[block(at)])];
        }
        for card in 0..size {
            for pair in 0..1 << (size - 1) {
                let without = (pair >> card << card) + pair;
                let with = (without + (1 << card)) % 32;
                totals[with] = totals[without % 32] - totals[with];
            }
        }
        let scale = self.deck.scale_of(hold);
        for at in 0..1 << size {
            tell(block(at), totals[at % 32] * scale);
        }
    }

    /// Enters `suiting` under the best bare hold, if that beats `rival`.
    #[inline]
    fn try_bare(&mut self, bare: &mut [Bare], suiting: &Suiting, rival: Key) -> bool {
        let blocks = suiting.blocks.map(|block| usize::from(block) % 32);
        let best = bare.iter().enumerate().fold(NO_KEY, |best, (at, bare)| {
            let flushes: i64 = blocks.iter().map(|&block| bare.flush_parts[block]).sum();
            best.max(key(bare.plain_part + flushes, at))
        });
        if key(best, 0) <= rival {
            return false;
        }
        let winner = &mut bare[tag(best)];
        blocks.iter().for_each(|&block| winner.deals[block] += suiting.deals);
        self.add_square(best, winner.hold, &suiting.blocks, suiting.deals);
        true
    }

    /// `blocks` are those in which `hold` has a flush part.
    #[inline]
    fn add_square(&mut self, chosen: Key, hold: usize, blocks: &[u8], deals: u32) {
        let score = self.measure.map_or(key(chosen, 0), |it| self.score(it, hold, blocks)) as f64;
        self.squares += score * score * f64::from(deals);
    }

    fn score(&self, scores: &Scores, hold: usize, blocks: &[u8]) -> i64 {
        let part = |layer: &[i64], dealt: u8| -> i64 {
            let terms = terms(hold, dealt.into());
            terms.map(|(set, sign)| sign * layer[usize::from(self.classes[set])]).sum()
        };
        let flushes: i64 = blocks.iter().map(|&block| part(&scores.flush, block)).sum();
        (part(&scores.plain, 31) + flushes) * self.deck.scale_of(hold)
    }
}

/// The best of a suiting's suited and mixed holds. `top` is the largest of `plain`.
#[inline]
fn best_with_a_natural(suiting: &Suiting, suited: &Suited, plain: &[Key; 32], top: Key) -> Key {
    let [a, b, c, d] = suiting.blocks.map(|block| suited.keys[usize::from(block) % 32]);
    let suited = a.max(b).max(c.max(d));
    // Where the top hold is suited, its block has as much, unless its flush part is negative. Only
    // then can another mixed hold be needed.
    if (suited < top) & (suiting.mixed >> (tag(top) % 32) & 1 == 0) {
        return bits(suiting.mixed).fold(suited, |best, hold| best.max(plain[hold]));
    }
    suited.max(top)
}

/// In four lanes, so that each comparison need not wait for the last.
#[inline]
fn largest(keys: &[Key; 32]) -> Key {
    let lane = |first: usize| keys[first..first + 8].iter().fold(NO_KEY, |a, &b| a.max(b));
    lane(0).max(lane(8)).max(lane(16).max(lane(24)))
}

/// The positions of the bits that are set.
#[inline]
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % 32)?;
        set &= set - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests;

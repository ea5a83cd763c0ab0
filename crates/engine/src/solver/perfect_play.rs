//! Plays every deal with its best hold.
//!
//! The work is done class by class, on the [`Parts`] of the holds' scores. The best suited hold of
//! each block is found once, and only among the few holds that a flush could lift to the top. The
//! top plain part stands for all the mixed holds. That leaves each suiting of the class with the
//! largest of five numbers to pick.

use std::hint::select_unpredictable;

use super::census::SLOTS;
use super::class::{self, bits};
use super::deals::{Layout, Layouts, Suiting};
use super::keys::{BLOCK, Key, NO_KEY, TAGS, key, largest, tag};
use super::ledger::Ledger;
use super::parts::Parts;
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
    let parts = Parts { deck, scores: ranking, classes: [0; 32] };
    let mut sweep = Sweep { parts, measure, ledger: Ledger::new(deck), squares: 0.0 };
    let mut layouts = Layouts::new(*deck);
    for symbols in deck.classes() {
        sweep.parts.classes = class::of_subsets(symbols);
        sweep.play_class(layouts.of(symbols));
    }
    let one = measure.unwrap_or(ranking).of_one(deck);
    Totals {
        combinations: sweep.ledger.combinations(census),
        deal_square: sweep.squares / (one * one * f64::from(deck.deals())),
    }
}

struct Sweep<'a> {
    /// The class that is being played, under the scores that choose the holds.
    parts: Parts<'a>,
    /// The scores that measure the result, if they are others.
    measure: Option<&'a Scores>,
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

impl Suited {
    #[inline]
    fn best(&self, suiting: &Suiting) -> Key {
        let [a, b, c, d] = suiting.blocks.map(|block| self.keys[usize::from(block) % 32]);
        a.max(b).max(c.max(d))
    }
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
        let mut plain = [0; 32];
        self.parts.plain(&mut plain);
        // Bare holds have four flush parts, so they stay out of the search of one block.
        let mut bare_parts = [0; 5];
        for (part, hold) in bare_parts.iter_mut().zip(layout.bare_holds()) {
            *part = key(plain[hold], 0);
        }
        class::subsets(layout.wilds).for_each(|bare| plain[bare] = NO_KEY);
        let top = largest(&plain);
        // If flush parts are never negative, every suiting has a hold that scores this much.
        let floor = if self.parts.scores.suits_never_cost { key(top, 0) } else { Key::MIN };
        let mut suited = Suited { keys: [NO_KEY; 32], holds: [0; 32] };
        let contenders = self.contenders(layout, &plain, floor);
        self.find_suited(&mut suited, layout, &plain, contenders);

        let (mut bare, mut bare_ceiling) = (Vec::new(), NO_KEY);
        for (plain_part, hold) in bare_parts.into_iter().zip(layout.bare_holds()) {
            let ceiling = plain_part + 4 * self.parts.flush_ceiling(hold);
            if ceiling >= floor {
                let mut flush_parts = [0; 32];
                self.parts.flush(hold, layout, |block, part| flush_parts[block] = part);
                bare.push(Bare { hold, plain_part, flush_parts, deals: [0; 32] });
                bare_ceiling = bare_ceiling.max(if floor < 0 { Key::MAX } else { ceiling });
            }
        }

        let (mut deals, mut chosen) = ([0; TAGS], 0u64);
        let mut choose = |best: Key, count: u32| {
            deals[tag(best)] += count;
            chosen |= 1 << tag(best);
        };
        if contenders == 0 && bare.is_empty() {
            choose(top, layout.deals);
        } else if floor >= 0 && bare.is_empty() {
            // The usual case. If the top hold is suited, its block has at least as much.
            for suiting in &layout.suitings {
                choose(suited.best(suiting).max(top), suiting.deals);
            }
        } else {
            for suiting in &layout.suitings {
                let mixed = if floor >= 0 { top } else { best_mixed(suiting, &plain) };
                let best = suited.best(suiting).max(mixed);
                if best >= bare_ceiling || !self.try_bare(&mut bare, suiting, best) {
                    choose(best, suiting.deals);
                }
            }
        }

        let (classes, mut holds) = (self.parts.classes, chosen as u32);
        for hold in bits(holds) {
            self.add_square(plain[hold], hold, &[], deals[hold]);
        }
        for block in bits((chosen >> BLOCK) as u32) {
            let (hold, count) = (usize::from(suited.holds[block]) % 32, deals[BLOCK + block]);
            self.ledger.add_flush(&classes, hold, block, count);
            self.add_square(suited.keys[block], hold, &[block as u8], count);
            deals[hold] += count;
            holds |= 1 << hold;
        }
        bits(holds).for_each(|hold| self.ledger.add_plain(&classes, hold, deals[hold]));
        for &Bare { hold, deals, .. } in &bare {
            self.ledger.add_plain(&classes, hold, deals.iter().sum::<u32>() / 4);
            self.ledger.add_flushes(&classes, hold, deals);
        }
    }

    /// A bit for each hold that could reach `floor` if it were suited.
    #[inline]
    fn contenders(&self, layout: &Layout, plain: &[Key; 32], floor: i64) -> u32 {
        let reaches = |hold: usize| plain[hold] + self.parts.flush_ceiling(hold) >= floor;
        bits(layout.suitable).fold(0, |holds, hold| holds | u32::from(reaches(hold)) << hold)
    }

    #[inline]
    fn find_suited(&self, best: &mut Suited, layout: &Layout, plain: &[Key; 32], contenders: u32) {
        for hold in bits(contenders) {
            self.parts.flush(hold, layout, |block, part| {
                let key = key(key(plain[hold], 0) + part, BLOCK + block);
                let is_better = key >= best.keys[block];
                best.holds[block] = select_unpredictable(is_better, hold as u8, best.holds[block]);
                best.keys[block] = best.keys[block].max(key);
            });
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
        let measured = |scores| Parts { scores, ..self.parts }.score(hold, blocks);
        let score = self.measure.map_or(key(chosen, 0), measured) as f64;
        self.squares += score * score * f64::from(deals);
    }
}

fn best_mixed(suiting: &Suiting, plain: &[Key; 32]) -> Key {
    bits(suiting.mixed).fold(NO_KEY, |best, hold| best.max(plain[hold]))
}

#[cfg(test)]
mod tests;

//! One move of the search: the best thing to put in, after one rule or none is taken out.
//!
//! The candidates are: nothing; the old rule at any level, with a condition more, less or changed;
//! the old rule with exceptions, or split in two; a list of the ranks that gain most; and a rule
//! grown around the one atom that gains most. The winner must beat the list as it was, prices
//! counted. If the old rule is not worth its price, nothing else is tried.

mod lists;

use super::draft::Draft;
use super::focus::{Focus, Outcome};
use super::pattern::bit;

/// The price of a condition, and of one list of ranks, where that of a rule is 1.
const CONDITION: f64 = 0.25;
const LISTED: f64 = 0.15;
const MOST_CONDITIONS: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Prices {
    pub rule: f64,
    /// Whether a rule without conditions is free, as for made hands, which can share a line.
    pub plain_is_free: bool,
}

impl Prices {
    fn of(&self, draft: &Draft) -> f64 {
        if draft.is_plain() && self.plain_is_free {
            return 0.0;
        }
        let (conditions, listed) = (draft.needs.count_ones(), draft.listed().count());
        self.rule * (1.0 + CONDITION * f64::from(conditions) + LISTED * listed as f64)
    }
}

/// A set of candidates that one pass over the cases can weigh.
#[derive(Clone, Debug)]
pub(super) enum Trial {
    /// `wide` with any one condition more, or none, at any level; and the same with `wide` itself
    /// lower down, to take what that condition leaves.
    Conditions { wide: Draft, may_split: bool },
    /// The best list of ranks at any level, with any condition on the discards.
    Lists,
    /// `old` where it was, without the ranks that it plays worst; and the same with a second rule
    /// lower down to take those.
    Exceptions { old: Draft, level: usize, may_split: bool },
    /// As `Conditions`, and then again with the condition of `met` that gains most at `level`.
    Growth { wide: Draft, level: usize, met: u64 },
    /// A whole list, whose gain was only estimated.
    Check(Vec<Draft>),
}

#[derive(Clone, Debug)]
pub(super) struct Contest {
    prices: Prices,
    /// The rules that the candidates are added to, how they play, and their gain less their price.
    base: Vec<Draft>,
    outcome: Outcome,
    worth: f64,
    trials: Vec<Trial>,
    pub winner: Option<Vec<Draft>>,
    /// What a candidate must add to the base's worth, to be the winner.
    bar: f64,
}

impl Contest {
    pub fn new(
        focus: &Focus,
        prices: Prices,
        drafts: &[Draft],
        old: Option<Draft>,
        trials: Vec<Trial>,
        work: &mut usize,
    ) -> Contest {
        let base: Vec<Draft> = drafts.iter().copied().filter(|&draft| Some(draft) != old).collect();
        let (outcome, worth) = weigh(focus, prices, &base, work);
        let lost = if old.is_some() { weigh(focus, prices, drafts, work).1 - worth } else { 0.0 };
        // The margin keeps rounding from passing for a gain.
        let margin = prices.rule * 1e-3;
        let winner = (lost < -margin).then(|| base.clone());
        let trials = if winner.is_some() { Vec::new() } else { trials };
        Contest { prices, base, outcome, worth, trials, winner, bar: lost.max(0.0) + margin }
    }

    /// Holds the next trial, if there is one.
    pub fn advance(&mut self, focus: &Focus, work: &mut usize) -> bool {
        match self.trials.pop() {
            None => return false,
            Some(Trial::Conditions { wide, may_split }) => {
                self.try_conditions(focus, wide, may_split, work);
            }
            Some(Trial::Lists) => self.try_lists(focus, work),
            Some(Trial::Exceptions { old, level, may_split }) => {
                self.try_exceptions(focus, old, level, may_split, work);
            }
            Some(Trial::Growth { wide, level, met }) => {
                let gains = self.try_conditions(focus, wide, false, work);
                let gain = |bit: u32| gains[level * bit::COUNT + bit as usize];
                let open = met & focus.telling & !wide.needs;
                let bits = (0..bit::ALWAYS).filter(|bit| open >> bit & 1 == 1);
                let next = bits.fold(bit::ALWAYS, |a, b| if gain(b) > gain(a) { b } else { a });
                let wide = Draft { needs: wide.needs | 1 << next, ..wide };
                if gain(next) > gain(bit::ALWAYS) + self.prices.rule * CONDITION
                    && wide.needs.count_ones() < MOST_CONDITIONS
                {
                    self.trials.push(Trial::Growth { wide, level, met });
                }
            }
            Some(Trial::Check(drafts)) => {
                let added = weigh(focus, self.prices, &drafts, work).1 - self.worth;
                if added > self.bar {
                    (self.winner, self.bar) = (Some(drafts), added);
                }
            }
        }
        true
    }

    fn try_conditions(
        &mut self,
        focus: &Focus,
        wide: Draft,
        may_split: bool,
        work: &mut usize,
    ) -> Vec<f64> {
        *work += 3 * focus.size() + 2000;
        let gains = focus.gains_by_condition(&self.outcome, &wide);
        let mut split = (self.bar + self.prices.of(&wide), None);
        for bit in 0..=bit::ALWAYS {
            let added = (1 << bit) & focus.telling & !wide.needs;
            let draft = Draft { needs: wide.needs | added, ..wide };
            if added == 0 && bit != bit::ALWAYS || draft.needs.count_ones() > MOST_CONDITIONS {
                continue;
            }
            let price = self.prices.of(&draft);
            // The most that `wide` gains on the other holds at a lower level, and that level.
            let mut rest = (f64::MIN, 0);
            for level in (self.outcome.top..self.base.len()).rev() {
                let row = &gains[level * bit::COUNT..];
                let (gain, whole) = (row[bit as usize], row[bit::ALWAYS as usize]);
                if gain - price > self.bar {
                    (self.winner, self.bar) = (Some(with(&self.base, level, draft)), gain - price);
                }
                if gain - price + rest.0 > split.0 {
                    split = (gain - price + rest.0, Some((level, draft, rest.1)));
                }
                if may_split && whole - gain > rest.0 {
                    rest = (whole - gain, level);
                }
            }
        }
        if let Some((level, narrow, lower)) = split.1 {
            self.trials.push(Trial::Check(with(&with(&self.base, lower, wide), level, narrow)));
        }
        gains
    }
}

/// How `drafts` play, and their gain less the price of those of the family.
fn weigh(focus: &Focus, prices: Prices, drafts: &[Draft], work: &mut usize) -> (Outcome, f64) {
    *work += focus.size();
    let outcome = focus.play(drafts);
    let own = drafts.iter().filter(|draft| draft.family == focus.family);
    let worth = outcome.gain - own.map(|draft| prices.of(draft)).sum::<f64>();
    (outcome, worth)
}

fn with(drafts: &[Draft], level: usize, new: Draft) -> Vec<Draft> {
    let mut drafts = drafts.to_vec();
    drafts.insert(level, new);
    drafts
}

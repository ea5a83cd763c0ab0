//! The rules for one number of wild cards, and the hold that they make on each deal.

use super::draft::Draft;
use super::ledger::{Choice, Deal, Ledger};

/// The most rules in a section: a set of them fits in a `u128`.
pub(super) const MOST_DRAFTS: usize = 128;
/// The level of an atom that no rule fits.
pub(super) const UNFIT: u8 = u8::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct Section {
    pub ledger: Ledger,
    /// The last fits every deal.
    pub drafts: Vec<Draft>,
    /// For each atom, the index of the first rule that fits it.
    levels: Vec<u8>,
    /// For each deal, the hold that the rules make.
    pub played: Vec<Choice>,
}

impl Section {
    /// Begins with the made hands, strongest first.
    pub fn begin(&mut self) {
        let families = &self.ledger.families;
        let mut drafts: Vec<Draft> = Vec::new();
        for (family, kin) in families.iter().enumerate() {
            if let Some(category) = kin.family.made() {
                let is_stronger = |d: &Draft| families[d.family].family.made() < Some(category);
                drafts.insert(drafts.partition_point(is_stronger), Draft::plain(family));
            }
        }
        drafts.extend(families.iter().position(|kin| kin.family.is_last()).map(Draft::plain));
        self.played = vec![Choice::default(); self.ledger.deals.len()];
        self.replace(drafts, None);
    }

    /// Takes new rules. If only some deals can be played otherwise, `changed` lists them.
    pub fn replace(&mut self, drafts: Vec<Draft>, changed: Option<&[u32]>) {
        self.set_drafts(drafts);
        let mut play = |deal: usize| {
            self.played[deal] = first(self.ledger.choices(&self.ledger.deals[deal]), &self.levels);
        };
        match changed {
            Some(deals) => deals.iter().for_each(|&deal| play(deal as usize)),
            None => (0..self.ledger.deals.len()).for_each(play),
        }
    }

    fn set_drafts(&mut self, drafts: Vec<Draft>) {
        self.levels = vec![UNFIT; self.ledger.atoms.len()];
        for (level, draft) in drafts.iter().enumerate().rev() {
            for &atom in &self.ledger.families[draft.family].atoms {
                if draft.fits(self.ledger.atoms[atom as usize].facts) {
                    self.levels[atom as usize] = level as u8;
                }
            }
        }
        self.drafts = drafts;
    }

    /// The index of the first rule that fits a hold.
    pub fn level(&self, choice: Choice) -> usize {
        self.levels[choice.atom()].into()
    }

    /// Each deal, and the hold that the rules make.
    pub fn plays(&self) -> impl Iterator<Item = (&Deal, Choice)> {
        self.ledger.deals.iter().zip(self.played.iter().copied())
    }

    pub fn loss(&self) -> f64 {
        self.played.iter().map(|choice| f64::from(choice.loss)).sum()
    }

    /// Whether the rule at `level` is printed on the line of the one before.
    pub fn shares_line(&self, level: usize) -> bool {
        let is_made = |draft: &Draft| {
            draft.is_plain() && self.ledger.families[draft.family].family.made().is_some()
        };
        level > 0 && self.drafts[level - 1..=level].iter().all(is_made)
    }

    pub fn lines(&self) -> usize {
        (0..self.drafts.len()).filter(|&level| !self.shares_line(level)).count()
    }

    /// Drops the rules that are never played, and puts the more valuable holds first wherever that
    /// changes no play. It is the order that a reader expects, and the best guess for later changes.
    pub fn tidy(&mut self) {
        let count = self.drafts.len();
        // For each rule: those that must stay below it, its weight, and its weighted value.
        let mut stats = vec![(0u128, 0.0, 0.0); count];
        for (deal, played) in self.plays() {
            let (below, weight, value) = &mut stats[self.level(played)];
            for &choice in self.ledger.choices(deal) {
                *below |= 1u128.checked_shl(self.level(choice) as u32).unwrap_or(0);
            }
            *weight += f64::from(deal.weight);
            *value += f64::from(deal.best) * f64::from(deal.weight) - f64::from(played.loss);
        }
        let mut left: Vec<usize> = (0..count - 1).filter(|&level| stats[level].1 > 0.0).collect();
        let mut drafts = Vec::new();
        while !left.is_empty() {
            let value = |at: usize| stats[left[at]].2 / stats[left[at]].1;
            let mut next = 0;
            for (at, &level) in left.iter().enumerate() {
                let is_above = |&other: &usize| {
                    stats[other].0 >> level & 1 == 1
                        || self.drafts[other].family == self.drafts[level].family
                };
                if value(at) > value(next) * (1.0 + 1e-6) && !left[..at].iter().any(is_above) {
                    next = at;
                }
            }
            drafts.push(self.drafts[left.remove(next)]);
        }
        drafts.push(self.drafts[count - 1]);
        self.set_drafts(drafts);
    }
}

/// The first of the choices with the lowest level.
fn first(choices: &[Choice], levels: &[u8]) -> Choice {
    choices.iter().copied().min_by_key(|choice| levels[choice.atom()]).unwrap_or_default()
}

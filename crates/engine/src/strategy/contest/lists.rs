//! The trials that list ranks.
//!
//! They add up the gains of single atoms, which counts a deal twice if it has two of the atoms. So
//! they only propose, and a [`Trial::Check`] decides.

use super::{Contest, LISTED, Trial, with};
use crate::strategy::draft::{Draft, MOST_LISTED};
use crate::strategy::focus::Focus;
use crate::strategy::pattern::Penalties;

impl Contest {
    pub(super) fn try_lists(&mut self, focus: &Focus, work: &mut usize) {
        let (atoms, gains) = (&focus.atoms, focus.gains_by_atom(&self.outcome));
        *work += focus.size() + gains.len();
        let needed = self.bar + self.prices.of(&Draft::plain(focus.family));
        let (mut seed, mut list) = ((needed, None), (self.bar, None));
        // A level is worth a look only if some atom gains more there than one level down.
        let mut below: &[f64] = &[];
        for (row, gains) in gains.chunks(atoms.len()).enumerate().rev() {
            let level = self.outcome.top + row;
            let is_new = below.is_empty() || gains.iter().zip(below).any(|(a, b)| a > b);
            below = gains;
            let most: f64 = gains.iter().map(|gain| gain.max(0.0)).sum();
            if !is_new || most <= needed {
                continue;
            }
            if most > seed.0 {
                let atom = (0..atoms.len()).fold(0, |a, b| if gains[b] > gains[a] { b } else { a });
                let (wide, met) = (Draft::plain(focus.family), atoms[atom].met);
                seed = (most, Some(Trial::Growth { wide, level, met }));
            }
            for needs in penalties(focus) {
                *work += atoms.len();
                let wide = Draft { needs, ..Draft::plain(focus.family) };
                let (listed, gain) = self.best_list(focus, &wide, &|atom| gains[atom]);
                let draft = Draft { listed, is_limited: true, ..wide };
                if draft.listed[0] != 0 && gain - self.prices.of(&draft) > list.0 {
                    list = (gain - self.prices.of(&draft), Some((level, draft)));
                }
            }
        }
        self.trials.extend(seed.1);
        if let Some((level, draft)) = list.1 {
            self.trials.push(Trial::Check(with(&self.base, level, draft)));
        }
    }

    pub(super) fn try_exceptions(
        &mut self,
        focus: &Focus,
        old: Draft,
        level: usize,
        may_split: bool,
        work: &mut usize,
    ) {
        let (width, gains) = (focus.atoms.len(), focus.gains_by_atom(&self.outcome));
        let Some(start) = level.checked_sub(self.outcome.top) else { return };
        let (here, lower) = gains[start * width..].split_at(width);
        *work += focus.size() + gains.len() + lower.len();
        let wide = if old.is_limited { old } else { Draft::plain(old.family).needing(old.needs) };
        let narrowed = |listed: [u32; MOST_LISTED]| {
            let mut kept = wide.listed().filter(|ranks| !listed.contains(ranks));
            let kept = [(); MOST_LISTED].map(|()| kept.next().unwrap_or(0));
            Draft { listed: if wide.is_limited { kept } else { listed }, ..wide }
        };

        let (listed, gain) = self.best_list(focus, &wide, &|atom| -here[atom]);
        if narrowed(listed) != old {
            self.trials.push(Trial::Check(with(&self.base, level, narrowed(listed))));
        }
        if !may_split {
            return;
        }
        // The second rule takes the exceptions lower down, or here when they have no penalty.
        let mut split = (gain + self.prices.rule, None);
        for (below, gains) in (level + 1..).zip(lower.chunks(width)) {
            let (listed, gain) = self.best_list(focus, &wide, &|atom| gains[atom] - here[atom]);
            if gain > split.0 {
                split = (gain, Some((listed, below, wide)));
            }
        }
        for needs in penalties(focus) {
            let lapses = |atom: usize| focus.atoms[atom].met & needs != needs;
            let saving = |atom: usize| if lapses(atom) { -here[atom] } else { 0.0 };
            let (listed, gain) = self.best_list(focus, &wide, &saving);
            if gain > split.0 {
                let second = Draft { listed, is_limited: true, ..Draft::plain(old.family) };
                split = (gain, Some((listed, level, second.needing(needs))));
            }
        }
        if let Some((listed, below, second)) = split.1 {
            let drafts = with(&self.base, below, second);
            self.trials.push(Trial::Check(with(&drafts, level, narrowed(listed))));
        }
    }

    /// Among the atoms that `wide` fits, the ranks that gain most, and the sum of their gains.
    fn best_list(
        &self,
        focus: &Focus,
        wide: &Draft,
        gain: &dyn Fn(usize) -> f64,
    ) -> ([u32; MOST_LISTED], f64) {
        let mut sums = vec![0.0; focus.ranks.len()];
        for (atom, (&facts, &number)) in focus.atoms.iter().zip(&focus.rank_numbers).enumerate() {
            if wide.fits(facts) {
                sums[number] += gain(atom);
            }
        }
        let mut top: Vec<(f64, u32)> = Vec::new();
        for (&sum, &ranks) in sums.iter().zip(&focus.ranks) {
            if sum > self.prices.rule * LISTED {
                top.insert(top.partition_point(|other| other.0 >= sum), (sum, ranks));
                top.truncate(MOST_LISTED);
            }
        }
        let mut listed = [0; MOST_LISTED];
        for &(_, ranks) in &top {
            listed[top.iter().filter(|other| other.1 < ranks).count()] = ranks;
        }
        (listed, top.iter().map(|item| item.0).sum())
    }
}

/// The ways to ask about the discards that make a difference in this family.
fn penalties(focus: &Focus) -> impl Iterator<Item = u64> {
    Penalties::ASKED.into_iter().filter(|needs| needs & !focus.telling == 0)
}

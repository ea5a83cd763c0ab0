//! The making of a card, in short steps: a survey, the ledger, and rounds of search.

use std::fmt;

use super::contest::Prices;
use super::draft::Draft;
use super::focus::Focus;
use super::ledger::Solved;
use super::pattern::Parts;
use super::search::Search;
use super::section::Section;
use super::{StrategyCard, print};
use crate::poker::Hand;
use crate::solver::{Analysis, Goal, Solver};

/// A step ends after this much work, in units of a few nanoseconds.
const STEP: usize = 400_000;
/// The survey looks at one deal in this many.
const SAMPLE: usize = 7;
/// The least that a rule must save, as a share of the perfect return.
const LEAST_PRICE: f64 = 2e-7;

/// How many rules a card may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// At most 100.
    Full,
    /// At most 20, or 30 in a game with wild cards.
    Pocket,
}

enum Stage {
    /// Going through the deals: a sample of them first, and then all.
    Reading {
        deals: Box<dyn Iterator<Item = (Hand, u32)>>,
        is_survey: bool,
        read: u32,
    },
    /// About to turn to this family of this section, or searching it.
    Searching {
        section: usize,
        family: usize,
        search: Option<Box<Search>>,
    },
    Done(StrategyCard),
}

/// Makes a [`StrategyCard`] in short steps. Dropping it cancels the work.
pub struct CardMaker {
    solver: Solver,
    most_lines: usize,
    stage: Stage,
    /// By the number of wild cards dealt.
    sections: Vec<Section>,
    /// The number of deals, and the return of perfect play.
    deals: f64,
    perfect: f64,
    round: u32,
    rounds: u32,
    /// What a rule must save, as a share of the perfect return, and how fast that changes.
    price: f64,
    pace: f64,
    /// The least loss of a card that was short enough, and its rules.
    best: (f64, Vec<Vec<Draft>>),
}

impl fmt::Debug for CardMaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CardMaker").field(&self.solver).finish_non_exhaustive()
    }
}

impl CardMaker {
    /// For the solver's table and goal.
    pub fn new(solver: Solver, length: Length) -> CardMaker {
        let game = solver.table().game();
        let wilds = if game.deuces_wild() { 4 } else { usize::from(game.jokers()) };
        let deals = Box::new(solver.deals().step_by(SAMPLE));
        let (most_lines, rounds, price, pace) = match length {
            Length::Full => (100, 8, 1e-4, 5.0),
            Length::Pocket => (if wilds > 0 { 30 } else { 20 }, 10, 2e-3, 2.5),
        };
        CardMaker {
            most_lines,
            stage: Stage::Reading { deals, is_survey: true, read: 0 },
            sections: vec![Section::default(); wilds + 1],
            solver,
            deals: 0.0,
            perfect: 0.0,
            round: 0,
            rounds,
            price,
            pace,
            best: (f64::INFINITY, Vec::new()),
        }
    }

    /// Works for a few milliseconds, and returns the card once it is ready.
    pub fn step(&mut self) -> Option<StrategyCard> {
        let mut work = 0;
        while work < STEP {
            match &self.stage {
                Stage::Reading { .. } => self.read(&mut work),
                Stage::Searching { .. } => self.search(&mut work),
                Stage::Done(card) => return Some(card.clone()),
            }
        }
        None
    }

    /// About how much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.stage {
            Stage::Reading { is_survey: true, .. } => 0.0,
            Stage::Reading { read, .. } => 0.3 * (f64::from(read) / 150_000.0).min(1.0),
            Stage::Searching { .. } => 0.3 + 0.7 * f64::from(self.round) / f64::from(self.rounds),
            Stage::Done(_) => 1.0,
        }
    }

    /// Takes all the remaining steps.
    pub fn finish(mut self) -> StrategyCard {
        loop {
            if let Some(card) = self.step() {
                return card;
            }
        }
    }

    fn read(&mut self, work: &mut usize) {
        let Stage::Reading { deals, is_survey, read } = &mut self.stage else { return };
        *work += 250;
        match deals.next() {
            Some((hand, weight)) => {
                let (table, values) = (self.solver.table(), self.solver.values(hand));
                let best = values.into_iter().fold(0.0, |a, b| if b > a { b } else { a });
                let deal =
                    Solved { table, hand, parts: Parts::of(table.game(), hand), values, best };
                let ledger = &mut self.sections[deal.parts.wilds()].ledger;
                if *is_survey {
                    return ledger.survey(&deal);
                }
                ledger.enter(&deal, weight);
                *read += 1;
                self.deals += f64::from(weight);
            }
            None if *is_survey => {
                (*deals, *is_survey) = (Box::new(self.solver.deals()), false);
                let Analysis { expected_return, win_chance, .. } = self.solver.analyze();
                let is_win = self.solver.goal() == Goal::Win;
                self.perfect = if is_win { win_chance } else { expected_return };
                *work += STEP;
            }
            None => {
                self.sections.iter_mut().for_each(Section::begin);
                self.keep_if_best();
                self.stage = Stage::Searching { section: 0, family: 0, search: None };
                *work += STEP;
            }
        }
    }

    fn lines(&self) -> usize {
        self.sections.iter().map(Section::lines).sum()
    }

    fn search(&mut self, work: &mut usize) {
        let spare = self.most_lines.saturating_sub(self.lines());
        *work += 200;
        let Stage::Searching { section: at, family, search } = &mut self.stage else { return };
        let Some(section) = self.sections.get_mut(*at) else {
            *work += STEP;
            return self.end_round();
        };
        // The price stays above 0 even where nothing pays, so that a rule must save something.
        let price = self.price * (self.perfect * self.deals).max(1.0);
        if let Some(mut going) = search.take() {
            if going.advance(section, section.drafts.len() + spare, work) {
                *search = Some(going);
                return;
            }
            if going.drafts != section.drafts {
                *work += 4 * going.focus.deals.len();
                section.replace(going.drafts, Some(&going.focus.deals));
            }
            *family += 1;
        } else if let Some(kin) = section.ledger.families.get(*family) {
            let is_open = !kin.family.is_last() && !kin.atoms.is_empty();
            let plain_is_free = kin.family.made().is_some();
            match is_open.then(|| Focus::on(section, *family, price / 2.0, work)).flatten() {
                Some(focus) => {
                    *search = Some(Box::new(Search::new(
                        focus,
                        &section.drafts,
                        Prices { rule: price, plain_is_free },
                    )));
                }
                None => *family += 1,
            }
        } else {
            if *work > STEP / 8 {
                // Tidying takes most of a step.
                *work = STEP;
                return;
            }
            section.tidy();
            *work += 6 * section.played.len();
            (*at, *family) = (*at + 1, 0);
        }
    }

    fn keep_if_best(&mut self) {
        let loss = self.sections.iter().map(Section::loss).sum();
        if self.lines() <= self.most_lines && loss <= self.best.0 {
            self.best =
                (loss, self.sections.iter().map(|section| section.drafts.clone()).collect());
        }
    }

    /// Lowers the price while there is room. On a full card it rises, to make way for better rules.
    fn end_round(&mut self) {
        self.keep_if_best();
        self.round += 1;
        if self.lines() < self.most_lines {
            self.price = (self.price / self.pace).max(LEAST_PRICE);
        } else {
            self.pace = self.pace.sqrt().max(1.5);
            self.price *= self.pace;
        }
        self.stage = Stage::Searching { section: 0, family: 0, search: None };
        if self.round == self.rounds {
            let mut sections = std::mem::take(&mut self.sections);
            for (section, drafts) in sections.iter_mut().zip(self.best.1.drain(..)) {
                if section.drafts != drafts {
                    section.replace(drafts, None);
                }
            }
            let card = print::card(&self.solver, &sections, self.perfect, self.deals);
            self.stage = Stage::Done(card);
        }
    }
}

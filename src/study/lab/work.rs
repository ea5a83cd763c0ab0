//! The Lab's long work, and the strategy cards that it keeps for itself and for the Coach.

use std::cell::RefCell;
use std::rc::Rc;

use tefuda_engine::poker::{Pay, PayTable};
use tefuda_engine::risk::{BreakEvenFinder, CashBack, Forecast, Forecaster, Odds};
use tefuda_engine::solver::{Goal, Solver};
use tefuda_engine::strategy::{CardMaker, Length, StrategyCard};
use yew::prelude::*;

use crate::markup::{El, el};
use crate::text::{lab as t, numbers};
use crate::widgets::job::use_job;

const CARDS_KEPT: usize = 6;

#[derive(Clone, PartialEq)]
pub enum Question {
    Royal(PayTable, CashBack),
    Card(PayTable, Goal, Length),
    Forecast { odds: Odds, bankroll: u32, hands: u32 },
}

pub enum Work {
    /// Not begun, so that asking never delays the drawing of the page.
    Asked(Question),
    FindingRoyal(BreakEvenFinder),
    MakingCard(Box<CardMaker>, Rc<Solver>),
    Forecasting(Box<Forecaster>),
    Royal(Pay),
    Card(Box<StrategyCard>, Rc<Solver>),
    Forecast(Forecast),
    /// The engine does not take the question.
    Refused,
}

type Shared = Rc<RefCell<Work>>;

thread_local! {
    /// The cards last asked for, the latest first. Only that one can be unfinished.
    static CARDS: RefCell<Vec<(Question, Shared)>> = const { RefCell::new(Vec::new()) };
}

/// The work on `question`, which goes on while the component shows. A card is taken up where it
/// was left; a new question cancels any other work.
#[hook]
pub fn use_work(question: Question) -> Shared {
    let job = use_job(question, begin, |work| work.borrow_mut().step());
    job.borrow().clone()
}

fn begin(question: &Question) -> Shared {
    let fresh = || Rc::new(RefCell::new(Work::Asked(question.clone())));
    if !matches!(question, Question::Card(..)) {
        return fresh();
    }
    CARDS.with_borrow_mut(|cards| {
        let known = cards.iter().position(|card| card.0 == *question);
        let work = known.map_or_else(fresh, |at| cards.remove(at).1);
        cards.retain(|card| card.1.borrow().progress().is_none());
        cards.truncate(CARDS_KEPT - 1);
        cards.insert(0, (question.clone(), work.clone()));
        work
    })
}

impl Work {
    /// Takes one short step. Returns whether the work is done.
    fn step(&mut self) -> bool {
        let next = match self {
            Work::Asked(Question::Royal(pays, cash_back)) => {
                Some(Work::FindingRoyal(BreakEvenFinder::new(pays, *cash_back)))
            }
            Work::Asked(Question::Card(pays, goal, length)) => {
                let solver = Solver::new(pays, *goal);
                let maker = Box::new(CardMaker::new(solver.clone(), *length));
                Some(Work::MakingCard(maker, Rc::new(solver)))
            }
            Work::Asked(Question::Forecast { odds, bankroll, hands }) => {
                let forecaster = Forecaster::new(odds, *bankroll, *hands);
                Some(forecaster.map_or(Work::Refused, |it| Work::Forecasting(Box::new(it))))
            }
            Work::FindingRoyal(finder) => finder.step().map(Work::Royal),
            Work::MakingCard(maker, solver) => {
                maker.step().map(|card| Work::Card(Box::new(card), solver.clone()))
            }
            Work::Forecasting(forecaster) => forecaster.step().map(Work::Forecast),
            _ => None,
        };
        if let Some(next) = next {
            *self = next;
        }
        self.progress().is_none()
    }

    /// How much is done, from 0 to 1; `None` once all is.
    fn progress(&self) -> Option<f64> {
        match self {
            Work::Asked(_) => Some(0.0),
            Work::FindingRoyal(finder) => Some(finder.progress()),
            Work::MakingCard(maker, _) => Some(maker.progress()),
            Work::Forecasting(forecaster) => Some(forecaster.progress()),
            _ => None,
        }
    }

    /// A progress bar, until the work is done.
    pub fn bar(&self) -> Option<El> {
        let bar =
            |done| el("progress", "").label(t::WORKING).attr("value", numbers::fixed(done, 2));
        self.progress().map(bar)
    }
}

/// What stands for a figure that is being worked out.
pub const PENDING: &str = "…";

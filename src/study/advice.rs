//! The solver's answer for one deal, as the Coach, the Advisor and the drills all show it.

use std::rc::Rc;

use tefuda_engine::coach::{Reason, banked_chance};
use tefuda_engine::hold_name::HoldName;
use tefuda_engine::poker::{Hand, Hold};
use tefuda_engine::solver::{Goal, HoldValue, Holds, Solver};
use tefuda_engine::{Card, Chips};
use yew::prelude::*;

use super::lab::cited_rule;
use crate::markup::{El, div, el, span, wrap};
use crate::text::{coach as t, holds, names, numbers, sentences};
use crate::widgets::card::minis;
use crate::widgets::controls::{bar, grid, note, row, text_button};
use crate::widgets::dialog::dialog;

/// How many holds are listed before "All 32 holds".
const LISTED: usize = 4;

#[derive(Clone, Properties)]
pub struct Question {
    pub solver: Rc<Solver>,
    pub hand: Hand,
    /// The player's hold, if they have made one.
    pub own: Option<Hold>,
    /// The chips staked; without them, values are for each unit bet.
    pub stake: Option<Chips>,
    /// Makes a hold, where that can still be done.
    pub pick: Option<Callback<Hold>>,
}

/// Drawn whenever its page is, like the page itself.
impl PartialEq for Question {
    fn eq(&self, _: &Question) -> bool {
        false
    }
}

pub fn advice(question: Question) -> Html {
    let key = question.hand.to_string();
    html! { <Advice {key} ..question /> }
}

/// The name of `hold`, in the player's language.
pub fn hold_name(solver: &Solver, hand: Hand, hold: Hold) -> String {
    holds::name(HoldName::of(solver.table(), hand, hold))
}

/// Which list has a hold's outcomes open: the one of all 32, or the short one.
type Opened = Option<(bool, Hold)>;

#[component]
fn Advice(question: &Question) -> Html {
    let (all, opened) = (use_state(|| false), use_state(|| None));
    let show_all = Callback::from({
        let all = all.clone();
        move |shown: bool| all.set(shown)
    });
    let holds = question.solver.holds(question.hand);
    let list = |whole: bool| {
        let listed = |&(rank, hold): &(usize, &HoldValue)| {
            whole || rank < LISTED || Some(hold.hold) == question.own
        };
        let rows = holds
            .iter()
            .enumerate()
            .filter(listed)
            .map(|(_, hold)| question.row(&holds, hold, whole, &opened));
        el("ol", "holds").all(rows)
    };
    let unit = match (question.solver.goal(), question.stake.is_some()) {
        (Goal::Win, _) => t::UNIT_CHANCE,
        (Goal::Pay, true) => t::UNIT_CHIPS,
        (Goal::Pay, false) => t::UNIT_BETS,
        (_, true) => t::UNIT_CHIPS_DOUBLED,
        (_, false) => t::UNIT_BETS_DOUBLED,
    };
    let banked = banked_chance(&question.solver, holds.best())
        .filter(|chance| chance.value > 0.0)
        .map(|chance| {
            let one_in = numbers::fixed(1.0 / chance.value, u32::from(chance.value > 0.1));
            if chance.exact { t::BANKED } else { t::BANKED_ESTIMATE }.with([&one_in])
        });
    let everything =
        all.then(|| (t::ALL_HOLDS.get(), div("stack").add(note(unit)).add(list(true))));
    div("advice stack")
        .add(el("p", "why").add(question.why(&holds)))
        .add(list(false))
        .add(note(sentences(&[unit.get(), banked.as_deref().unwrap_or_default()])))
        .add(div("").add(text_button(t::ALL_HOLDS, show_all.reform(|()| true))))
        .add(cited_rule(question.solver.table(), question.solver.goal(), question.hand))
        .add(dialog(everything, show_all.reform(|()| false)))
        .into()
}

impl Question {
    fn cards(&self, hold: Hold) -> Vec<Card> {
        self.hand.held(hold).collect()
    }

    fn value(&self, hold: &HoldValue) -> String {
        match self.solver.goal() {
            Goal::Win => numbers::chance(hold.value),
            _ => numbers::average(hold.value * self.stake.unwrap_or(1) as f64),
        }
    }

    /// One sentence on why the best hold beats the player's, or the runner-up.
    fn why(&self, holds: &Holds) -> String {
        let (best, rival) = (holds.best(), Reason::rival(holds, self.own));
        let [mut ours, mut theirs] =
            [best, rival].map(|hold| hold_name(&self.solver, self.hand, hold.hold));
        if ours == theirs {
            ours = holds::with_cards(&ours, &self.cards(best.hold));
            theirs = holds::with_cards(&theirs, &self.cards(rival.hold));
        }
        let [wins, rival_wins] = [best, rival].map(|hold| numbers::chance(hold.win_chance));
        match Reason::of(&self.solver, best, rival) {
            Reason::Tie => t::WHY_TIE.with([&ours, &theirs]),
            Reason::MoreWinsToDouble => t::WHY_DOUBLE.with([&ours, &theirs, &wins, &rival_wins]),
            Reason::WinsMoreOften => t::WHY_WINS.with([&ours, &theirs, &wins, &rival_wins]),
            Reason::Reaches(line, chance, rival_chance) => {
                let line = names::line(self.solver.table().game(), line);
                t::WHY_LINE.with([
                    &ours,
                    &theirs,
                    &line,
                    &numbers::chance(chance),
                    &numbers::chance(rival_chance),
                ])
            }
        }
    }

    fn row(
        &self,
        holds: &Holds,
        hold: &HoldValue,
        whole: bool,
        opened: &UseStateHandle<Opened>,
    ) -> El {
        let this = (whole, hold.hold);
        let is_open = **opened == Some(this);
        let toggle = Callback::from({
            let opened = opened.clone();
            move |()| opened.set((!is_open).then_some(this))
        });
        let name = hold_name(&self.solver, self.hand, hold.hold);
        let cards = (hold.hold != Hold::NONE)
            .then(|| minis(&self.cards(hold.hold), Some(self.solver.table().game())));
        let tags = [(hold.best, t::BEST), (Some(hold.hold) == self.own, t::YOURS)];
        let tags = tags.into_iter().filter(|tag| tag.0).map(|tag| span("tag").add(tag.1));
        let summary = el("button", "hold-summary")
            .on_click(
                self.pick.as_ref().map_or(toggle.clone(), |pick| pick.reform(move |()| this.1)),
            )
            .add(span("hold-cards").add(cards))
            .add(wrap("b", self.value(hold)))
            .add(bar(hold.value / holds.best().value.max(f64::MIN_POSITIVE)))
            .add(span("hold-name").add(name.clone()).all(tags))
            .add(span("hold-wins").add(t::WINS.with([&numbers::chance(hold.win_chance)])));
        let more = el("button", "hold-more").label(t::OUTCOMES_OF.with([&name])).on_click(toggle);
        el("li", "")
            .class_if(hold.best, "best")
            .attr(
                "data-hold",
                self.cards(hold.hold).into_iter().map(String::from).collect::<Vec<_>>().join(" "),
            )
            .add(summary)
            .add(more.attr("aria-expanded", is_open.to_string()))
            .add(is_open.then(|| self.outcomes(hold)))
    }

    fn outcomes(&self, hold: &HoldValue) -> El {
        let game = self.solver.table().game();
        let reached = game
            .lines()
            .iter()
            .map(|&line| names::short_line(game, line))
            .zip(hold.line_draws().iter().copied());
        let nothing =
            (t::NOTHING.into(), hold.draws.saturating_sub(hold.line_draws().iter().sum()));
        let rows = reached.chain([nothing]).filter(|line| line.1 > 0).map(|(name, draws)| {
            row(
                name,
                vec![
                    numbers::whole(draws.into()),
                    numbers::chance(f64::from(draws) / f64::from(hold.draws)),
                ],
            )
        });
        grid(&[t::OUTCOME.get(), t::DRAWS.get(), t::CHANCE.get()], rows.collect())
    }
}

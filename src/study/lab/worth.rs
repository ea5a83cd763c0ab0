//! Whether a table is worth playing, the royal that would make it so, and the ways to try it.

use tefuda_engine::poker::Pay;
use tefuda_engine::solver::Goal;

use super::Lab;
use super::dials::{Dial, dial};
use super::work::{PENDING, Question, Work};
use crate::markup::{El, div, el};
use crate::route::{Page, Route};
use crate::study::setup::route_to;
use crate::text::{lab as t, numbers, sentences};
use crate::widgets::controls::{figures, link, note};

pub fn question(lab: &Lab) -> Question {
    Question::Royal(lab.pays, lab.drafts.dials.cash_back())
}

pub fn view(lab: &Lab, work: &Work) -> El {
    let dials = &lab.drafts.dials;
    let analysis = lab.ctx.solvers.analysis(&lab.pays, lab.goal);
    let returns = analysis.expected_return + dials.cash_back().rate();
    let verdict = if returns < 1.0 { t::LOSES } else { t::GAINS }
        .with([&numbers::fixed((returns - 1.0).abs() * 100.0, 2)]);
    let terms = match lab.goal {
        Goal::Pay => "",
        Goal::Win => t::BY_WINNING.get(),
        Goal::DoubleUp | Goal::DoubleUpOne => t::BY_DOUBLING.get(),
    };
    let column = if lab.drafts.form.coins() == 1 { t::BREAK_EVEN } else { t::BREAK_EVEN_FIVE };
    let royal = match *work {
        Work::Royal(Pay::ZERO) => t::NO_ROYAL_NEEDED.into(),
        Work::Royal(pay) => lab.drafts.form.shown(pay),
        _ => PENDING.into(),
    };
    let figures = figures(vec![
        (t::WITH_CASH_BACK.get(), numbers::percent(returns, 2)),
        (column.get(), royal),
    ]);
    let play = Route::to(Page::playing(lab.pays.game())).with("pays", &lab.pays.to_string());
    let ways = div("next-steps")
        .add(link("button", &route_to(Page::Advisor, &lab.pays, lab.goal)).add(t::TO_ADVISOR))
        .add(link("button primary", &play).add(t::PLAY));
    lab.results(t::WORTH_PLAYING, dials.any_bad(&[Dial::CashBack]))
        .add(el("p", "lab-verdict").add(sentences(&[&verdict, terms])))
        .add(dial(lab, Dial::CashBack))
        .add(div("worked").add(figures).add(work.bar()))
        .add(note(t::BREAK_EVEN_NOTE))
        .add(ways)
}

//! The rule of the strategy card that fits a hand, beside the Coach's and the Advisor's advice.

use tefuda_engine::Language;
use tefuda_engine::poker::{Hand, PayTable};
use tefuda_engine::solver::{Goal, Solver};
use tefuda_engine::strategy::{Length, StrategyCard};
use yew::prelude::*;

use super::work::{Question, Work, use_work};
use crate::markup::{El, span, wrap};
use crate::route::Page;
use crate::study::advice::hold_name;
use crate::study::setup::route_to;
use crate::text::lab::{self as t, rules};
use crate::text::{holds, language, numbers};
use crate::widgets::controls::link;

#[derive(PartialEq, Properties)]
struct Props {
    pays: PayTable,
    goal: Goal,
    hand: Hand,
    /// Only so that a change of language draws the rule again.
    language: Language,
}

/// The rule of the full card that fits `hand`, as a link to the card.
pub fn cited_rule(pays: &PayTable, goal: Goal, hand: Hand) -> Html {
    let props = Props { pays: *pays, goal, hand, language: language() };
    html! { <Cited ..props /> }
}

#[component]
fn Cited(&Props { pays, goal, hand, .. }: &Props) -> Html {
    let work = use_work(Question::Card(pays, goal, Length::Full));
    let work = work.borrow();
    let link = link("cited", &route_to(Page::Lab, &pays, goal).with("view", "card"));
    match &*work {
        Work::Card(card, solver) => cite(link, card, solver, hand),
        _ => link.add(wrap("b", t::CARD)).add(span("note").add(t::WORKING)).add(work.bar()),
    }
    .into()
}

fn cite(link: El, card: &StrategyCard, solver: &Solver, hand: Hand) -> El {
    let Some((at, hold)) = card.rule_for(hand) else { return link.add(wrap("b", t::CARD)) };
    let all = solver.holds(hand);
    let caveat = (hold != all.best().hold).then(|| {
        let kept: Vec<_> = hand.held(hold).collect();
        let plays = holds::with_cards(&hold_name(solver, hand, hold), &kept);
        let (class, text) =
            if all.of(hold).best { ("note", t::CARD_TIES) } else { ("bad", t::CARD_ERRS) };
        span(class).add(text.with([&plays]))
    });
    link.attr("data-rule", numbers::count(at + 1))
        .add(wrap("b", t::CITED.with([&numbers::count(at + 1)])))
        .add(span("rule-text").add(card.rules().get(at).map(rules::rule)))
        .add(caveat)
}

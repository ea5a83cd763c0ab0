//! The strategy card: its rules and notes, what it returns, and what it gets wrong.

use tefuda_engine::solver::Goal;
use tefuda_engine::strategy::{Length, Miss, Rule, StrategyCard};
use yew::prelude::*;

use super::Lab;
use super::work::{PENDING, Question, Work};
use crate::markup::{El, div, el, span, wrap};
use crate::platform::browser;
use crate::study::advisor::route_for;
use crate::text::lab::{self as t, rules};
use crate::text::{coach, games, numbers};
use crate::widgets::card::played;
use crate::widgets::controls::{button, figures, link, note};

pub fn question(lab: &Lab) -> Question {
    let is_pocket = lab.ctx.route.get("card") == Some("pocket");
    Question::Card(lab.pays, lab.goal, if is_pocket { Length::Pocket } else { Length::Full })
}

pub fn view(lab: &Lab, work: &Work) -> El {
    let card = if let Work::Card(card, _) = work { Some(&**card) } else { None };
    let print = button(t::PRINT, Callback::from(|()| browser::print()));
    let tools = div("card-tools")
        .add(lab.switch(t::LENGTH, "card", &[(t::FULL, ""), (t::POCKET, "pocket")]))
        .add(print.flag("disabled", card.is_none()));
    let figure = |of: fn(&StrategyCard) -> f64| {
        card.map_or(PENDING.into(), |card| numbers::percent(of(card), 4))
    };
    let figures = figures(vec![
        (t::THIS_CARD.get(), figure(StrategyCard::expected_return)),
        (t::PERFECT.get(), figure(StrategyCard::perfect_return)),
        (t::GIVES_UP.get(), figure(|card| card.perfect_return() - card.expected_return())),
    ]);
    lab.results(t::CARD, false)
        .class("strategy")
        .add(tools)
        .add(title(lab))
        .add(div("worked").add(figures).add(work.bar()))
        .add(note(if lab.goal == Goal::Win { t::EXACT_CHANCE } else { t::EXACT_RETURN }))
        .add(card.map(|card| sheet(lab, card)))
}

/// Which table the card is for: on paper, nothing else says so.
fn title(lab: &Lab) -> El {
    let (pays, saved) = (&lab.pays, lab.ctx.profile.named_tables());
    let named = saved.iter().find(|table| table.pays == *pays);
    let name = named.map_or(games::table_name(pays), |table| &table.name);
    let about = [name, &pays.to_string(), coach::goal(lab.goal).get()].join(" · ");
    el("p", "card-title").add(wrap("b", games::name(pays.game()))).add(" ").add(about)
}

fn sheet(lab: &Lab, card: &StrategyCard) -> El {
    let mut before = 0;
    let group = |group: &[Rule]| {
        let rule = |(at, rule): (usize, &Rule)| {
            wrap("li", wrap("b", numbers::count(before + at + 1) + "."))
                .add(span("rule-text").add(rules::rule(rule)))
                .add(played(lab.pays.game(), rule.example, rule.hold))
        };
        let list = el("ol", "card-rules").all(group.iter().enumerate().map(rule));
        before += group.len();
        let heading = group.first().and_then(|first| rules::group(card, first));
        div("").add(heading.map(|heading| wrap("h3", heading))).add(list)
    };
    let misses = (!card.misses().is_empty()).then(|| {
        wrap("details", wrap("summary", t::MISSES))
            .add(el("ol", "card-misses").all(card.misses().iter().map(|it| miss(lab, it))))
    });
    let notes = card.notes().into_iter().map(|it| note(rules::note(it)));
    div("stack")
        .add(misses)
        .add(el("p", "why").add(t::FIRST_THAT_FITS))
        .add(div("card-groups").all(card.groups().map(group)))
        .add(div("card-notes").add(wrap("h3", t::HOW_TO_READ)).all(notes))
}

/// A hand that the card gets wrong, as a link to the Advisor.
fn miss(lab: &Lab, miss: &Miss) -> El {
    let rule = numbers::count(miss.rule + 1);
    let cost = match lab.goal {
        Goal::Win => t::MISS_CHANCE.with([&rule, &numbers::chance(miss.cost)]),
        _ => t::MISS_COST.with([&rule, &numbers::fixed(miss.cost, 4)]),
    };
    let play = |name, hold| {
        wrap("span", span("note").add(name)).add(played(lab.pays.game(), miss.hand, hold))
    };
    let link = link("", &route_for(&lab.pays, lab.goal, miss.hand))
        .add(span("miss-cost").add(cost))
        .add(play(t::THIS_CARD, miss.hold))
        .add(play(coach::BEST, miss.best));
    wrap("li", link)
}

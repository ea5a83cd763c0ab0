//! The pay table on its felt: the headline figures, and each line's pay, frequency and share.

use std::rc::Rc;

use tefuda_engine::poker::PayTable;
use tefuda_engine::solver::{Analysis, Goal};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::html::onpaste;
use yew::prelude::*;

use super::Lab;
use super::form::{FULL_BET, Fault, Field};
use crate::markup::{El, div, el, span, wrap};
use crate::study::setup::with_pays;
use crate::text::{Text, games, lab as t, names, numbers, poker, record};
use crate::widgets::controls::{
    announce, bar, choice, field, field_error, note, segments, text_input,
};

pub fn view(lab: &Lab) -> El {
    let (form, standard) = (&lab.drafts.form, lab.pays.game().standard());
    let [was, now] = [standard, lab.pays].map(|pays| lab.ctx.solvers.analysis(&pays, lab.goal));
    let column = |name: Text, coins: u32| {
        let convert = lab.press(Box::new(move |drafts, route, _| {
            drafts.form.convert(coins);
            with_pays(&route, &drafts.form.pays()).with("coins", if coins > 1 { "5" } else { "" })
        }));
        choice(name, coins == form.coins(), convert)
    };
    let typed = lab.change(Box::new(|drafts, route, text| {
        drafts.form.type_list(text);
        with_pays(&route, &drafts.form.pays())
    }));
    let heads = [record::LINE, t::PAY, t::HOW_OFTEN, t::SHARE].map(|head| wrap("span", head));
    let doubles = matches!(lab.goal, Goal::DoubleUp | Goal::DoubleUpOne);
    el("section", "lab-table stack")
        .label(poker::PAY_TABLE)
        .class_if(lab.is_old(), "old")
        .add(headline(lab, &now, &was))
        .add(segments(t::PAYS_ARE, vec![column(t::ONE_COIN, 1), column(t::FIVE_COINS, FULL_BET)]))
        .add(div("lab-lines").add(div("lab-line heads").decorative().all(heads)).add(lines(
            lab,
            &now,
            &shares(&standard, &was, lab.goal),
        )))
        .add(
            field(t::LIST, input("pays", t::LIST.into(), &form.list, typed))
                .add(error("pays", &form.list)),
        )
        .add(doubles.then(|| note(t::DOUBLED)))
}

fn headline(lab: &Lab, now: &Analysis, was: &Analysis) -> El {
    let is_standard = lab.pays == lab.pays.game().standard();
    let figure = |name: Text, id: &'static str, now: f64, was: f64, places: u32, unit: &str| {
        // Fewer decimals keep a huge figure on its line.
        let places = if now < 1000.0 { places } else { u32::from(now < 1e5) };
        let change = (!is_standard).then(|| numbers::signed(now - was, places) + unit);
        let value = if now < 1e7 { numbers::fixed(now, places) } else { numbers::brief(now) };
        wrap("div", wrap("dt", name))
            .add(wrap("dd", value + unit).attr("data-figure", id))
            .add(el("dd", "change").add(change))
    };
    let [returns, returned] = [now, was].map(|it| it.expected_return * 100.0);
    let [wins, won] = [now, was].map(|it| it.win_chance * 100.0);
    let figures = el("dl", "figures")
        .add(figure(games::RETURN, "return", returns, returned, 4, "%"))
        .add(figure(t::WIN_RATE, "win-rate", wins, won, 2, "%"))
        .add(figure(t::VARIANCE, "variance", now.variance, was.variance, 2, ""));
    let caption = match (lab.is_old(), is_standard) {
        (true, _) => wrap("p", span("old-mark").add(t::OLD)),
        (_, true) => note(t::IS_STANDARD),
        _ => note(t::CHANGES),
    };
    let spoken = poker::RETURNS.with([&numbers::percent(now.expected_return, 2)]);
    div("lab-headline").add(figures).add(caption).add(announce(if lab.is_old() {
        t::OLD.into()
    } else {
        spoken
    }))
}

/// What each line adds to the return.
fn shares(table: &PayTable, analysis: &Analysis, goal: Goal) -> Vec<f64> {
    // Playing for any win, the return is still counted in pays.
    let counted = if goal == Goal::Win { Goal::Pay } else { goal };
    let lines = table.pays().iter().zip(&analysis.lines);
    lines.map(|(&pay, line)| counted.worth(pay) * line.probability).collect()
}

fn lines(lab: &Lab, now: &Analysis, standard_shares: &[f64]) -> El {
    let (game, form) = (lab.pays.game(), &lab.drafts.form);
    let (standard, shares) = (game.standard(), shares(&lab.pays, now, lab.goal));
    let largest = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let likeliest = now.lines.iter().map(|it| it.probability).fold(f64::MIN_POSITIVE, f64::max);
    let line = |(at, typed): (usize, &Field)| {
        let (id, line, chance) =
            (format!("pay-{}", at + 1), game.lines()[at], now.lines[at].probability);
        let take = lab.change(Box::new(move |drafts, route, text| {
            drafts.form.type_line(at, text);
            with_pays(&route, &drafts.form.pays())
        }));
        let was = Some(standard.pays()[at]).filter(|&pay| pay != lab.pays.pays()[at]);
        let name = span("line-name")
            .add(span("short").decorative().add(names::short_line(game, line)))
            .add(span("long").decorative().add(names::line(game, line)))
            .add(was.map(|pay| wrap("small", t::WAS.with([&form.shown(pay)]))));
        let often = if chance > 0.0 {
            t::ONE_IN.with([&numbers::fixed(1.0 / chance, u32::from(chance > 0.01))])
        } else {
            t::NEVER.into()
        };
        let change = (shares[at] - standard_shares[at]) * 100.0;
        let change = (change.abs() >= 0.005).then(|| wrap("small", numbers::signed(change, 2)));
        let share = span("share")
            .add(span("sr").add(t::SHARE).add(" "))
            .add(numbers::percent(shares[at], 2))
            .add(bar(shares[at] / largest))
            .add(change);
        el("li", "lab-line")
            .class_if(was.is_some(), "changed")
            .add(name)
            .add(input(&id, names::line(game, line), typed, take).attr("inputmode", "decimal"))
            .add(span("often").add(often).add(bar(chance / likeliest)))
            .add(share)
            .add(error(&id, typed))
    };
    el("ul", "lab-lines").all(form.lines.iter().enumerate().map(line))
}

/// A field in which a paste replaces all the text, so that a list never runs into a pay.
fn input(id: &str, name: String, typed: &Field, take: Callback<String>) -> El {
    let select_all = Callback::from(|event: Event| {
        if let Some(field) = event.target() {
            field.unchecked_into::<HtmlInputElement>().select();
        }
    });
    text_input("", name, typed.text.clone(), typed.fault.is_some(), take)
        .attr("id", id.to_owned())
        .attr("aria-describedby", format!("{id}-message"))
        .listen(Rc::new(onpaste::Wrapper::new(select_all)))
}

fn error(id: &str, typed: &Field) -> El {
    field_error(id, typed.fault.as_ref().map(Fault::message))
}

//! The last hands, each a link to the Advisor.

use tefuda_engine::poker::Game;
use tefuda_engine::record::Entry;
use yew::prelude::*;

use crate::ctx::Ctx;
use crate::markup::{El, div, el, span, wrap};
use crate::platform::files;
use crate::study::advisor::route_for;
use crate::text::{games, holds, names, numbers, record as t};
use crate::widgets::card::played;
use crate::widgets::controls::{button, link, note};

const PAGE: usize = 25;

#[component]
pub fn History(ctx: &Ctx) -> Html {
    let page = use_state(|| 0);
    let game = ctx.route.get("game").and_then(Game::find);
    let all = ctx.profile.history().entries().iter().rev();
    let entries: Vec<&Entry> =
        all.filter(|entry| game.is_none_or(|game| game == entry.pays.game())).collect();
    if entries.is_empty() {
        return Html::default();
    }
    let last = (entries.len() - 1) / PAGE;
    let at = (*page).min(last);
    let turn = |label, to: usize| {
        let page = page.clone();
        button(label, Callback::from(move |()| page.set(to))).flag("disabled", to == at)
    };
    let pages = (last > 0).then(|| {
        let place = note(format!("{} / {}", at + 1, last + 1));
        div("row")
            .add(turn(t::NEWER, at.saturating_sub(1)))
            .add(place)
            .add(turn(t::OLDER, last.min(at + 1)))
    });
    let profile = ctx.profile.clone();
    let export = Callback::from(move |()| {
        files::download("tefuda-hands.csv", "text/csv", &profile.history().to_csv())
    });
    el("section", "panel stack")
        .add(div("page-head").add(wrap("h2", t::LAST_HANDS)).add(button(t::EXPORT_CSV, export)))
        .add(note(t::HISTORY_NOTE))
        .add(
            el("ol", "history")
                .all(entries.iter().skip(at * PAGE).take(PAGE).map(|it| wrap("li", entry(it)))),
        )
        .add(pages)
        .into()
}

fn entry(entry: &Entry) -> El {
    let game = entry.pays.game();
    let grade = match (entry.cost, entry.mistake) {
        (Some(cost), Some(kind)) => {
            span("bad").add(t::MISTAKE_COST.with([&holds::mistake(kind), &numbers::average(cost)]))
        }
        (Some(_), None) => span("good").add(t::BEST_HOLD),
        (None, _) => span("note").add(t::ADVISED),
    };
    let hands =
        if entry.stake.hands > 1 { format!(" ×{}", entry.stake.hands) } else { String::new() };
    link("", &route_for(&entry.pays, entry.goal, entry.dealt))
        .add(span("note").add(format!("#{} {}{hands}", entry.number, games::name(game))))
        .add(played(game, entry.dealt, entry.hold))
        .add(span("").add(names::short_line(game, entry.pays.name_for(entry.drawn))))
        .add(grade)
        .add(wrap("b", numbers::signed(entry.won as f64 - entry.stake.total() as f64, 0)))
}

//! The lobby: every machine, by family, with its exact return and volatility.

use std::cell::RefCell;

use tefuda_engine::poker::{Family, Game, PayTable};
use tefuda_engine::solver::{Goal, Solver};
use yew::prelude::*;

use crate::ctx::Ctx;
use crate::markup::{El, div, el, span, wrap};
use crate::route::{Page, Route};
use crate::text::{games as t, numbers, shell};
use crate::widgets::controls::{link, note};
use crate::widgets::job::use_job;

const FAMILIES: [Family; 4] = [Family::Classic, Family::Bonus, Family::Deuces, Family::Joker];

thread_local! {
    /// The return and the standard deviation of each table solved so far, in the order of `tables`.
    static SOLVED: RefCell<Vec<(f64, f64)>> = const { RefCell::new(Vec::new()) };
}

fn games(family: Family) -> impl Iterator<Item = &'static Game> {
    Game::machines().iter().filter(move |game| game.family() == family)
}

fn tables() -> impl Iterator<Item = PayTable> {
    FAMILIES.into_iter().flat_map(games).flat_map(Game::tables)
}

/// Solves one more table. Returns whether there was none left.
fn solve_next(_: &mut ()) -> bool {
    let Some(pays) = tables().nth(SOLVED.with_borrow(Vec::len)) else { return true };
    let analysis = Solver::new(&pays, Goal::Pay).analyze();
    SOLVED.with_borrow_mut(|solved| solved.push((analysis.expected_return, analysis.deviation(1))));
    false
}

/// The address of the machine with the built-in `pays`.
pub fn table_route(here: &Route, pays: &PayTable) -> Route {
    here.onward(Page::playing(pays.game()))
        .with("table", pays.preset().map_or("", |preset| preset.name()))
}

#[component]
pub fn Lobby(ctx: &Ctx) -> Html {
    use_job((), |()| (), solve_next);
    let last = ctx.profile.machines();
    let resume = (last.deals() > 0 || *last.pays() != Game::machines()[0].standard()).then(|| {
        let label = if last.phase().is_open() { t::FINISH_HAND } else { t::CONTINUE };
        link("button primary", &table_route(&ctx.route, last.pays()))
            .add(label.with([t::name(last.game())]))
    });
    let family = |family: Family| {
        let machines = el("ul", "machines").all(games(family).map(|game| machine(ctx, game)));
        el("section", "stack").add(wrap("h2", t::family(family))).add(machines)
    };
    let head = div("page-head").add(wrap("h1", shell::MACHINES)).add(resume);
    div("page").add(head).add(note(t::LOBBY_NOTE)).all(FAMILIES.map(family)).into()
}

fn machine(ctx: &Ctx, game: &'static Game) -> El {
    let table = |pays: PayTable| {
        let solved = tables()
            .position(|it| it == pays)
            .and_then(|at| SOLVED.with_borrow(|it| it.get(at).copied()));
        let (returns, swing) =
            solved.map_or(("…".into(), "…".into()), |(returns, deviation)| {
                let level = [t::CALM, t::LIVELY, t::WILD_RIDE]
                    [[5.0, 6.5].iter().filter(|&&at| deviation >= at).count()];
                (
                    numbers::percent(returns, 2),
                    format!("{} {}", level.get(), numbers::fixed(deviation, 1)),
                )
            });
        let figure = |name, value: String| span("").add(wrap("small", name)).add(" ").add(value);
        link("machine-table", &table_route(&ctx.route, &pays))
            .add(wrap("b", span("sr").add(t::name(game)).add(" ")).add(t::table_name(&pays)))
            .add(figure(t::RETURN, returns))
            .add(figure(t::VOLATILITY, swing))
    };
    let name = wrap("h3", link("link", &ctx.route.onward(Page::Machine(game))).add(t::name(game)));
    el("li", "machine")
        .attr("data-game", game.id())
        .add(name)
        .add(wrap("p", t::about(game)))
        .all(game.tables().map(table))
}

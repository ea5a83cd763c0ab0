//! The top of a machine: the way back to the lobby, its name, and its pay tables.

use tefuda_engine::poker::PayTable;
use tefuda_engine::solver::Goal;

use super::Seat;
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, wrap};
use crate::route::Page;
use crate::tables::lobby::table_route;
use crate::text::{games, numbers, poker as t};
use crate::widgets::controls::{choice, link, note, select};

pub fn machine_bar(ctx: &Ctx, seat: &Seat) -> El {
    let (table, game) = (seat.table, seat.table.game());
    let custom = ctx.route.get("pays").map(|_| *table.pays());
    let offer = |pays: PayTable| {
        let there = ctx.ask(Request::Rewrite(table_route(&ctx.route, &pays)));
        choice(games::table_name(&pays), pays == *table.pays(), there)
    };
    let tables =
        custom.map_or_else(|| game.tables().map(offer).collect(), |pays| vec![offer(pays)]);
    let fixed = table.phase().is_open() || tables.len() == 1;
    let returns =
        numbers::percent(ctx.solvers.analysis(table.pays(), Goal::Pay).expected_return, 2);
    div("felt-bar")
        .add(link("close back", &ctx.route.onward(Page::Lobby)).label(t::TO_LOBBY).add("‹"))
        .add(wrap("h1", games::name(game)))
        .add(note(t::RETURNS.with([&returns])))
        .add(select(t::PAY_TABLE, tables).flag("disabled", fixed))
}

//! The header: the way to every page, the tools and the purse. On a narrow screen, the menu.

use super::name;
use crate::ctx::{Ctx, Dialog, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::route::{Page, Route};
use crate::text::{numbers, shell as t};
use crate::widgets::controls::link;

const POKER: [Page; 2] = [Page::DoubleUp, Page::Lobby];
const MORE: [Page; 3] = [Page::FreeDraw, Page::Blackjack, Page::Janken];
const STUDY: [Page; 4] = [Page::Advisor, Page::Lab, Page::Record, Page::Prizes];

pub fn header(ctx: &Ctx, practice: bool) -> El {
    let summary = el("summary", "tab").add(t::MORE_TABLES);
    let more = el("details", "more").add(summary).add(tabs(ctx, div(""), &MORE));
    let nav = tabs(ctx, tabs(ctx, el("nav", ""), &POKER).add(more), &STUDY);

    let chips = ctx.profile.purse().chips();
    let purse = div("purse")
        .attr("data-chips", chips.to_string())
        .add(practice.then(|| wrap("small", t::PRACTICE)))
        .add(span("sr").add(t::CHIPS))
        .add(wrap("b", numbers::whole(chips)).key(&chips.to_string()));
    let lines = el("svg", "")
        .attr("viewBox", "0 0 22 22")
        .add(el("path", "").attr("d", "M1 4h20M1 11h20M1 18h20"));
    let menu = el("button", "menu-button")
        .label(t::MENU)
        .on_click(ctx.ask(Request::Show(Some(Dialog::Menu))));
    let brand = link("brand", &Route::to(Page::DoubleUp)).add("Tefuda");
    let tools = tools(ctx, div("tools")).add(purse).add(menu.add(lines.decorative()));
    el("header", "top").add(brand).add(nav).add(tools)
}

pub fn menu(ctx: &Ctx) -> El {
    let pages = tabs(ctx, el("nav", "menu").label(t::MENU), &[&POKER[..], &MORE, &STUDY].concat());
    // A link to the page in view changes no address, so nothing else would close the menu.
    div("stack").add(pages.on_click(ctx.ask(Request::Show(None)))).add(tools(ctx, div("menu")))
}

fn tabs(ctx: &Ctx, parent: El, pages: &[Page]) -> El {
    let here = if let Page::Machine(_) = ctx.route.page { Page::Lobby } else { ctx.route.page };
    let tab = |&page: &Page| {
        link("tab", &Route::to(page)).attr_if(page == here, "aria-current", "page").add(name(page))
    };
    parent.all(pages.iter().map(tab))
}

fn tools(ctx: &Ctx, parent: El) -> El {
    let tool =
        |dialog, name| el("button", "tab").on_click(ctx.ask(Request::Show(Some(dialog)))).add(name);
    let deck = ctx.route.page.game().map(|_| tool(Dialog::Deck, t::DECK));
    parent.add(deck).add(tool(Dialog::Rules, t::RULES)).add(tool(Dialog::Settings, t::SETTINGS))
}

//! The prize counter, and the next prize as the tables show it.

use tefuda_engine::{Action, Prize, Slot};

use super::seat::Practice;
use crate::ctx::Ctx;
use crate::markup::{El, div, el, span, wrap};
use crate::route::{Page, Route};
use crate::text::{numbers, prizes as t, shell};
use crate::widgets::card;
use crate::widgets::controls::{bar, button, link, note};

/// The name by which `styles/prizes.css` knows a look.
pub fn look(prize: Option<Prize>) -> &'static str {
    prize.map_or("standard", |prize| {
        ["crimson", "midnight", "waves", "wine", "blossom", "amethyst", "gold", "starlight"]
            [prize as usize]
    })
}

pub fn view(ctx: &Ctx) -> El {
    let shelf = |(slot, title)| {
        let prizes = Prize::all().filter(|prize| prize.slot() == slot).map(Some);
        let items = [None].into_iter().chain(prizes).map(|prize| item(ctx, slot, prize));
        el("section", "stack").add(wrap("h2", title)).add(el("ul", "prizes").all(items))
    };
    let shelves = [(Slot::Back, t::BACKS), (Slot::Felt, t::FELTS)].map(shelf);
    div("page").add(wrap("h1", t::COUNTER)).add(note(t::ABOUT)).all(shelves)
}

/// A link to the counter that shows the next prize, and how near it is. Practice chips buy none.
pub fn next_in_reach(ctx: &Ctx) -> Option<El> {
    let prize = ctx.profile.prizes().next().filter(|_| Practice::at(&ctx.route).is_none())?;
    let (name, price) = (t::name(Some(prize)), numbers::whole(prize.price()));
    let affordable = ctx.profile.prizes().offers(prize, ctx.profile.purse()).is_ok();
    let words = span("prize-words")
        .add(if affordable { t::IN_REACH } else { t::NEXT })
        .add(wrap("b", price.clone()));
    let shown = link("next-prize", &Route::to(Page::Prizes))
        .class_if(affordable, "affordable")
        .attr("title", name);
    let sample = preview(prize.slot(), Some(prize));
    Some(
        shown
            .add(span("sr").add(shell::PRIZES).add(" ").add(name).add(" "))
            .add(sample)
            .add(words)
            .add(progress(ctx, prize)),
    )
}

fn progress(ctx: &Ctx, prize: Prize) -> El {
    bar(ctx.profile.purse().chips() as f64 / prize.price() as f64)
}

fn preview(slot: Slot, prize: Option<Prize>) -> El {
    match slot {
        Slot::Back => span("sample back-sample").attr("data-back", look(prize)).add(card::back()),
        Slot::Felt => span("sample felt-sample").attr("data-felt", look(prize)),
    }
}

fn item(ctx: &Ctx, slot: Slot, prize: Option<Prize>) -> El {
    let (prizes, purse) = (ctx.profile.prizes(), ctx.profile.purse());
    let for_sale = prize.filter(|&prize| !prizes.owns(prize));
    let action = match for_sale {
        Some(prize) => {
            button(t::BUY.with([&numbers::whole(prize.price())]), ctx.act(Action::Buy(prize)))
                .class_if(prizes.offers(prize, purse).is_ok(), "primary")
                .flag("disabled", prizes.offers(prize, purse).is_err())
        }
        None => {
            let in_use = prizes.in_use(slot) == prize;
            button(if in_use { t::IN_USE } else { t::USE }, ctx.act(Action::Dress(slot, prize)))
                .pressed(in_use)
        }
    };
    el("li", "panel prize")
        .add(div("prize-stand").add(preview(slot, prize)))
        .add(wrap("h3", t::name(prize)))
        .add(for_sale.map(|prize| progress(ctx, prize)))
        .add(action.add(span("sr").add(" ").add(t::name(prize))))
}

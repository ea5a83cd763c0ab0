//! Higher-or-Lower for a run that is played somewhere else: tap each rank as it appears.

use tefuda_engine::Rank;
use tefuda_engine::double_up::Odds;
use yew::Callback;

use crate::markup::{El, div, el, span, wrap};
use crate::study::odds::odds;
use crate::text::{advisor as t, names, poker};
use crate::widgets::controls::{button, note};

/// `set` takes the ranks seen, or `None` to go back to the hold.
pub fn high_low(seen: &[Rank], set: &Callback<Option<Vec<Rank>>>, next_hand: Callback<()>) -> El {
    let key = |rank: Rank| {
        let more = [seen, &[rank]].concat();
        let key = el("button", "pick")
            .label(names::rank(rank))
            .flag("disabled", Odds::after(&more).is_none());
        key.on_click(set.reform(move |()| Some(more.clone())))
            .add(span("mini plain").add(rank.label()))
    };
    let fewer = seen.split_last().map(|(_, earlier)| earlier.to_vec());
    let undo = button(
        if seen.is_empty() { t::BACK } else { t::UNDO },
        set.reform(move |()| fewer.clone()),
    );
    let trail = span("minis").all(seen.iter().map(|rank| span("mini plain").add(rank.label())));
    let answer = Odds::after(seen).map_or_else(|| el("p", "odds").add(t::TAP_FIRST), odds);
    div("high-low stack")
        .add(div("next-steps").add(undo).add(button(t::NEXT_HAND, next_hand).class("primary")))
        .add(wrap("h2", t::HIGHER_OR_LOWER))
        .add(div("").attr("role", "status").add(answer))
        .add(div("picks").attr("role", "group").label(t::CARD_SHOWN).all(Rank::all().map(key)))
        .add(div("seen").add(span("").add(poker::SEEN)).add(trail))
        .add(note(t::ONE_DECK))
}

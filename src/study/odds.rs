//! The odds of a guess, as the Coach and the Advisor show them.

use tefuda_engine::double_up::{Guess, Odds};

use crate::markup::{El, div, el, wrap};
use crate::text::{coach as t, numbers, poker};
use crate::widgets::controls::bar;

/// The likelier side in words, then the chances of High, Low and a tie.
pub fn odds(odds: Odds) -> El {
    let side = if odds.is_level() {
        t::EITHER_SIDE.into()
    } else {
        t::GUESS.with([poker::guess(odds.likelier()).get()])
    };
    let rows = [
        (poker::HIGH, odds.win(Guess::High)),
        (poker::LOW, odds.win(Guess::Low)),
        (t::TIE, odds.tie()),
    ];
    let rows = rows.map(|(name, chance)| {
        div("").add(wrap("dt", name)).add(wrap("dd", bar(chance)).add(numbers::chance(chance)))
    });
    div("odds").add(el("p", "side-to-guess").add(side)).add(el("dl", "").all(rows))
}

//! Before a match: the choice of opponent and length.

use tefuda_engine::janken::{Action, Opponent, Table};

use super::{act, hands};
use crate::ctx::{Ctx, Dialog, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::text::{janken as t, poker};
use crate::widgets::controls::{Hotkey, announce, choice, select, text_button};
use crate::widgets::felt::{self, main_button};

const KEYS: [&str; 4] = ["Digit1", "Digit2", "Digit3", "Digit4"];

pub fn lay_out(ctx: &Ctx, felt: El) -> El {
    let table = ctx.profile.janken();
    let opponent = |opponent: Opponent| {
        el("button", "opponent")
            .pressed(opponent == table.opponent())
            .on_click(act(ctx, Action::SetOpponent(opponent)))
            .add(wrap("b", t::opponent(opponent)))
            .add(" ")
            .add(span("").add(t::about(opponent)))
            .key_code(KEYS[opponent as usize])
    };
    let opponents = div("opponents").attr("role", "group").label(t::OPPONENT);
    let length = |length: u8| {
        let name = t::ROUNDS.with([&length.to_string()]);
        choice(name, length == table.length(), act(ctx, Action::SetLength(length)))
    };
    let lengths = div("wager").add(select(t::LENGTH, Table::LENGTHS.map(length).collect()));
    let help = text_button(poker::HOW_TO_PLAY, ctx.ask(Request::Show(Some(Dialog::Rules))));
    felt.add(div("stage").add(hands::all_three()))
        .add(felt::status(t::CHOOSE, wrap("p", t::NO_CHIPS).add(help)))
        .add(opponents.all(Opponent::ALL.map(opponent)))
        // As many children as in a match, so that the live region stays the same element.
        .add(None::<El>)
        .add(felt::controls(lengths, None, main_button(t::START, act(ctx, Action::Start))))
        .add(None::<El>)
        .add(announce(t::CHOOSE.into()))
}

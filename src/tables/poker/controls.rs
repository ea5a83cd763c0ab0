//! The bets and buttons of a poker table, by phase.

use tefuda_engine::Chips;
use tefuda_engine::double_up::{Guess, Run};
use tefuda_engine::draw::{Action, Phase, Table};

use super::{Seat, act};
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, wrap};
use crate::tables::{prizes, relief};
use crate::text::{coach, numbers, poker as t};
use crate::widgets::controls::{Choice, Hotkey, button, choice, select};
use crate::widgets::felt::{self, main_button};

pub fn controls(ctx: &Ctx, seat: &Seat) -> El {
    let (table, pot) = (seat.table, seat.table.phase().pot());
    let collect = |label: String| {
        button(label, act(ctx, table, Action::Collect)).hotkey("KeyC").guarded().key("collect")
    };
    let toggle_coach = ctx.ask(Request::Sheet(!ctx.sheet_open));
    let coach = button(coach::COACH, toggle_coach).class("narrow-only").key_code("KeyH").guarded();
    match table.phase() {
        Phase::Dealing { .. } => {
            let hint = button(t::HINT, act(ctx, table, Action::Hint)).hotkey("KeyH");
            felt::controls(
                wager(ctx, table),
                Some(hint),
                main_button(t::DRAW, act(ctx, table, Action::Draw)),
            )
        }
        Phase::Done { .. } if pot > 0 => {
            let preview = div("wager").add(el("p", "pot-preview").add(doubling(pot)));
            let double_up = main_button(t::DOUBLE_UP, act(ctx, table, Action::DoubleUp));
            felt::controls(preview, Some(collect(t::COLLECT.into())), double_up)
        }
        Phase::Doubling { run, .. } if pot > 0 => {
            let collect = collect(t::COLLECT_POT.with([&numbers::whole(pot)])).class("main");
            felt::controls(guesses(ctx, table, run), Some(coach), collect)
        }
        phase => {
            let deal = if phase.hand().is_some() { t::DEAL_AGAIN } else { t::DEAL };
            let main = match (seat.waiting, relief(ctx, table.id())) {
                (Some(pays), _) => {
                    main_button(t::CHANGE_MACHINE, act(ctx, table, Action::Choose(pays)))
                }
                (None, Some((_, way_out))) => way_out,
                (None, None) => main_button(deal, act(ctx, table, Action::Deal)),
            };
            felt::controls(wager(ctx, table), Some(coach), main)
        }
    }
}

/// A pot, and what a right guess makes of it.
pub fn doubling(pot: Chips) -> String {
    format!("{} → {}", numbers::whole(pot), numbers::whole(pot * 2))
}

fn wager(ctx: &Ctx, table: &Table) -> El {
    let (purse, stake) = (ctx.profile.purse(), table.stake(ctx.profile.purse()));
    let offer = |label: String, chosen: bool, action: Action| -> Choice {
        choice(label, chosen, act(ctx, table, action)).enabled(table.allows(action, purse).is_ok())
    };
    let bets = table.bets().map(|bet| offer(bet.to_string(), bet == stake.bet, Action::Bet(bet)));
    let hands = (table.hand_counts().len() > 1).then(|| {
        let label = |hands: u8| {
            if hands == 1 { t::ONE_HAND.into() } else { t::HANDS.with([&hands.to_string()]) }
        };
        let counts = table
            .hand_counts()
            .iter()
            .map(|&n| offer(label(n), n == stake.hands, Action::Hands(n)));
        select(t::NUMBER_OF_HANDS, counts.collect()).flag("disabled", table.phase().is_open())
    });
    div("wager").add(felt::bets(bets.into())).add(hands).add(prizes::next_in_reach(ctx))
}

fn guesses(ctx: &Ctx, table: &Table, run: &Run) -> El {
    let guess = |guess: Guess, key| {
        let odds = wrap("small", numbers::percent(run.odds().win(guess), 0));
        let button = button(t::guess(guess), act(ctx, table, Action::Guess(guess)));
        button.class("primary").add(" ").add(odds).hotkey(key).guarded()
    };
    div("guesses")
        .key("guesses")
        .add(guess(Guess::High, "ArrowUp"))
        .add(guess(Guess::Low, "ArrowDown"))
}

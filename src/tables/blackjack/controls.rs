//! The bets and buttons of Blackjack, by phase.

use tefuda_engine::TableId;
use tefuda_engine::blackjack::{Action, Phase, Play, Rules, Table};

use super::{Counsel, act, allows};
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div};
use crate::tables::{prizes, relief};
use crate::text::{blackjack as t, coach, poker};
use crate::widgets::controls::{Hotkey, button, choice};
use crate::widgets::felt::{self, main_button};

pub fn controls(ctx: &Ctx, counsel: Option<&Counsel>) -> El {
    let table = ctx.profile.blackjack();
    let play = |play: Play, key| {
        let warns = counsel.is_some_and(|counsel| counsel.warns_of(play));
        let action = if warns { Action::Consider(play) } else { Action::Play(play) };
        button(t::play(play), act(ctx, action))
            .class("play")
            .class_if(counsel.is_some_and(|counsel| counsel.advises(play)), "advised")
            .flag("disabled", !allows(ctx, action))
            .hotkey(key)
            .guarded()
    };
    let (first, second) = match table.phase() {
        Phase::Insuring => (Play::Insure, Play::Decline),
        Phase::Playing => (Play::Hit, Play::Stand),
        Phase::Betting | Phase::Done => return between_rounds(ctx, table),
    };
    let more = (table.phase() == Phase::Playing && table.rules() != Rules::Simple).then(|| {
        div("actions more-plays")
            .add(play(Play::Double, "Digit3"))
            .add(play(Play::Split, "Digit4"))
            .add(table.rules().house().surrender.then(|| play(Play::Surrender, "Digit5")))
    });
    // A decision has no main button, so Space, pressed once too often, costs nothing.
    let actions = div("actions")
        .add(button(poker::HINT, act(ctx, Action::SeeHint)).hotkey("KeyH"))
        .add(play(first, "Digit1").class("primary"))
        .add(play(second, "Digit2").class("primary"));
    div("controls").add(more.is_none().then(|| wager(ctx, table))).add(actions).add(more)
}

fn between_rounds(ctx: &Ctx, table: &Table) -> El {
    let deal = if table.phase() == Phase::Done { poker::DEAL_AGAIN } else { poker::DEAL };
    let main = match relief(ctx, TableId::Blackjack) {
        Some((_, way_out)) => way_out,
        None => main_button(deal, act(ctx, Action::Deal)),
    };
    let coach = button(coach::COACH, ctx.ask(Request::Sheet(!ctx.sheet_open)));
    let coach = coach.class("narrow-only").key_code("KeyH").guarded();
    // With as many children as at a decision, the last button keeps its place, and its focus.
    felt::controls(wager(ctx, table), Some(coach), main).add(None::<El>)
}

fn wager(ctx: &Ctx, table: &Table) -> El {
    let offer = |bet| {
        let action = Action::SetBet(bet);
        choice(bet.to_string(), bet == table.bet(), act(ctx, action)).enabled(allows(ctx, action))
    };
    div("wager").add(felt::bets(Table::BETS.map(offer).into())).add(prizes::next_in_reach(ctx))
}

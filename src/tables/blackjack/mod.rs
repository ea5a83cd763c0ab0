//! The view of Blackjack.

mod cards;
mod coach;
mod controls;
mod effects;
mod rules;
mod status;

pub use effects::{cues, sheet_after};
pub use rules::rules;

use tefuda_engine::blackjack::{Action, Phase, Table};
use yew::{Callback, Html};

use crate::ctx::Ctx;
use crate::markup::el;
use crate::widgets::controls::announce;
use crate::widgets::felt::room;
use coach::Counsel;

pub fn view(ctx: &Ctx) -> Html {
    let table = ctx.profile.blackjack();
    let phase = match table.phase() {
        Phase::Betting => "betting",
        Phase::Insuring => "insuring",
        Phase::Playing => "playing",
        Phase::Done => "done",
    };
    let (hands, counsel) = (table.hands(), Counsel::at(ctx));
    let (status, spoken) = status::status(ctx, &hands, counsel.as_ref());
    let pace = cards::Pace::after(last(ctx), table);
    let felt = el("section", "felt split blackjack")
        .attr("data-phase", phase)
        .attr("style", format!("--last:{}", pace.last))
        .add(rules::bar(ctx))
        .add(cards::dealer(table, pace).add(rules::print(table.rules().house())))
        .add(status)
        .add(cards::player(table, &hands))
        .add(controls::controls(ctx, counsel.as_ref()))
        .add(effects::celebrate(ctx))
        .add(announce(spoken));
    room(felt, coach::panel(ctx, counsel.as_ref()), ctx.sheet_open).into()
}

fn act(ctx: &Ctx, action: Action) -> Callback<()> {
    ctx.act(tefuda_engine::Action::Blackjack(action))
}

fn allows(ctx: &Ctx, action: Action) -> bool {
    ctx.profile.blackjack().allows(action, ctx.profile.purse())
}

/// The action that led here, if it was played at this table.
fn last(ctx: &Ctx) -> Option<Action> {
    match ctx.last {
        Some(tefuda_engine::Action::Blackjack(action)) => Some(action),
        _ => None,
    }
}

/// The number of the round on the table: what belongs to another round comes in anew.
fn round(table: &Table) -> u64 {
    table.lifetime().rounds.wrapping_add(table.is_open().into())
}

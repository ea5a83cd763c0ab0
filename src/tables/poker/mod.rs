//! The view of a poker table, for Double-Up Poker and every machine.

mod controls;
mod effects;
mod extra_hands;
mod machine_bar;
mod rules;
mod run;
mod status;

pub use effects::{cues, sheet_after};
pub use rules::rules;

use tefuda_engine::draw::{Action, Phase, Table};
use tefuda_engine::poker::{Hand, Hold, Pay};
use yew::Callback;

use super::seat::Seat;
use crate::ctx::{Ctx, Request};
use crate::markup::{El, el};
use crate::study::coach;
use crate::text::{games, numbers, poker as t};
use crate::widgets::controls::announce;
use crate::widgets::felt::room;
use crate::widgets::hand::{HandView, face_down};
use crate::widgets::pay_table::{Row, pay_table};

pub fn view(ctx: &Ctx, seat: &Seat) -> El {
    let (table, game) = (seat.table, seat.table.game());
    let phase = match table.phase() {
        Phase::Betting => "betting",
        Phase::Dealing { .. } => "dealing",
        Phase::Done { .. } => "done",
        Phase::Doubling { .. } => "doubling",
    };
    let felt = el("section", "felt split")
        .attr("data-phase", phase)
        .attr("data-pot", table.phase().pot().to_string());
    let felt = match game.has_double_up() {
        true => felt.add(el("h1", "sr").add(games::name(game))),
        false => felt.add(machine_bar::machine_bar(ctx, seat)),
    };
    // Both arms add four children, so that what follows keeps its place, and its focus.
    let (felt, spoken) = match table.phase() {
        Phase::Doubling { run, .. } => run::lay_out(ctx, felt.class("run"), table, run),
        _ => {
            let (status, spoken) = status::status(ctx, seat);
            let count = extra_hands::count(table, ctx.profile.purse());
            let felt =
                felt.class_if(count > 1, "multi").class_if(count >= extra_hands::MANY, "crowd");
            let extra = extra_hands::extra_hands(table, count);
            (felt.add(pays(ctx, table)).add(status).add(extra).add(hand(ctx, table)), spoken)
        }
    };
    let felt = felt
        .add(controls::controls(ctx, seat))
        .add(effects::celebrate(ctx, table))
        .add(announce(spoken));
    room(felt, coach::panel(ctx, table), ctx.sheet_open).class(suspense(ctx, table))
}

/// Plays `action` at `table`.
pub fn act(ctx: &Ctx, table: &Table, action: Action) -> Callback<()> {
    ctx.act(tefuda_engine::Action::at(table, action))
}

/// The poker action that has just been played on this page, if any.
fn last_action(ctx: &Ctx) -> Option<Action> {
    match ctx.last {
        Some(tefuda_engine::Action::DoubleUp(action) | tefuda_engine::Action::Machines(action)) => {
            Some(action)
        }
        _ => None,
    }
}

/// While cards turn that decide which buttons come next, a class that holds those back. Two take
/// turns, so that each guess starts the wait again.
fn suspense(ctx: &Ctx, table: &Table) -> &'static str {
    match (last_action(ctx), table.phase()) {
        (Some(Action::Draw), Phase::Done { .. }) if table.game().has_double_up() => "turning",
        (Some(Action::Guess(_)), Phase::Doubling { run, .. }) => {
            ["turning", "turning-again"][run.turns().len() % 2]
        }
        _ => "",
    }
}

/// Makes the hold that it is given at `table`.
pub fn holder(ctx: &Ctx, table: &Table) -> Callback<Hold> {
    let at = if table.game().has_double_up() {
        tefuda_engine::Action::DoubleUp
    } else {
        tefuda_engine::Action::Machines
    };
    ctx.send.reform(move |hold| Request::Act(at(Action::Hold(hold))))
}

/// The hands in view: the deal, or every final hand.
fn hands(table: &Table) -> &[Hand] {
    match table.phase() {
        Phase::Betting => &[],
        Phase::Dealing { hand, .. } | Phase::Doubling { hand, .. } => std::slice::from_ref(hand),
        Phase::Done { hands, .. } => hands,
    }
}

fn pays(ctx: &Ctx, table: &Table) -> El {
    let (pays, purse) = (table.pays(), ctx.profile.purse());
    // A finished hand stays lit at what it paid, until the player picks another bet.
    let (bet, hands) = match (table.phase().play(), table.stake(purse).bet) {
        (Some(play), _) if table.is_stake_lowered(purse) => (play.bet, hands(table)),
        (Some(play), next) if next != play.bet => (next, &[][..]),
        (_, bet) => (bet, hands(table)),
    };
    let made: Vec<Option<usize>> = hands.iter().map(|&hand| pays.line_for(hand)).collect();
    let rows =
        table.game().lines().iter().zip(pays.pays()).enumerate().map(|(index, (&line, &pay))| {
            let times = made.iter().filter(|&&made| made == Some(index) && pay > Pay::ZERO).count();
            let tally = (times > 0 && hands.len() > 1).then_some(times);
            Row { line, figure: numbers::whole(pay.on(bet)), lit: times > 0, tally }
        });
    pay_table(t::PAY_TABLE, table.game(), rows.collect())
}

fn hand(ctx: &Ctx, table: &Table) -> El {
    let (game, pays) = (table.game(), table.pays());
    let view = |hand, hold| HandView::new(game, hand, hold, table.deals());
    match (table.phase(), table.phase().hand()) {
        (Phase::Dealing { hold, .. }, Some(hand)) => {
            let advised = coach::advised_hold(ctx, table).unwrap_or_default();
            HandView { advised, on_hold: Some(holder(ctx, table)), ..view(hand, *hold) }.view()
        }
        (Phase::Done { play, .. }, Some(hand)) => {
            let winners = (pays.pay_for(hand) > Pay::ZERO)
                .then(|| game.cards_making(hand, pays.name_for(hand)));
            HandView { drawn: play.hold.others(), winners, ..view(hand, play.hold) }.view()
        }
        _ => face_down(),
    }
}

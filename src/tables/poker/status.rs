//! The hand's name, and the line under it.

use tefuda_engine::draw::{Action, Outcome, Phase, Table};
use tefuda_engine::poker::{Category, Hand, Pay, PayTable, Shortfall};

use super::{Seat, last_action};
use crate::ctx::{Ctx, Dialog, Request};
use crate::markup::{El, wrap};
use crate::study::coach;
use crate::tables::relief;
use crate::text::{games, names, numbers, poker as t, sentences};
use crate::widgets::controls::text_button;
use crate::widgets::felt;

/// The status, and the same for a screen reader, with the cards.
pub fn status(ctx: &Ctx, seat: &Seat) -> (El, String) {
    let (table, pays) = (seat.table, seat.table.pays());
    let name = |hand| names::line(table.game(), pays.name_for(hand));
    let (title, line) = match table.phase() {
        Phase::Dealing { hand, .. } => {
            let unpaid =
                shortfall(pays, *hand).filter(|_| table.game().category(*hand) != Category::NoPair);
            let line = match seat.waiting {
                Some(next) => t::FINISH_FIRST.with([games::name(next.game())]),
                None => unpaid.map_or(t::CHOOSE_HOLDS.into(), |why| {
                    sentences(&[&why, t::CHOOSE_HOLDS_SHORT.get()])
                }),
            };
            (name(*hand), line)
        }
        Phase::Done { hands, outcome, play, .. } if hands.len() > 1 => {
            let winners = hands.iter().filter(|&&hand| pays.pay_for(hand) > Pay::ZERO).count();
            let title = if winners > 0 {
                t::WON_TITLE.with([&numbers::whole(outcome.chips())])
            } else {
                t::NO_WIN.into()
            };
            let staked = numbers::whole(play.bet * hands.len() as u64);
            (
                title,
                t::HANDS_WON.with([
                    &numbers::count(winners),
                    &numbers::count(hands.len()),
                    &staked,
                ]),
            )
        }
        Phase::Done { hands, outcome, .. } => {
            let chips = numbers::whole(outcome.chips());
            let line = match outcome {
                Outcome::Lost => shortfall(pays, hands[0]).unwrap_or_else(|| t::ROUNDS_DOWN.into()),
                Outcome::Pot(_) if ctx.profile.settings().has_doubled => t::WON_POT.with([&chips]),
                Outcome::Pot(_) => t::WON_FIRST_POT.with([&chips]),
                Outcome::Paid(_) if table.game().has_double_up() => t::COLLECTED.with([&chips]),
                Outcome::Paid(_) => t::WON.with([&chips]),
            };
            (name(hands[0]), line)
        }
        _ => (t::WELCOME.into(), t::CHOOSE_BET.into()),
    };
    let (betting, settled) = (table.phase().hand().is_none(), table.phase().play().is_some());
    let next = next_stake(ctx, table);
    let line = sentences(&[if betting && !next.is_empty() { "" } else { &line }, &next]);
    let advice = coach::brief(ctx, table);
    let cards =
        table.phase().hand().map(|hand| t::SENTENCE.with([&names::hand(hand)])).unwrap_or_default();
    let spoken = sentences(&[
        &cards,
        &t::SENTENCE.with([&title]),
        &line,
        advice.as_deref().unwrap_or_default(),
    ]);
    let spoken = match (last_action(ctx), table.phase()) {
        (Some(Action::Hold(_)), Phase::Dealing { hand, hold, .. }) => names::holding(*hand, *hold),
        _ => spoken,
    };

    let help =
        betting.then(|| text_button(t::HOW_TO_PLAY, ctx.ask(Request::Show(Some(Dialog::Rules)))));
    let status = felt::status(title, wrap("p", line).add(help))
        .add(advice.map(|advice| wrap("p", advice).class("coach-line narrow-only")))
        .key(&format!("{} {settled}", table.deals()))
        .class_if(!betting, "reveals")
        .class_if(table.phase().pot() + table.phase().paid() > 0, "won");
    (status, spoken)
}

/// What the player should know of the next deal's stake: that they cannot cover one, that it is
/// lowered, or what many hands come to.
pub fn next_stake(ctx: &Ctx, table: &Table) -> String {
    let (purse, stake) = (ctx.profile.purse(), table.stake(ctx.profile.purse()));
    let (total, is_new) = (
        numbers::whole(stake.total()),
        table.phase().play().is_none_or(|play| play.bet != stake.bet),
    );
    match relief(ctx, table.id()) {
        Some((broke, _)) => broke,
        None if table.is_stake_lowered(purse) => t::LOWERED.with([&total]),
        None if stake.hands > 1 && is_new && !table.phase().is_open() => {
            t::DEAL_COSTS.with([&total])
        }
        None => String::new(),
    }
}

/// Why `hand` pays nothing.
fn shortfall(pays: &PayTable, hand: Hand) -> Option<String> {
    Some(match pays.shortfall(hand)? {
        Shortfall::PairBelow(rank) => t::PAIR_BELOW.with([&names::plural_in_sentence(rank)]),
        Shortfall::Below(line) => t::PAYS_FROM.with([&names::line(pays.game(), line)]),
        Shortfall::Unpaid => t::UNPAID.into(),
    })
}

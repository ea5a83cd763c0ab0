//! Where the round stands or how it ended, in words.

use tefuda_engine::blackjack::{Outcome, Phase, ShownHand, Table, Total};
use tefuda_engine::{Rank, TableId};

use super::{Counsel, cards, round};
use crate::ctx::{Ctx, Dialog, Request};
use crate::markup::{El, wrap};
use crate::tables::relief;
use crate::text::{blackjack as t, names, numbers, poker, sentences};
use crate::widgets::controls::text_button;
use crate::widgets::felt;

/// The status, and the same for a screen reader, with the cards.
pub fn status(ctx: &Ctx, hands: &[ShownHand], counsel: Option<&Counsel>) -> (El, String) {
    let table = ctx.profile.blackjack();
    let broke = relief(ctx, TableId::Blackjack).map(|relief| relief.0).unwrap_or_default();
    let dealer = match table.dealer() {
        [up] if up.rank() == Some(Rank::ACE) => Rank::ACE.label().into(),
        shown => Total::of(shown).points().to_string(),
    };
    let (title, line) = match (table.net(), hands.iter().position(|hand| hand.active)) {
        (Some(net), _) => result(table, hands, net, &dealer),
        _ if table.phase() == Phase::Insuring => (t::INSURANCE.into(), t::ABOUT_INSURANCE.into()),
        (None, Some(place)) => {
            let turn = match hands.len() {
                1 => t::HIT_OR_STAND.into(),
                all => t::HAND_OF.with([&numbers::count(place + 1), &numbers::count(all)]),
            };
            let title = t::AGAINST.with([&t::total(hands[place].total), &dealer]);
            (title, sentences(&[&insurance(table), &turn]))
        }
        _ if broke.is_empty() => (poker::WELCOME.into(), poker::CHOOSE_BET.into()),
        _ => (poker::WELCOME.into(), String::new()),
    };
    let line = sentences(&[&line, &broke]);
    let advice = counsel.and_then(Counsel::brief);
    let headline = poker::SENTENCE.with([title.trim_end_matches(['!', '?', '！', '？'])]);
    let spoken = sentences(&[
        &read_cards(table, hands),
        &headline,
        &line,
        advice.as_deref().unwrap_or_default(),
    ]);

    let help = hands
        .is_empty()
        .then(|| text_button(poker::HOW_TO_PLAY, ctx.ask(Request::Show(Some(Dialog::Rules)))));
    let dealt: usize = hands.iter().map(|hand| hand.cards.len()).sum();
    let status = felt::status(title, wrap("p", line).add(help))
        .add(advice.map(|advice| wrap("p", advice).class("coach-line narrow-only")))
        .key(&format!("{} {dealt} {}", round(table), table.is_open()))
        .class_if(!hands.is_empty(), "reveals")
        .class_if(table.net() > Some(0), "won");
    (status, spoken)
}

fn result(table: &Table, hands: &[ShownHand], net: i64, dealer: &str) -> (String, String) {
    let (title, how) = match hands {
        [ShownHand { result: Some((outcome, _)), total, .. }] => {
            let mine = total.points().to_string();
            let how = match outcome {
                Outcome::Bust => t::OVER.with([&mine]),
                Outcome::DealerBust => t::OVER.with([dealer]),
                Outcome::Natural | Outcome::DealerNatural | Outcome::Surrendered => String::new(),
                _ => poker::SENTENCE.with([&t::AGAINST.with([&mine, dealer])]),
            };
            (t::outcome(*outcome).0, how)
        }
        _ => {
            let ended = |sign| {
                let results = hands.iter().filter_map(|hand| hand.result);
                numbers::count(results.filter(|result| result.1.signum() == sign).count())
            };
            let title = [t::LOSS, t::PUSH, t::WIN][(net.signum() + 1) as usize];
            (title, t::HANDS_ENDED.with([&ended(1), &ended(0), &ended(-1)]))
        }
    };
    let chips = numbers::whole(net.unsigned_abs());
    let gain = match net {
        1.. => poker::WON.with([&chips]),
        0 => t::EVEN.into(),
        _ => t::LOST.with([&chips]),
    };
    (title.into(), sentences(&[&how, &insurance(table), &gain]))
}

fn insurance(table: &Table) -> String {
    let Some(net) = table.insurance() else { return String::new() };
    let text = if net > 0 { t::INSURANCE_WON } else { t::INSURANCE_LOST };
    text.with([&numbers::whole(net.unsigned_abs())])
}

fn read_cards(table: &Table, hands: &[ShownHand]) -> String {
    let read = |name: &str, cards| {
        t::HOLDS.with([name, &names::cards(cards), &t::total(Total::of(cards))])
    };
    let mut text = String::new();
    for (place, hand) in hands.iter().enumerate() {
        let name = if hands.len() > 1 { cards::hand_name(place) } else { t::YOU.into() };
        text = sentences(&[&text, &read(&name, &hand.cards)]);
    }
    match table.dealer() {
        [] => text,
        shown => sentences(&[&text, &read(t::DEALER.get(), shown)]),
    }
}

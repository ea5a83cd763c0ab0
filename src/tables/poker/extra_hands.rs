//! The hands of multi-hand play besides the first, as small cards.

use tefuda_engine::draw::{Phase, Table};
use tefuda_engine::poker::{Hand, Hold, Pay};

use crate::markup::{El, span, wrap};
use crate::text::{names, numbers, poker as t};
use crate::widgets::card::{mini, picture};
use crate::widgets::controls::scroller;

/// From this many hands on they scroll on a phone, so the winners come first.
const MANY: u8 = 50;

/// `next` is the number of hands of the open deal, or else of the next one.
pub fn extra_hands(table: &Table, next: u8) -> Option<El> {
    let (count, hands): (u8, Vec<El>) = match table.phase() {
        Phase::Done { hands, play, .. } => {
            let mut paid: Vec<(Pay, Hand)> = Vec::new();
            for &hand in &hands[1..] {
                let pay = table.pays().pay_for(hand);
                let sorted = hands.len() >= MANY.into();
                let at =
                    if sorted { paid.partition_point(|other| other.0 >= pay) } else { paid.len() };
                paid.insert(at, (pay, hand));
            }
            (
                hands.len() as u8,
                paid.into_iter().map(|(pay, hand)| drawn(table, hand, pay.on(play.bet))).collect(),
            )
        }
        Phase::Dealing { hand, hold, .. } => {
            (next, (1..next).map(|_| waiting(table, Some(*hand), *hold)).collect())
        }
        _ => (next, (1..next).map(|_| waiting(table, None, Hold::NONE)).collect()),
    };
    let all = scroller(t::OTHER_HANDS).class("extra-hands").class_if(count >= MANY, "many");
    (count > 1).then(|| all.attr("data-hands", count.to_string()).all(hands))
}

fn waiting(table: &Table, hand: Option<Hand>, hold: Hold) -> El {
    let place =
        |place: usize| match hand.filter(|_| hold.keeps(place)).map(|hand| hand.cards()[place]) {
            Some(card) => mini(card, table.game().is_wild(card)),
            None => span("mini down"),
        };
    span("extra").decorative().all((0..5).map(place))
}

fn drawn(table: &Table, hand: Hand, won: u64) -> El {
    let (game, line) = (table.game(), table.pays().name_for(hand));
    let said =
        [names::hand(hand), names::line(game, line), numbers::whole(won)].join(names::COMMA.get());
    let prize = (won > 0)
        .then(|| wrap("b", span("").add(names::short_line(game, line))).add(numbers::whole(won)));
    let cards = hand.cards().map(|card| mini(card, game.is_wild(card)));
    picture(said)
        .class(if won > 0 { "extra wins" } else { "extra loses" })
        .attr("data-hand", hand.to_string())
        .all(cards)
        .add(prize)
}

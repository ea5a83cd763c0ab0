//! The hands of multi-hand play besides the first, as small cards.

use tefuda_engine::Purse;
use tefuda_engine::draw::{Phase, Table};
use tefuda_engine::poker::{Hand, Hold, Pay};

use crate::markup::{El, div, span, wrap};
use crate::text::{names, numbers, poker as t};
use crate::widgets::card::{mini, picture};
use crate::widgets::controls::scroller;

/// From this many hands on they scroll on a phone, so the winners come first.
pub const MANY: usize = 50;
/// Drawn hands appear this many at a time, so that no one frame has to lay out and paint them all.
const WAVE: usize = 20;

/// The number of hands in view: those just drawn, or those of the open or the next deal.
pub fn count(table: &Table, purse: Purse) -> usize {
    match table.phase() {
        Phase::Done { hands, .. } => hands.len(),
        _ => table.stake(purse).hands.into(),
    }
}

pub fn extra_hands(table: &Table, count: usize) -> Option<El> {
    let hands: Vec<El> = match table.phase() {
        Phase::Done { hands, play, .. } => {
            let mut paid: Vec<(Pay, Hand)> = Vec::new();
            for &hand in &hands[1..] {
                let pay = table.pays().pay_for(hand);
                paid.insert(
                    paid.partition_point(|other| count < MANY || other.0 >= pay),
                    (pay, hand),
                );
            }
            paid.into_iter().map(|(pay, hand)| drawn(table, hand, pay.on(play.bet))).collect()
        }
        Phase::Dealing { hand, hold, .. } => {
            (1..count).map(|_| waiting(table, Some(*hand), *hold)).collect()
        }
        _ => (1..count).map(|_| waiting(table, None, Hold::NONE)).collect(),
    };
    let all = scroller(t::OTHER_HANDS).class("extra-hands").class_if(count >= MANY, "many");
    let mut hands = hands.into_iter();
    let drawn = table.phase().play().is_some();
    let wave = |_| div("wave").class_if(drawn, "drawn").all(hands.by_ref().take(WAVE));
    (count > 1)
        .then(|| all.attr("data-hands", count.to_string()).all((1..count).step_by(WAVE).map(wave)))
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

//! The dealer's cards and the player's hands, with their totals.

use tefuda_engine::Card;
use tefuda_engine::blackjack::{Action, Play, Rules, ShownHand, Table, Total};

use super::round;
use crate::markup::{El, div, el, span, wrap};
use crate::text::{blackjack as t, numbers, poker, shell};
use crate::widgets::card::{Entrance, back, named_back, named_face};
use crate::widgets::controls::bar;

/// How long the dealer takes over a card, in the steps by which an [`Entrance`] waits.
const DRAW: usize = 5;

/// When cards come into view, in steps after the action.
#[derive(Clone, Copy)]
pub struct Pace {
    hole: usize,
    /// The last card of all, for which the result waits.
    pub last: usize,
}

impl Pace {
    pub fn after(action: Option<Action>, table: &Table) -> Pace {
        let hole = match action {
            Some(Action::Deal) => DRAW + 2,
            Some(Action::Play(Play::Hit | Play::Double | Play::Split)) => DRAW,
            _ => 0,
        };
        let draws = table.dealer().len().saturating_sub(2);
        Pace { hole, last: if table.is_open() { 0 } else { hole + draws * DRAW } }
    }
}

pub fn dealer(table: &Table, pace: Pace) -> El {
    let (shown, round) = (table.dealer(), round(table));
    let entrance = |place| match place {
        0 => Entrance::Deal(1),
        1 => Entrance::Flip(pace.hole),
        _ => Entrance::Deal(pace.hole + (place - 1) * DRAW),
    };
    let mut cards = faces(round, shown, &entrance);
    if table.is_open() {
        cards.push(named_back().class("hole").key(&round.to_string()));
    }
    let total = (!shown.is_empty()).then(|| {
        let total = Total::of(shown);
        tally(total, total.is_soft()).key(&format!("{round} {}", shown.len())).class("late")
    });
    let label = el("p", "spot-label").add(span("").add(t::DEALER)).add(total);
    let spot = spot(t::DEALER.into()).add(label).add(fan(cards));
    div("stage dealer").add(spot).add((table.rules() != Rules::Simple).then(|| shoe(table)))
}

pub fn player(table: &Table, hands: &[ShownHand]) -> El {
    let (round, split) = (round(table), hands.len() > 1);
    let hand = |(place, hand): (usize, &ShownHand)| {
        let entrance = |at| Entrance::Deal(if at == 1 { 2 } else { 0 });
        let result = hand.result.map(|(outcome, chips)| {
            let figure = (chips != 0).then(|| format!(" {}", numbers::signed(chips as f64, 0)));
            span("result late").class_if(chips > 0, "gain").add(t::outcome(outcome).1).add(figure)
        });
        let stake = hand.result.is_none().then(|| {
            span("stake").add(span("sr").add(shell::BET).add(" ")).add(numbers::whole(hand.stake))
        });
        let total = tally(hand.total, hand.result.is_none());
        spot(if split { hand_name(place) } else { poker::YOUR_CARDS.into() })
            .key(&place.to_string())
            .attr_if(split && hand.active, "aria-current", "true")
            .class_if(hand.doubled, "doubled")
            .class_if(hand.result.is_some_and(|result| result.1 > 0), "winner")
            .add(fan(faces(round, &hand.cards, &entrance)))
            .add(el("p", "spot-label").add(total).add(stake).add(result))
    };
    let spots = div("spots").attr("data-hands", hands.len().to_string());
    div("stage player").add(match hands {
        [] => spots.add(div("spot").add(fan(Vec::new())).add(el("p", "spot-label"))),
        _ => spots.all(hands.iter().enumerate().map(hand)),
    })
}

pub fn hand_name(place: usize) -> String {
    t::HAND.with([&numbers::count(place + 1)])
}

fn spot(name: String) -> El {
    div("spot").attr("role", "group").label(name)
}

/// A total, which says whether it is soft or hard where that `matters`.
fn tally(total: Total, matters: bool) -> El {
    let points = total.points().to_string();
    let text = if matters { t::total(total) } else { points.clone() };
    el("b", "total").attr("data-total", points).add(text)
}

fn faces(round: u64, cards: &[Card], entrance: &dyn Fn(usize) -> Entrance) -> Vec<El> {
    let face = |(place, &card): (usize, &Card)| {
        named_face(card, entrance(place)).key(&format!("{round} {place} {card}"))
    };
    cards.iter().enumerate().map(face).collect()
}

/// Cards side by side, which overlap as room runs out. With none, two backs mark the place.
fn fan(mut cards: Vec<El>) -> El {
    if cards.is_empty() {
        cards.extend([wrap("span", back()), wrap("span", back())]);
    }
    let placed = |(place, card): (usize, El)| card.attr("style", format!("--place:{place}"));
    div("fan")
        .attr("style", format!("--cards:{}", cards.len()))
        .all(cards.into_iter().enumerate().map(placed))
}

fn shoe(table: &Table) -> El {
    let left = table.shoe_left();
    let text = match table.net() {
        Some(_) if table.shuffles_next() => t::SHUFFLE_NEXT.into(),
        _ => t::SHOE.with([&numbers::count(left)]),
    };
    el("p", "shoe").add(text).add(bar(left as f64 / table.rules().shoe_size() as f64))
}

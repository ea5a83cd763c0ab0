//! Entering five cards by tapping them.

use tefuda_engine::poker::{Game, Hold};
use tefuda_engine::{Card, Rank, Suit};
use yew::Callback;

use crate::markup::{El, div, el, span};
use crate::text::{advisor as t, names};
use crate::widgets::card::{self, Entrance, mini};

fn without(cards: &[Card], place: usize) -> Vec<Card> {
    [&cards[..place], &cards[place + 1..]].concat()
}

/// The cards so far, each of which a tap takes back. Those of the `best` hold are raised.
pub fn chosen(game: &Game, cards: &[Card], best: Option<Hold>, set: &Callback<Vec<Card>>) -> El {
    let place = |place: usize| {
        let Some(&card) = cards.get(place) else { return span("place").add(span("empty-place")) };
        let (rest, held) = (without(cards, place), best.map(|best| best.keeps(place)));
        el("button", "place")
            .class(held.map_or("", |held| if held { "raised" } else { "idle" }))
            .label(t::TAKE_BACK.with([&names::card(card)]))
            .on_click(set.reform(move |()| rest.clone()))
            .add(card::face(card, game.is_wild(card), Entrance::None))
            .add((held == Some(true)).then(|| span("hold-tag").decorative().add("HOLD")))
    };
    div("chosen").all((0..5).map(place))
}

/// Every card of the deck. A tap adds one, takes it back, or after the fifth begins the next hand.
pub fn grid(game: &Game, cards: &[Card], set: &Callback<Vec<Card>>) -> El {
    // `copy` tells a deck's second joker from its first.
    let pick = |card: Card, copy: usize| {
        let place = (0..cards.len()).filter(|&place| cards[place] == card).nth(copy);
        let next = match place {
            _ if cards.len() >= 5 && place.is_none() => vec![card],
            Some(place) => without(cards, place),
            None => [cards, &[card]].concat(),
        };
        let button =
            el("button", "pick").attr("data-pick", card.to_string()).label(names::card(card));
        button
            .pressed(place.is_some())
            .on_click(set.reform(move |()| next.clone()))
            .add(mini(card, game.is_wild(card)).decorative())
    };
    let suit = |suit: Suit| {
        let joker = ((suit as u8) < game.jokers()).then(|| pick(Card::JOKER, suit as usize));
        div("picks").all(Rank::all().map(|rank| pick(Card::new(rank, suit), 0))).add(joker)
    };
    div("picker").attr("role", "group").label(t::TAP_CARDS).all(Suit::ALL.map(suit))
}

//! The deck as four suits by thirteen ranks, showing where each card is.

use tefuda_engine::{Board, Card, Place, Suit};

use super::card::{mini, picture};
use crate::markup::{El, div, el, span};
use crate::text::{Text, free_draw as t, names, numbers};

const PLACES: [(Place, &str, Text); 3] = [
    (Place::Stock, "in-stock", t::STOCK),
    (Place::Hand, "in-hand", t::HAND),
    (Place::Discarded, "discarded", t::DISCARDED),
];

pub fn board(board: &Board) -> El {
    let cell = |&(card, place): &(Card, Place)| {
        let (_, class, name) = PLACES[place as usize];
        let cell = picture(t::CARD_IN.with([&names::card(card), name.get()])).class(class);
        cell.attr("data-place", class).attr("data-shown", card.to_string()).add(mini(card, false))
    };
    let suit_row = |suit: Option<Suit>| {
        div("board-row").all(board.cards().iter().filter(|it| it.0.suit() == suit).map(cell))
    };
    let key = |(place, class, name): (Place, &'static str, Text)| {
        let swatch = span(class).decorative().add(span("mini"));
        el("li", "")
            .add(swatch)
            .add(t::COUNT_IN.with([name.get(), &numbers::count(board.count(place))]))
    };
    let rows = Suit::ALL.map(Some).into_iter().chain([None]).map(suit_row);
    div("board")
        .attr("role", "group")
        .label(t::DECK)
        .all(rows)
        .add(el("ul", "board-key").all(PLACES.map(key)))
}

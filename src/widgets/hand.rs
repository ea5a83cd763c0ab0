//! Five cards with their HOLD toggles.

use tefuda_engine::poker::{Game, Hand, Hold};
use yew::Callback;

use super::card::{self, Entrance};
use super::controls::Hotkey;
use crate::markup::{El, div, el, span};
use crate::text::{names, poker as t};

const KEYS: [&str; 5] = ["Digit1", "Digit2", "Digit3", "Digit4", "Digit5"];

/// Five cards, and what to show of them.
pub struct HandView {
    pub game: &'static Game,
    pub hand: Hand,
    pub hold: Hold,
    /// The deal's number: a card of another deal comes in anew.
    pub deal: u32,
    /// The places whose cards were drawn, not dealt.
    pub drawn: Hold,
    /// The cards to light, once the hand has won.
    pub winners: Option<Hold>,
    /// The cards that the coach would hold.
    pub advised: Hold,
    /// Takes the new hold; `None` once the holds are settled.
    pub on_hold: Option<Callback<Hold>>,
}

impl HandView {
    /// A hand just dealt, whose holds are settled until `on_hold` is set.
    pub fn new(game: &'static Game, hand: Hand, hold: Hold, deal: u32) -> HandView {
        let (drawn, advised) = (Hold::NONE, Hold::NONE);
        HandView { game, hand, hold, deal, drawn, winners: None, advised, on_hold: None }
    }

    pub fn view(&self) -> El {
        let hand = div("hand").class_if(self.on_hold.is_none(), "settled");
        stage(
            hand.attr("role", "group")
                .label(t::YOUR_CARDS)
                .all((0..5).map(|place| self.place(place))),
        )
    }

    fn place(&self, place: usize) -> El {
        let (card, held, drawn) =
            (self.hand.cards()[place], self.hold.keeps(place), self.drawn.keeps(place));
        let wild = self.game.is_wild(card);
        let entrance = match drawn {
            true => Entrance::Flip((0..place).filter(|&other| self.drawn.keeps(other)).count()),
            false => Entrance::Deal(place),
        };
        let face = card::face(card, wild, entrance).key(&format!("{} {card} {drawn}", self.deal));
        let name =
            if wild { names::WILD_CARD.with([&names::card(card)]) } else { names::card(card) };
        let tag = span("hold-tag").class_if(self.advised.keeps(place), "advised").decorative();
        let wins = self.winners.map(|winners| winners.keeps(place));
        let button = el("button", "place")
            .class_if(wins.unwrap_or(held && self.on_hold.is_some()), "raised")
            .class(wins.map_or("", |wins| if wins { "winner" } else { "idle" }))
            .attr("data-card", card.to_string())
            .pressed(held)
            .label(name)
            .add(face)
            .add(tag.add(if held { "HOLD" } else { &KEYS[place][5..] }));
        match &self.on_hold {
            Some(on_hold) => {
                let toggled = self.hold.toggled(place);
                button.key_code(KEYS[place]).on_click(on_hold.reform(move |()| toggled))
            }
            // Not `disabled`, which would drop the focus.
            None => button.attr("aria-disabled", "true"),
        }
    }
}

/// Five backs, before the first deal.
pub fn face_down() -> El {
    let place = |_| span("place").add(card::back()).add(span("hold-tag"));
    stage(div("hand settled").all((0..5).map(place)))
}

fn stage(hand: El) -> El {
    div("stage of-hand").add(hand)
}

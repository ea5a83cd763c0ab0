//! Card faces and backs. The suits, courts and joker that they use are in `static/art.svg`.

use tefuda_engine::poker::{Game, Hand, Hold};
use tefuda_engine::{Card, Rank, Suit};

use crate::markup::{El, el, span};
use crate::text::names;

/// Where the pips of the two to the ten stand, as column and row: `c` for the centre or `b` for both
/// sides, and twelfths of the way down.
const PIPS: [&[(char, u8)]; 9] = [
    &[('c', 0), ('c', 12)],
    &[('c', 0), ('c', 6), ('c', 12)],
    &[('b', 0), ('b', 12)],
    &[('b', 0), ('c', 6), ('b', 12)],
    &[('b', 0), ('b', 6), ('b', 12)],
    &[('b', 0), ('c', 3), ('b', 6), ('b', 12)],
    &[('b', 0), ('c', 3), ('b', 6), ('c', 9), ('b', 12)],
    &[('b', 0), ('b', 4), ('c', 6), ('b', 8), ('b', 12)],
    &[('b', 0), ('c', 2), ('b', 4), ('b', 8), ('c', 10), ('b', 12)],
];
const HALF_TURN: &str = "rotate(180 50 70)";

/// How a card comes into view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    None,
    /// It turns over where it lies, after this many others.
    Flip(usize),
    /// It slides in from the dealer and turns over, after this many others.
    Deal(usize),
}

/// A face-up card, which fills the width that it is given. Its parent names it.
pub fn face(card: Card, wild: bool, entrance: Entrance) -> El {
    let (class, order) = match entrance {
        Entrance::None => ("", 0),
        Entrance::Flip(order) => ("flips", order),
        Entrance::Deal(order) => ("slides", order),
    };
    let svg = el("svg", "card-face").class(suit_class(card)).attr("viewBox", "0 0 100 140");
    let art = match card.rank().zip(card.suit()) {
        Some((rank, suit)) => svg.add(full(rank, suit)).add(compact(rank, suit)),
        None => svg
            .add(letters("JOKER", 50, 25, 21).attr("textLength", "74"))
            .add(shape("#jester".into())),
    };
    let mark = wild.then(|| span("wild-mark").add(names::WILD)).filter(|_| !card.is_joker());
    let turn =
        span("card-turn").add(art).add(mark).add((entrance != Entrance::None).then(back_side));
    span("card").class(class).attr("style", format!("--order:{order}")).decorative().add(turn)
}

/// A face-up card that stands alone, and so names itself.
pub fn named_face(card: Card, entrance: Entrance) -> El {
    picture(names::card(card)).attr("data-shown", card.to_string()).add(face(card, false, entrance))
}

/// A face-down card, which fills the width that it is given.
pub fn back() -> El {
    span("card").decorative().add(back_side())
}

pub fn named_back() -> El {
    picture(names::FACE_DOWN.into()).add(back())
}

/// A small card, to stand in a line of text.
pub fn mini(card: Card, wild: bool) -> El {
    let rank = card.rank().map_or("JK", Rank::label);
    span("mini").class(suit_class(card)).class_if(wild, "wild").add(rank)
}

/// A named row of small cards. With a game, its wild cards are marked.
pub fn minis(cards: &[Card], game: Option<&Game>) -> El {
    let small = |&card: &Card| mini(card, game.is_some_and(|game| game.is_wild(card)));
    picture(names::cards(cards)).class("minis").all(cards.iter().map(small))
}

/// A deal as small cards: those that `hold` keeps, then the others crossed out.
pub fn played(game: &Game, hand: Hand, hold: Hold) -> El {
    let cards = hand.held(hold).chain(hand.held(hold.others())).enumerate();
    let small = |(at, card)| mini(card, game.is_wild(card)).class_if(at >= hold.count(), "thrown");
    picture(names::DEALT_AND_HELD.with([&names::hand(hand), &names::held(hand, hold)]))
        .class("minis")
        .all(cards.map(small))
}

/// Something drawn, which a screen reader reads as `name`.
pub fn picture(name: String) -> El {
    span("").attr("role", "img").label(name)
}

pub fn suit_class(card: Card) -> &'static str {
    card.suit().map_or("suit-joker", |suit| ["suit-s", "suit-h", "suit-d", "suit-c"][suit as usize])
}

fn back_side() -> El {
    let emblem = el("svg", "").attr("viewBox", "-10 -10 20 20").add(shape("#pip-s".into()));
    span("card-back").add(emblem)
}

fn full(rank: Rank, suit: Suit) -> El {
    let corner = || el("g", "").add(index(rank, 11, 21, 20, "17")).add(pip(suit, 11, 32, "0.62"));
    let figure = || el("g", "").add(court(rank)).add(pip(suit, 28, 41, "0.42"));
    let middle = match PIPS.get(rank.index()) {
        Some(pips) => el("g", "").all(pips.iter().flat_map(|&(column, row)| {
            let columns: &[u8] = if column == 'c' { &[50] } else { &[32, 68] };
            let size = if row > 6 { "-0.88" } else { "0.88" };
            columns.iter().map(move |&x| pip(suit, x, 28 + row * 7, size))
        })),
        None if rank == Rank::ACE => pip(suit, 50, 70, "2.7"),
        None => {
            let frame = el("path", "frame").attr("d", "M22 11h56v118H22z");
            el("g", "").add(frame).add(figure()).add(figure().attr("transform", HALF_TURN))
        }
    };
    el("g", "full").add(corner()).add(corner().attr("transform", HALF_TURN)).add(middle)
}

/// For a narrow card: a large index, and one large pip or the court's head.
fn compact(rank: Rank, suit: Suit) -> El {
    let group =
        el("g", "compact").add(index(rank, if rank == Rank::TEN { 28 } else { 24 }, 42, 48, "46"));
    if PIPS.get(rank.index()).is_some() || rank == Rank::ACE {
        return group.add(pip(suit, 58, 97, "3"));
    }
    let head = court(rank).attr("transform", "translate(-26 27) scale(1.56)");
    group.add(head).add(pip(suit, 75, 26, "1.7"))
}

fn index(rank: Rank, x: u8, y: u8, size: u8, ten_width: &'static str) -> El {
    letters(rank.label(), x, y, size)
        .attr_if(rank == Rank::TEN, "textLength", ten_width)
        .attr("lengthAdjust", "spacingAndGlyphs")
}

fn letters(text: &'static str, x: u8, y: u8, size: u8) -> El {
    let place = format!("translate({x} {y})");
    el("text", "").attr("transform", place).attr("font-size", size.to_string()).add(text)
}

fn court(rank: Rank) -> El {
    shape(format!("#court-{}", rank.letter()))
}

fn pip(suit: Suit, x: u8, y: u8, size: &str) -> El {
    shape(format!("#pip-{}", suit.letter()))
        .attr("transform", format!("translate({x} {y}) scale({size})"))
}

fn shape(id: String) -> El {
    el("use", "").attr("href", id)
}

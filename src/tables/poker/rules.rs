//! The rules of a poker game, with an example of each paying hand.

use tefuda_engine::poker::{Game, PayTable};

use crate::markup::{El, div, el, span, wrap};
use crate::tables::prose;
use crate::text::{games, names, rules as t, sentences};
use crate::widgets::card::minis;
use crate::widgets::controls::note;

pub fn rules(pays: &PayTable) -> El {
    let game: &'static Game = pays.game();
    let wilds = match game.jokers() {
        _ if game.deuces_wild() => t::DEUCES_WILD,
        0 => t::NO_WILDS,
        1 => t::ONE_JOKER,
        _ => t::TWO_JOKERS,
    };
    let example = |(index, (&line, pay)): (usize, (_, _))| {
        let cards = game.example(index).map(|hand| minis(&hand.cards(), Some(game)));
        wrap("li", span("").add(names::short_line(game, line)))
            .add(cards)
            .add(wrap("b", format!("×{pay}")))
    };
    let about = div("stack")
        .add(wrap("h3", games::name(game)))
        .add(wrap("p", games::about(game)))
        .add(el("ol", "").all(t::STEPS.map(|step| wrap("li", step))))
        .add(wrap("h3", t::WINNING_HANDS))
        .add(wrap("p", sentences(&[wilds.get(), t::STRAIGHTS.get()])))
        .add(
            el("ul", "examples").all(game.lines().iter().zip(pays.pays()).enumerate().map(example)),
        )
        .add(note(t::PAYS_NOTE));
    prose(about, if game.has_double_up() { &t::DOUBLE_UP } else { &t::MACHINE })
}

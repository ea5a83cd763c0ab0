//! The Advisor: the best hold for five cards that are dealt somewhere else.

mod high_low;
mod picker;

use tefuda_engine::poker::{Hand, PayTable};
use tefuda_engine::typed::{self, HandError};
use tefuda_engine::{Card, Rank};
use yew::prelude::*;

use super::advice::{Question, advice, hold_name};
use super::setup::{Setup, use_draft, with_pays};
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, wrap};
use crate::platform::browser;
use crate::text::{advisor as t, errors, games, holds, poker, shell};
use crate::widgets::controls::{announce, button, choice, field_error, note, select, text_input};

/// Cards as an address has them, `7s7dJk8s9s`; what is not cards stays as it was typed.
fn tidy_hand(text: &str) -> String {
    typed::cards(text).map_or_else(|_| text.to_owned(), |cards| joined(&cards, ""))
}

pub fn joined(cards: &[Card], gap: &str) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(gap)
}

#[component]
pub fn Advisor(ctx: &Ctx) -> Html {
    let setup = Setup::read(&ctx.route);
    let (draft, on_typed) = use_draft(ctx, "hand", tidy_hand);
    let (custom, on_pays) = use_draft(ctx, "pays", str::to_owned);
    // The ranks seen in Higher-or-Lower, and the address at which it began.
    let run = use_state(|| None::<(String, Vec<Rank>)>);

    let given = ctx.route.get("hand").unwrap_or_default();
    let cards = typed::cards(given);
    let text = draft.unwrap_or_else(|| {
        cards.as_ref().map_or_else(|_| given.to_owned(), |cards| joined(cards, " "))
    });
    let hand = typed::hand(given, setup.game);
    // A hand that is only not finished gets a quiet note, not an error at each keystroke.
    let unfinished =
        matches!(hand, Err(HandError::Count(..5))) || typed::ends_in_half_a_card(given);
    let fault = hand.as_ref().err().filter(|_| !given.is_empty()).map(errors::hand);
    let (hint, error) = if unfinished { (fault, None) } else { (None, fault) };
    let cards = cards.unwrap_or_default();

    let (route, game) = (ctx.route.clone(), setup.game);
    let set_cards = ctx.send.reform(move |cards: Vec<Card>| {
        Request::Rewrite((*route).clone().with("game", game.id()).with("hand", &joined(&cards, "")))
    });
    let here = ctx.route.to_string();
    let seen = run.as_ref().filter(|run| run.0 == here).map(|run| run.1.clone());
    let set_run = Callback::from(move |seen: Option<Vec<Rank>>| {
        run.set(seen.map(|seen| (here.clone(), seen)))
    });
    let typing = !text.is_empty() && browser::has_keyboard();
    let next_hand = Callback::from({
        let (set_cards, set_run) = (set_cards.clone(), set_run.clone());
        move |()| {
            set_run.emit(None);
            set_cards.emit(Vec::new());
            browser::focus(if typing { "#hand" } else { ".app > main" });
        }
    });

    let answer = hand
        .ok()
        .zip(setup.pays.clone().ok())
        .map(|(hand, pays)| (hand, ctx.solvers.get(&pays, setup.goal)));
    let best = answer.as_ref().map(|(hand, solver)| solver.holds(*hand).best().hold);
    let spoken = answer.as_ref().zip(best).map(|((hand, solver), best)| {
        holds::with_cards(&hold_name(solver, *hand, best), &hand.held(best).collect::<Vec<_>>())
    });
    let entry = div("entry stack")
        .add(tables(ctx, &setup, custom, on_pays))
        .add(
            text_input("hand", t::TYPE_CARDS, text, error.is_some(), on_typed)
                .attr("placeholder", t::PLACEHOLDER),
        )
        .add(field_error("hand", error.or(setup.fault.clone())))
        .add(picker::chosen(game, &cards, best, &set_cards))
        .add(picker::grid(game, &cards, &set_cards));
    let result = match (seen.clone(), answer.clone()) {
        (Some(seen), _) => high_low::high_low(&seen, &set_run, next_hand),
        (None, Some((hand, solver))) => {
            let double_up = game
                .has_double_up()
                .then(|| button(t::HIGHER_OR_LOWER, set_run.reform(|()| Some(Vec::new()))));
            let next = div("next-steps")
                .add(double_up)
                .add(button(t::NEXT_HAND, next_hand).class("primary"));
            let question = Question { solver, hand, own: None, stake: None, pick: None };
            div("answer stack").add(next).add(advice(question)).add(setup.goal_segments(ctx))
        }
        (None, None) => {
            div("waiting stack").add(wrap("h2", shell::ADVISOR)).add(note(t::ABOUT)).add(note(hint))
        }
    };
    div("page advisor")
        .class_if(answer.is_some(), "answered")
        .class_if(seen.is_some(), "running")
        .add(el("h1", "sr").add(shell::ADVISOR))
        .add(entry)
        .add(div("panel result").add(result))
        .add(announce(spoken.map(|best| t::HOLD.with([&best])).unwrap_or_default()))
        .into()
}

/// The game, its pay table, and a field for pays of the player's own.
fn tables(ctx: &Ctx, setup: &Setup, draft: Option<String>, on_pays: Callback<String>) -> El {
    let draft = draft.filter(|text| !text.is_empty());
    let built_in =
        setup.pays.as_ref().ok().filter(|pays| pays.preset().is_some() && draft.is_none());
    let offer = |pays: PayTable| {
        let (go, forget) =
            (ctx.ask(Request::Rewrite(with_pays(&ctx.route, &pays))), on_pays.clone());
        let then = Callback::from(move |()| {
            forget.emit(String::new());
            go.emit(());
        });
        choice(games::table_name(&pays), Some(&pays) == built_in, then)
    };
    let start = built_in.map_or(setup.game.standard(), |pays| *pays).to_string();
    let own = choice(games::CUSTOM, built_in.is_none(), on_pays.reform(move |()| start.clone()));
    let field = built_in.is_none().then(|| {
        let text = ctx.route.get("pays").unwrap_or_default().to_owned();
        let input = text_input("pays", t::PAYS, text, setup.pays.is_err(), on_pays.clone());
        div("own-pays").add(input).add(field_error("pays", setup.pays.clone().err()))
    });
    let choices = setup.game.tables().map(offer).chain([own]).collect();
    div("setup").add(setup.game_select(ctx)).add(select(poker::PAY_TABLE, choices)).add(field)
}

/// The address at which the Advisor answers for `hand`.
pub fn route_for(
    pays: &PayTable,
    goal: tefuda_engine::solver::Goal,
    hand: Hand,
) -> crate::route::Route {
    super::setup::route_to(crate::route::Page::Advisor, pays, goal)
        .with("hand", &joined(&hand.cards(), ""))
}

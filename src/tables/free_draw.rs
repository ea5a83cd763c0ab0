//! The view of Free Draw.

use tefuda_engine::Card;
use tefuda_engine::free_draw::{Action, Exchange, Round, Table};
use tefuda_engine::poker::{Hold, Line};

use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::platform::sound::Cue;
use crate::text::{free_draw as t, names, numbers, poker, sentences, shell};
use crate::widgets::board::board;
use crate::widgets::card::minis;
use crate::widgets::controls::{Hotkey, announce, button, note};
use crate::widgets::felt::{self, main_button, room};
use crate::widgets::hand::{HandView, face_down};
use crate::widgets::pay_table::{Row, pay_table};

pub fn view(ctx: &Ctx) -> El {
    let (table, round) = (ctx.profile.free_draw(), ctx.profile.free_draw().round());
    let (title, line) = round.map_or((shell::FREE_DRAW.get(), t::WELCOME.get()), |round| {
        let line = match round.hold() {
            Hold::ALL => t::ALL_HELD,
            _ if round.will_reshuffle() => t::WILL_RESHUFFLE,
            _ if round.log().first().is_some_and(|last| last.reshuffled > 0) => t::RESHUFFLED,
            _ => t::CHOOSE,
        };
        (names::category(Table::game().category(round.hand())).get(), line.get())
    });
    let cards =
        round.map(|round| poker::SENTENCE.with([&names::hand(round.hand())])).unwrap_or_default();
    let spoken = match (&ctx.last, round) {
        (Some(tefuda_engine::Action::FreeDraw(Action::Hold(hold))), Some(round)) => {
            sentences(&[&names::holding(round.hand(), *hold), line])
        }
        _ => sentences(&[&cards, &poker::SENTENCE.with([title]), line]),
    };
    let felt = el("section", "felt split free-draw")
        .attr("data-phase", if round.is_some() { "dealing" } else { "betting" })
        .attr("data-pot", "0")
        .add(el("h1", "sr").add(shell::FREE_DRAW))
        .add(div("overview").add(board(&table.board())).add(round.map(chances)))
        .add(felt::status(title, wrap("p", line)))
        .add(round.map_or_else(face_down, |round| hand(ctx, table, round)))
        .add(controls(ctx, table))
        .add(announce(spoken));
    room(felt, log(ctx, round), ctx.sheet_open)
}

pub fn cues(action: Action, table: &Table) -> Vec<Cue> {
    let last = table.round().and_then(|round| round.log().first());
    vec![match action {
        Action::Hold(_) => Cue::Tap,
        _ => Cue::Cards(last.map_or(5, |last| last.hold.others().count() as u8)),
    }]
}

fn hand(ctx: &Ctx, table: &Table, round: &Round) -> El {
    let on_hold =
        ctx.send.reform(|hold| Request::Act(tefuda_engine::Action::FreeDraw(Action::Hold(hold))));
    let view = HandView::new(Table::game(), round.hand(), round.hold(), table.deals());
    // Every card flips in where it lies, so one that is held has no cause to move.
    HandView { drawn: Hold::ALL, on_hold: Some(on_hold), ..view }.view()
}

fn chances(round: &Round) -> El {
    let now = Table::game().category(round.hand());
    let row = |(category, chance)| Row {
        line: Line::any(category),
        figure: numbers::chance(chance),
        lit: category == now,
        tally: None,
    };
    let table =
        pay_table(t::CHANCES, Table::game(), round.chances().into_iter().map(row).collect());
    div("chances").add(note(t::CHANCES).decorative()).add(table)
}

fn controls(ctx: &Ctx, table: &Table) -> El {
    let act = |action| ctx.act(tefuda_engine::Action::FreeDraw(action));
    let log = button(t::LOG, ctx.ask(Request::Sheet(!ctx.sheet_open))).class("narrow-only");
    let (new_deck, main) = match table.round() {
        None => (None, main_button(poker::DEAL, act(Action::Deal))),
        Some(_) => (
            Some(button(t::NEW_DECK, act(Action::Deal)).guarded()),
            main_button(t::EXCHANGE, act(Action::Exchange))
                .flag("disabled", table.allows(Action::Exchange).is_err()),
        ),
    };
    div("controls").add(div("actions").add(log).add(new_deck).add(main))
}

fn log(ctx: &Ctx, round: Option<&Round>) -> El {
    let (entries, count) = round.map_or((&[][..], 0), |round| (round.log(), round.exchanges()));
    let entry = |(back, exchange): (usize, &Exchange)| {
        let moved = |hand: tefuda_engine::poker::Hand| {
            minis(&hand.held(exchange.hold.others()).collect::<Vec<Card>>(), None)
        };
        let name = names::category(Table::game().category(exchange.after));
        let reshuffled = (exchange.reshuffled > 0).then(|| {
            el("p", "reshuffle").add(t::RESHUFFLE.with([&exchange.reshuffled.to_string()]))
        });
        el("li", "")
            .add(note(t::ENTRY.with([&numbers::count(count as usize - back), name.get()])))
            .add(
                div("row")
                    .add(moved(exchange.before))
                    .add(span("").add("→"))
                    .add(moved(exchange.after)),
            )
            .add(reshuffled)
    };
    felt::side(t::LOG.get(), None, ctx.ask(Request::Sheet(false)))
        .add(entries.is_empty().then(|| note(t::EMPTY_LOG)))
        .add(el("ol", "log").all(entries.iter().enumerate().map(entry)))
}

//! The view of Janken: a match to play, or with `view=watch` two strategies to watch.

mod habits;
mod hands;
mod lobby;
mod play;
mod watch;

use tefuda_engine::janken::{Action, Outcome, Phase, Table};
use yew::prelude::*;

use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, wrap};
use crate::platform::sound::Cue;
use crate::tables::prose;
use crate::text::{Text, janken as t, shell};
use crate::widgets::controls::{Hotkey, button, choice, segments};
use crate::widgets::felt::room;

const WATCH: &str = "watch";

pub fn view(ctx: &Ctx) -> Html {
    if is_watching(ctx) {
        let props = ctx.clone();
        return html! { <watch::Watch ..props /> };
    }
    let felt = match ctx.profile.janken().phase() {
        Phase::Choosing => lobby::lay_out(ctx, felt(ctx, "choosing")),
        Phase::Playing => play::lay_out(ctx, felt(ctx, "playing")),
        Phase::Done => play::lay_out(ctx, felt(ctx, "done")),
    };
    room(felt, play::log(ctx), ctx.sheet_open).into()
}

pub fn rules() -> El {
    prose(div("stack").add(hands::all_three()), &t::RULES)
}

pub fn cues(action: Action, table: &Table) -> Vec<Cue> {
    let (Action::Throw(_), Some(round)) = (action, table.rounds().last()) else {
        return vec![Cue::Tap];
    };
    let verdict = match if table.is_open() { round.outcome() } else { table.score().outcome() } {
        Outcome::Win => Cue::Win(if table.is_open() { 0 } else { 3 }),
        Outcome::Draw => Cue::Tie,
        Outcome::Loss => Cue::Loss,
    };
    vec![Cue::Cards(2), verdict]
}

fn is_watching(ctx: &Ctx) -> bool {
    ctx.route.get("view") == Some(WATCH)
}

/// The felt in `phase`, with the table's name and the choice between playing and watching.
fn felt(ctx: &Ctx, phase: &'static str) -> El {
    let mode = |name: Text, view: &str| {
        let there = Request::Rewrite((*ctx.route).clone().with("view", view));
        choice(name, is_watching(ctx) == (view == WATCH), ctx.ask(there))
    };
    let modes = segments(t::MODE, vec![mode(t::PLAY, ""), mode(t::WATCH, WATCH)]);
    el("section", "felt janken")
        .attr("data-phase", phase)
        .add(div("felt-bar").add(wrap("h1", shell::JANKEN)).add(modes))
}

/// Opens and closes the side panel, where it is a sheet.
fn sheet_button(ctx: &Ctx, name: Text) -> El {
    button(name, ctx.ask(Request::Sheet(!ctx.sheet_open))).class("narrow-only").key_code("KeyH")
}

fn act(ctx: &Ctx, action: Action) -> Callback<()> {
    ctx.act(tefuda_engine::Action::Janken(action))
}

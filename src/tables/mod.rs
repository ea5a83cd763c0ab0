//! The tables' views, and what the app asks of each: its rules, its sounds and its side panel.

pub mod blackjack;
pub mod free_draw;
pub mod janken;
pub mod lobby;
pub mod poker;
pub mod prizes;
pub mod seat;

use tefuda_engine::coach::Solvers;
use tefuda_engine::poker::Game;
use tefuda_engine::{Action, Profile, Relief, TableId};

use crate::ctx::Ctx;
use crate::markup::{El, div, wrap};
use crate::platform::sound::Cue;
use crate::route::Page;
use crate::study::setup::Setup;
use crate::text::{Text, numbers, rules, shell as t};
use crate::widgets::controls::{Hotkey, link};
use crate::widgets::felt::main_button;

/// The rules of the table in view; on other pages, those of the game that they are about.
pub fn rules(ctx: &Ctx) -> El {
    match ctx.route.page {
        Page::DoubleUp => poker::rules(ctx.profile.poker(Game::double_up()).pays()),
        Page::FreeDraw => prose(div("stack"), &rules::FREE_DRAW),
        Page::Blackjack => blackjack::rules(ctx),
        Page::Janken => janken::rules(),
        Page::Machine(_) | Page::Lobby => poker::rules(ctx.profile.machines().pays()),
        _ => poker::rules(&Setup::read(&ctx.route).pays_or_standard()),
    }
}

/// Adds a heading and a paragraph to `parent` for each of `sections`.
pub fn prose(parent: El, sections: &[(Text, Text)]) -> El {
    parent.all(sections.iter().flat_map(|&(heading, text)| [wrap("h3", heading), wrap("p", text)]))
}

/// The sounds of `action`, which has just led to `profile`.
pub fn cues(action: &Action, profile: &Profile) -> Vec<Cue> {
    match *action {
        Action::DoubleUp(action) => poker::cues(action, profile.poker(Game::double_up())),
        Action::Machines(action) => poker::cues(action, profile.machines()),
        Action::FreeDraw(action) => free_draw::cues(action, profile.free_draw()),
        Action::Blackjack(action) => blackjack::cues(action, profile.blackjack()),
        Action::Janken(action) => janken::cues(action, profile.janken()),
        Action::TopUp(_) => vec![Cue::Coins],
        Action::Buy(_) => vec![Cue::Win(2)],
        _ => Vec::new(),
    }
}

/// Whether the side panel's sheet should be open after `action`; `None` leaves it as it is.
pub fn sheet_after(action: &Action, profile: &Profile, solvers: &Solvers) -> Option<bool> {
    match *action {
        Action::DoubleUp(action) => poker::sheet_after(action, Game::double_up(), profile, solvers),
        Action::Machines(action) => {
            poker::sheet_after(action, profile.machines().game(), profile, solvers)
        }
        Action::Blackjack(action) => blackjack::sheet_after(action),
        _ => None,
    }
}

/// For a player who cannot cover the smallest bet at `table`: what to say, and the main button.
pub fn relief(ctx: &Ctx, table: TableId) -> Option<(String, El)> {
    Some(match ctx.profile.relief(table)? {
        Relief::TopUp => {
            let chips = numbers::whole(tefuda_engine::Purse::START);
            (t::BROKE.with([&chips]), main_button(t::TOP_UP, ctx.act(Action::TopUp(table))))
        }
        Relief::OpenRound(other) => {
            let there =
                link("button primary main", &ctx.route.onward(crate::shell::page_of(ctx, other)));
            (t::BROKE_BUT_OPEN.into(), there.add(t::TO_OPEN_ROUND).hotkey("Space").guarded())
        }
    })
}

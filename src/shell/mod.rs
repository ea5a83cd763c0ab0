//! What surrounds every page: the header, notices and dialogs, and which page is shown.

mod header;
mod notices;
mod saves;
mod settings;

use tefuda_engine::{Slot, Speed, TableId};
use yew::prelude::*;

use crate::ctx::{Ctx, Dialog, Request};
use crate::markup::{Child, El, div, el, wrap};
use crate::route::{Page, Route};
use crate::session::Session;
use crate::study::{advisor::Advisor, record::Record};
use crate::tables::{self, lobby::Lobby, prizes, seat};
use crate::text::{Text, games, shell as t};
use crate::widgets::controls::{button, link};
use crate::widgets::{board::board, dialog::dialog};

/// What the app knows besides the profile and the address.
pub struct State {
    pub dialog: Option<Dialog>,
    /// Whether the page's table is being played in another tab.
    pub elsewhere: bool,
    pub update_ready: bool,
}

pub fn view(ctx: &Ctx, session: &Session, state: State) -> Html {
    let (settings, looks) = (ctx.profile.settings(), session.saved().prizes());
    let speed = match settings.speed {
        Speed::Normal => "normal",
        Speed::Fast => "fast",
        Speed::Off => "off",
    };
    let page = if state.elsewhere { elsewhere(ctx).into() } else { page(ctx) };
    let content = state.dialog.and_then(|dialog| dialog_content(ctx, session, dialog));
    div("app")
        .class_if(settings.four_colour, "four-colour")
        .attr("data-speed", speed)
        .attr("data-back", prizes::look(looks.in_use(Slot::Back)))
        .attr("data-felt", prizes::look(looks.in_use(Slot::Felt)))
        .add(header::header(ctx, session.is_practice()))
        .add(notices::notices(ctx, session, state.update_ready))
        .add(wrap("main", page).attr("tabindex", "-1").key(&Route::to(ctx.route.page).to_string()))
        .add(dialog(content, ctx.ask(Request::Show(None))))
        .into()
}

/// The title of the browser's tab.
pub fn title(page: Page) -> String {
    format!("{} · Tefuda", name(page))
}

fn name(page: Page) -> String {
    match page {
        Page::DoubleUp => t::DOUBLE_UP_POKER,
        Page::Machine(game) => return games::name(game).to_owned(),
        Page::Lobby => t::MACHINES,
        Page::FreeDraw => t::FREE_DRAW,
        Page::Blackjack => t::BLACKJACK,
        Page::Janken => t::JANKEN,
        Page::Advisor => t::ADVISOR,
        Page::Lab => t::LAB,
        Page::Record => t::RECORD,
        Page::Prizes => t::PRIZES,
        Page::Unknown => t::UNKNOWN,
    }
    .into()
}

fn page(ctx: &Ctx) -> Html {
    let props = ctx.clone();
    match ctx.route.page {
        Page::DoubleUp | Page::Machine(_) => match seat::Seat::at(ctx) {
            Ok(seat) => tables::poker::view(ctx, &seat).into(),
            Err(cause) => dead_end(t::BAD_PAYS, cause).into(),
        },
        Page::Lobby => html! { <Lobby ..props /> },
        Page::FreeDraw => tables::free_draw::view(ctx).into(),
        Page::Blackjack => tables::blackjack::view(ctx),
        Page::Janken => tables::janken::view(ctx),
        Page::Advisor => html! { <Advisor ..props /> },
        Page::Lab => crate::study::lab::view(ctx),
        Page::Record => html! { <Record ..props /> },
        Page::Prizes => prizes::view(ctx).into(),
        Page::Unknown => dead_end(t::UNKNOWN, t::UNKNOWN_CAUSE.into()).into(),
    }
}

fn message(title: impl Child, text: impl Child, action: El) -> El {
    let panel = div("panel stack message").add(wrap("h1", title)).add(el("p", "").add(text));
    div("page").add(panel.add(action.class("primary")))
}

fn dead_end(title: Text, cause: String) -> El {
    message(title, cause, link("button", &Route::to(Page::DoubleUp)).add(t::TO_THE_TABLE))
}

fn elsewhere(ctx: &Ctx) -> El {
    message(t::ELSEWHERE, t::ELSEWHERE_CAUSE, button(t::PLAY_HERE, ctx.ask(Request::TakeOver)))
}

fn dialog_content(ctx: &Ctx, session: &Session, dialog: Dialog) -> Option<(&'static str, Html)> {
    let (title, body) = match dialog {
        Dialog::Menu => (t::MENU, header::menu(ctx).into()),
        Dialog::Rules => (t::RULES, tables::rules(ctx).into()),
        Dialog::Settings => (t::SETTINGS, settings::settings(ctx).into()),
        Dialog::Deck => (t::DECK, board(&ctx.profile.poker(ctx.route.page.game()?).board()).into()),
        Dialog::Saves => (t::YOUR_SAVE, saves::saves(ctx, session)),
    };
    Some((title.get(), body))
}

/// The page at which a round that is open at `table` goes on.
pub fn page_of(ctx: &Ctx, table: TableId) -> Page {
    match table {
        TableId::Machines => Page::Machine(ctx.profile.machines().game()),
        TableId::Blackjack => Page::Blackjack,
        _ => Page::DoubleUp,
    }
}

//! The furniture of every table: the room, the status line, the bets and the buttons.

use yew::Callback;

use super::controls::{Choice, Hotkey, button, close_button};
use crate::markup::{Child, El, div, el, wrap};
use crate::text::shell as t;

/// The felt, with a panel beside it. On a narrow screen the panel is a sheet that opens above it.
pub fn room(felt: El, side: impl Child, sheet_open: bool) -> El {
    div("room").class_if(sheet_open, "sheet-open").add(felt).add(side)
}

/// The panel beside the felt. `tool` stands next to its title.
pub fn side(title: &'static str, tool: Option<El>, close: Callback<()>) -> El {
    let head = div("side-head").add(wrap("h2", title)).add(tool).add(close_button(close));
    el("section", "side panel stack").label(title).attr("tabindex", "0").add(head)
}

/// What has happened, and under it what to do.
pub fn status(title: impl Child, line: El) -> El {
    div("status").add(wrap("h2", title)).add(line)
}

/// The bets, as chips.
pub fn bets(choices: Vec<Choice>) -> El {
    div("bets")
        .attr("role", "group")
        .label(t::BET)
        .all(choices.into_iter().map(|bet| bet.button("chip")))
}

/// The foot of the felt: the wager, then a lesser button and the main one.
pub fn controls(wager: El, lesser: Option<El>, main: El) -> El {
    div("controls").add(wager).add(div("actions").add(lesser).add(main))
}

/// The button that Space presses.
pub fn main_button(label: impl Child, then: Callback<()>) -> El {
    button(label, then).class("primary main").hotkey("Space").guarded()
}

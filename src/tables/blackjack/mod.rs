//! The view of Blackjack.

use tefuda_engine::blackjack::{Action, Table};
use yew::Html;

use crate::ctx::Ctx;
use crate::markup::{El, div};
use crate::platform::sound::Cue;

pub fn view(_: &Ctx) -> Html {
    Html::default()
}

pub fn rules(_: &Ctx) -> El {
    div("stack")
}

pub fn cues(_: Action, _: &Table) -> Vec<Cue> {
    Vec::new()
}

pub fn sheet_after(_: Action) -> Option<bool> {
    None
}

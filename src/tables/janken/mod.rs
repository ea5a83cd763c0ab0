//! The view of Janken.

use tefuda_engine::janken::{Action, Table};
use yew::Html;

use crate::ctx::Ctx;
use crate::markup::{El, div};
use crate::platform::sound::Cue;

pub fn view(_: &Ctx) -> Html {
    Html::default()
}

pub fn rules() -> El {
    div("stack")
}

pub fn cues(_: Action, _: &Table) -> Vec<Cue> {
    Vec::new()
}

//! The Lab.

use tefuda_engine::poker::{Hand, PayTable};
use tefuda_engine::solver::Goal;
use yew::Html;

use crate::ctx::Ctx;

pub fn view(_: &Ctx) -> Html {
    Html::default()
}

/// The rule of the strategy card that fits `hand`, for the Coach and the Advisor.
pub fn cited_rule(_: &PayTable, _: Goal, _: Hand) -> Html {
    Html::default()
}

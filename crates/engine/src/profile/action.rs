//! Everything that a player can do.

use crate::poker::PayTable;
use crate::{Prize, Settings, Slot, TableId, blackjack, draw, free_draw, janken};

/// One step of play, for [`Profile::apply`](super::Profile::apply).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    DoubleUp(draw::Action),
    Machines(draw::Action),
    FreeDraw(free_draw::Action),
    Blackjack(blackjack::Action),
    Janken(janken::Action),
    /// Refill the purse of a player who cannot cover this table's smallest bet.
    TopUp(TableId),
    Settings(Settings),
    /// Start a new stretch of figures, and keep the lifetime ones.
    StartStretch,
    Buy(Prize),
    /// Use a prize, or with `None` the standard look.
    Dress(Slot, Option<Prize>),
    /// Save a pay table, replacing any of the same name.
    NameTable(String, PayTable),
    ForgetTable(String),
}

impl Action {
    /// `action` at the poker table `table`.
    pub fn at(table: &draw::Table, action: draw::Action) -> Action {
        if table.id() == TableId::DoubleUp {
            Action::DoubleUp(action)
        } else {
            Action::Machines(action)
        }
    }
}

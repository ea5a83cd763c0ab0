//! The one draw-poker round, which serves Double-Up Poker and every machine.

mod check;
mod earned;
mod phase;
mod saved;
mod table;

pub use phase::{Choice, Outcome, Phase, Play};
pub use table::{Action, Stake, Table};

pub(crate) use phase::Finished;
pub(crate) use saved::{SavedTable, is_main_bet};

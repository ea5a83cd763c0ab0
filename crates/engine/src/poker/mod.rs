//! Five-card draw poker: hands, games, pay tables and the one evaluator.

pub(crate) mod catalog;
mod example;
mod game_rules;
mod hand;
mod house;
mod line;
mod multipliers;
mod pay_table;
mod saved;
pub(crate) mod shape;
mod stakes;
mod terms;

pub use game_rules::{Family, GameRules, Preset, WildCards};
pub use hand::{BadHand, Hand, Hold};
pub use house::RulesError;
pub use line::{Category, Line};
pub use multipliers::{MultiplierError, Multipliers};
pub use pay_table::{Pay, PayTable, Shortfall, WrongPayCount};
pub use stakes::Stakes;
pub use terms::Terms;

#[allow(deprecated)]
pub use crate::released::Game;

pub(crate) use saved::SavedPays;

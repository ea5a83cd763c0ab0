//! Tefuda's cards, rules, solvers and saved profile.
//!
//! The engine has no clock, entropy or I/O. Randomness comes in as a [`Seed`].
//!
//! ```
//! use tefuda_engine::poker::Game;
//!
//! let table = Game::double_up().standard();
//! assert_eq!(table.pay_for("Ts Js Qs Ks Jk".parse()?).to_string(), "25");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod purse;
mod shuffle;

pub mod blackjack;
pub mod hold_name;
pub mod janken;
pub mod poker;
pub mod risk;
pub mod solver;
pub mod strategy;
pub mod typed;

pub use card::{Card, CardSet, NotACard, Rank, RankSet, Suit};
pub use purse::{Chips, Purse, Refusal};
pub use shuffle::{Seed, TableId};

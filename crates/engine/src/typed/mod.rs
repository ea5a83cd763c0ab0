//! Readers for what people type or paste: hands and pays.
//!
//! ```
//! use tefuda_engine::poker::Game;
//! use tefuda_engine::typed;
//!
//! let hand = typed::hand("10♠ J♥ Q♦ A♣ joker", Game::double_up())?;
//! assert_eq!(hand.to_string(), "Ts Jh Qd Ac Jk");
//! assert_eq!(typed::pay("4,000")?.to_string(), "4000");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod pays;
mod text;

pub use cards::{HandError, cards, hand};
pub use pays::{PayError, pay, pays};
pub use text::plain;

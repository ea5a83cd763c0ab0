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

/// Whether `text` is no cards yet, but ends in the beginning of one, as it does in mid-typing.
///
/// ```
/// use tefuda_engine::typed::ends_in_half_a_card;
///
/// assert!(["7s 1", "7s 10", "♠", "Jok"].into_iter().all(ends_in_half_a_card));
/// assert!(!["7s", "7s 1s", "Zx 7"].into_iter().any(ends_in_half_a_card));
/// ```
pub fn ends_in_half_a_card(text: &str) -> bool {
    let endings = ["s", "0s", "0", "A", "ker", "er", "r"];
    cards(text).is_err() && endings.iter().any(|ending| cards(&format!("{text}{ending}")).is_ok())
}

//! The exact odds of one guess.

use super::Guess;
use crate::{Chips, Rank};

/// Of the cards that can come, how many win each guess and how many tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    high: u8,
    low: u8,
    tie: u8,
    cards: u8,
}

/// How many cards of each rank are left in a two-card run's deck.
pub(super) type Left = [u8; 13];

/// `None` if a rank was seen more than four times.
pub(super) fn left_after(seen: &[Rank]) -> Option<Left> {
    seen.iter().try_fold([4u8; 13], |mut left, rank| {
        left[rank.index()] = left[rank.index()].checked_sub(1)?;
        Some(left)
    })
}

impl Odds {
    /// Six ranks and the aces win either guess.
    pub(super) const ONE_CARD: Odds = Odds { high: 28, low: 28, tie: 0, cards: 53 };

    /// The odds in a two-card run that has shown `seen`, the face-up card last.
    ///
    /// `None` if no deck could show those cards and one more.
    ///
    /// ```
    /// use tefuda_engine::Rank;
    /// use tefuda_engine::double_up::{Guess, Odds};
    ///
    /// let odds = Odds::after(&[Rank::ACE, Rank::KING]).unwrap();
    /// assert_eq!(odds.win(Guess::High), 3.0 / 50.0);
    /// ```
    pub fn after(seen: &[Rank]) -> Option<Odds> {
        Some(Odds::against(seen.last()?.index(), &left_after(seen)?)).filter(|odds| odds.cards > 0)
    }

    pub(super) fn against(face: usize, left: &Left) -> Odds {
        let (low, tie, high) =
            (left[..face].iter().sum(), left[face], left[face + 1..].iter().sum());
        Odds { high, low, tie, cards: high + low + tie }
    }

    /// The likelier side; High when they are level.
    pub fn likelier(self) -> Guess {
        if self.high >= self.low { Guess::High } else { Guess::Low }
    }

    /// Whether neither side is likelier.
    pub fn is_level(self) -> bool {
        self.high == self.low
    }

    pub fn win(self, guess: Guess) -> f64 {
        self.share(if guess == Guess::High { self.high } else { self.low })
    }

    pub fn tie(self) -> f64 {
        self.share(self.tie)
    }

    pub(crate) fn loss(self, guess: Guess) -> f64 {
        (1.0 - self.win(guess) - self.tie()).max(0.0)
    }

    /// The largest share of all that a player owns that is worth staking on the likelier side.
    ///
    /// Past it, the guess lowers the expected logarithm of their chips: such stakes shrink a
    /// purse in the long run, however good their average. This is Kelly's criterion, for a stake
    /// that cannot be divided.
    pub fn safe_share(self) -> f64 {
        let (win, loss) = (self.win(self.likelier()), self.loss(self.likelier()));
        if loss < 1e-9 {
            return 1.0;
        }
        let (mut safe, mut unsafe_) = (0.0f64, 1.0f64);
        for _ in 0..30 {
            let share = (safe + unsafe_) / 2.0;
            let grows = win * (1.0 + share).ln() + loss * (1.0 - share).ln() > 0.0;
            *if grows { &mut safe } else { &mut unsafe_ } = share;
        }
        safe
    }

    /// The share of all that a player owns that `pot` is, if that is too large for these odds.
    pub fn too_much(self, pot: Chips, purse: Chips) -> Option<f64> {
        Some(pot as f64 / (pot as f64 + purse as f64)).filter(|&share| share > self.safe_share())
    }

    fn share(self, cards: u8) -> f64 {
        f64::from(cards) / f64::from(self.cards)
    }
}

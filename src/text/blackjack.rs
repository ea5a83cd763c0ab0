//! The words of Blackjack.

//! Blackjack: the table and its exact advice.

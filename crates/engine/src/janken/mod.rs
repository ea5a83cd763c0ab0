//! Janken: rock, paper, scissors.

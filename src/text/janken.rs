//! The words of Janken.

//! Strategy cards.

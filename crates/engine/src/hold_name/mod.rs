//! What players call a hold.

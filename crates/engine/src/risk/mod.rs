//! Where a bankroll may stand after many hands.

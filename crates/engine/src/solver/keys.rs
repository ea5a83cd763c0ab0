//! Scores with a tag in their low bits, so that the largest tells whose it is.

pub(super) type Key = i64;
/// A deal's key is tagged with a mixed hold, or with [`BLOCK`] plus a block for that block's best
/// hold. So a suited hold is never taken for a mixed one with the same score.
pub(super) const TAGS: usize = 64;
pub(super) const BLOCK: usize = 32;
/// Below every score.
pub(super) const NO_KEY: Key = -(TAGS as Key);

#[inline]
pub(super) fn key(score: i64, tag: usize) -> Key {
    score & NO_KEY | tag as i64
}

#[inline]
pub(super) fn tag(key: Key) -> usize {
    key as usize % TAGS
}

/// In four lanes, so that each comparison need not wait for the last.
#[inline]
pub(super) fn largest(keys: &[Key; 32]) -> Key {
    let lane = |first: usize| keys[first..first + 8].iter().fold(NO_KEY, |a, &b| a.max(b));
    lane(0).max(lane(8)).max(lane(16).max(lane(24)))
}

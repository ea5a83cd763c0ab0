//! The holds of a class that keep a natural card, narrowed down to those that can be best.

use super::class::bits;
use super::deals::{Layout, Suiting};
use super::keys::{Key, NO_KEY, key, largest, tag};
use super::parts::Parts;
use super::shortlist::EVERY_HOLD;
use super::suited::Suited;

pub(super) struct Rivals<'a> {
    /// The plain part of each hold, and [`NO_KEY`] for the bare ones and any off the shortlist.
    pub plain: &'a [Key; 32],
    /// The largest of those.
    pub top: Key,
    /// Every suiting has a hold that scores this much. It is negative if suits can cost.
    pub floor: i64,
    /// A bit for each block whose best hold beats the top.
    pub leading_blocks: u32,
    pub suited: &'a Suited,
}

impl Rivals<'_> {
    /// Only those with a bit in `holds` can be best. Some hold is known to score more than `least`,
    /// unless suits can cost. The best hold of each block is written in `suited`.
    #[inline(always)]
    pub fn of<'a>(
        parts: &Parts,
        layout: &Layout,
        plain: &'a [Key; 32],
        holds: u32,
        least: i64,
        suited: &'a mut Suited,
    ) -> Rivals<'a> {
        let top = if holds == EVERY_HOLD {
            largest(plain)
        } else {
            bits(holds).fold(NO_KEY, |top, hold| top.max(plain[hold]))
        };
        let floor = if parts.scores.suits_never_cost { key(top, 0).max(least) } else { Key::MIN };
        let reaches = |hold: usize| plain[hold] + parts.flush_ceiling(hold) >= floor;
        let contenders = bits(layout.suitable & holds)
            .fold(0, |holds, hold| holds | u32::from(reaches(hold)) << hold);
        let leading_blocks = suited.find(parts, layout, plain, contenders, top, |_, _| 0);
        Rivals { plain, top, floor, leading_blocks, suited }
    }

    /// The best mixed hold of `suiting`; or the top, where that loses to its best `suited` hold.
    #[inline]
    pub fn best_mixed(&self, suiting: &Suiting, suited: impl Fn() -> Key) -> Key {
        // If suits never cost and the top hold is suited, some other has at least as much.
        if self.floor >= 0 || suiting.mixed >> tag(self.top) & 1 == 1 || suited() > self.top {
            return self.top;
        }
        bits(suiting.mixed).fold(NO_KEY, |best, hold| best.max(self.plain[hold]))
    }
}

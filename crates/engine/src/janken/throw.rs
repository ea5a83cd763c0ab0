//! Throws, rounds and scores.

use serde::{Deserialize, Serialize};

/// Rock, paper or scissors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Throw {
    #[serde(rename = "R")]
    Rock,
    #[serde(rename = "P")]
    Paper,
    #[serde(rename = "S")]
    Scissors,
}

impl Throw {
    /// Each is beaten by the next, and the last by the first.
    pub const ALL: [Throw; 3] = [Throw::Rock, Throw::Paper, Throw::Scissors];

    /// The throw that beats this one.
    pub const fn beater(self) -> Throw {
        Throw::ALL[(self as usize + 1) % 3]
    }

    /// One of `RPS`.
    pub const fn letter(self) -> char {
        ['R', 'P', 'S'][self as usize]
    }
}

/// How a round or a match ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    pub const ALL: [Outcome; 3] = [Outcome::Win, Outcome::Draw, Outcome::Loss];
}

/// A finished round, as one side saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub mine: Throw,
    pub theirs: Throw,
}

impl Round {
    pub fn outcome(self) -> Outcome {
        if self.mine == self.theirs {
            Outcome::Draw
        } else if self.mine == self.theirs.beater() {
            Outcome::Win
        } else {
            Outcome::Loss
        }
    }

    /// The same round as the other side saw it.
    pub fn flipped(self) -> Round {
        Round { mine: self.theirs, theirs: self.mine }
    }
}

/// One side's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    pub fn rounds(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// Wins less losses.
    pub fn lead(self) -> i64 {
        i64::from(self.wins) - i64::from(self.losses)
    }

    /// How a match that ended on this score went.
    pub fn outcome(self) -> Outcome {
        match self.lead() {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }

    pub(super) fn count(&mut self, round: Round) {
        match round.outcome() {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }

    pub(super) fn flipped(self) -> Score {
        Score { wins: self.losses, draws: self.draws, losses: self.wins }
    }
}

//! The player's choices about how the game looks and plays.

use serde::{Deserialize, Serialize};

use crate::double_up::Kind;
use crate::poker::Game;
use crate::solver::Goal;

/// The languages of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Japanese];

    /// The language's code, as a browser gives it.
    pub const fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Japanese => "ja",
        }
    }
}

/// How quickly cards move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Normal,
    Fast,
    Off,
}

/// When the coach speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CoachMode {
    /// When asked.
    Hint,
    /// Before a worse hold is drawn to.
    Warn,
    /// After the draw.
    Review,
    /// At the deal, with the best hold already made.
    Always,
}

/// Everything that the player can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub sound: bool,
    pub speed: Speed,
    pub four_colour: bool,
    /// The kind of the next run.
    pub double_up: Kind,
    pub coach: CoachMode,
    /// The goal at Double-Up Poker. Either Double Up goal stands for the kind that is set.
    pub goal: Goal,
    /// Whether Blackjack warns before a mistake.
    pub blackjack_warning: bool,
    /// Whether the player has ever doubled up, and so needs no telling why.
    pub has_doubled: bool,
}

impl Settings {
    /// The goal by which holds are judged at a table of `game`.
    pub fn goal_at(&self, game: &Game) -> Goal {
        match (self.goal, self.double_up) {
            _ if !game.has_double_up() => Goal::Pay,
            (Goal::DoubleUp | Goal::DoubleUpOne, Kind::TwoCards) => Goal::DoubleUp,
            (Goal::DoubleUp | Goal::DoubleUpOne, Kind::OneCard) => Goal::DoubleUpOne,
            (goal, _) => goal,
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            sound: true,
            speed: Speed::Normal,
            four_colour: false,
            double_up: Kind::TwoCards,
            coach: CoachMode::Hint,
            goal: Goal::DoubleUp,
            blackjack_warning: false,
            has_doubled: false,
        }
    }
}

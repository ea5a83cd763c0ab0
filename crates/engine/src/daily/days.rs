//! Which attempt counts, and the streak.

use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::coach::Solvers;
use crate::draw::Action;
use crate::poker::Terms;
use crate::{Date, Purse, Refusal, ensure};

/// A player's counted attempts: the latest, and the streak that leads up to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Days {
    attempt: Option<Attempt>,
    /// The days finished in a row, up to the attempt's day, or until that is finished the day before.
    streak: u32,
    best_streak: u32,
}

/// The attempt as text, the streak and the best streak.
type Saved = (String, u32, u32);

impl Days {
    /// The latest counted attempt, finished or not.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// Whether play at `date` is [the counted attempt](Days::attempt), finished or not, or would
    /// begin one. Never for a day after `today`.
    pub fn counts(&self, date: Date, today: Date) -> bool {
        let latest = self.attempt().map(Attempt::date);
        let is_latest = latest == Some(date) && date <= today;
        is_latest || date == today && latest < Some(date)
    }

    /// The days finished in a row, up to `today` or the day before; 0 once a day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        let Some(attempt) = self.attempt() else { return 0 };
        let is_alive = attempt.date() >= today
            || attempt.is_finished() && Some(attempt.date()) == today.previous();
        if is_alive { self.streak } else { 0 }
    }

    /// The longest streak so far.
    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.attempt.is_none()
    }

    pub(crate) fn adopt(&mut self, terms: &'static Terms) {
        self.attempt.iter_mut().for_each(|attempt| attempt.adopt(terms));
    }

    /// Plays the counted attempt of `date`. The action that finishes it pays into `purse`.
    pub(crate) fn apply(
        &mut self,
        date: Date,
        today: Date,
        action: Action,
        purse: &mut Purse,
        terms: &'static Terms,
        solvers: &Solvers,
    ) -> Result<(), Refusal> {
        if !self.counts(date, today) {
            return Err(Refusal::NotOffered);
        }
        let begun = self.attempt().filter(|attempt| attempt.date() == date);
        let mut attempt = begun.cloned().unwrap_or_else(|| Attempt::new(date, terms));
        attempt.apply(action, solvers)?;
        self.streak = self.streak(date);
        // A finished attempt refuses every action, so this happens once.
        if attempt.is_finished() {
            purse.add(attempt.reward());
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        }
        self.attempt = Some(attempt);
        Ok(())
    }

    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let least = self.attempt().is_some_and(Attempt::is_finished).into();
        ensure((least..=self.best_streak).contains(&self.streak), "a streak cannot arise")
    }
}

impl From<Days> for Saved {
    fn from(days: Days) -> Saved {
        (days.attempt().map(Attempt::to_text).unwrap_or_default(), days.streak, days.best_streak)
    }
}

impl TryFrom<Saved> for Days {
    type Error = &'static str;

    fn try_from((text, streak, best_streak): Saved) -> Result<Days, &'static str> {
        let attempt = Attempt::from_text(&text);
        let is_unplayed = text.is_empty() && best_streak == 0;
        ensure(attempt.is_some() || is_unplayed, "an attempt at Today's Deal cannot arise")?;
        Ok(Days { attempt, streak, best_streak })
    }
}

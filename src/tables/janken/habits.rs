//! What the player tended to throw in the match just ended.

use tefuda_engine::janken::{Habit, Habits, Outcome, Throw};

use crate::markup::{El, div, wrap};
use crate::text::janken as t;
use crate::widgets::controls::{grid, row};

/// The habits as a table under a sentence, and that sentence.
pub fn habits(habits: &Habits) -> (El, String) {
    let repeats = Outcome::ALL.map(|outcome| habits.changes_after(outcome)[0]);
    let line = |after: Option<Outcome>| {
        let (throws, repeats) = match after {
            Some(outcome) => (habits.throws_after(outcome), repeats[outcome as usize]),
            None => (habits.throws(), repeats.iter().sum()),
        };
        row(t::after(after), throws.into_iter().chain([repeats]).map(t::count).collect())
    };
    let rows = [None].into_iter().chain(Outcome::ALL.map(Some)).map(line).collect();
    let [rock, paper, scissors] = Throw::ALL.map(t::throw);
    let table = grid(&[t::HABITS.get(), rock, paper, scissors, t::REPEAT.get()], rows);
    let sentence = habits.strongest().map_or(t::NO_HABIT.into(), describe);
    (div("habits").add(wrap("p", sentence.clone())).add(table), sentence)
}

fn describe(habit: Habit) -> String {
    let (after, times, chances) =
        (t::after(habit.after), t::count(habit.times), t::count(habit.chances));
    match habit.throw {
        Some(throw) => t::HABIT_THROW.with([after, t::throw(throw), &times, &chances]),
        None => t::HABIT_REPEAT.with([after, &times, &chances]),
    }
}

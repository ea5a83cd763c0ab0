//! An example hand for each line, for the rules.

use super::{Category, Game, Hand};
use crate::{Rank, RankSet};

impl Game {
    /// A hand that the standard table pays as line number `line`.
    pub fn example(&self, line: usize) -> Option<Hand> {
        let line = self.lines().get(line)?;
        // `R` is the line's rank, `X` its kicker, and `W` a wild card.
        let pattern = match line.category() {
            Category::NaturalRoyal => "Ts Js Qs Ks As",
            Category::FourDeuces => "2s 2h 2d 2c Xs",
            Category::Five => "Rs Rh Rd Rc W",
            Category::WildRoyal => "Th Jh Qh Kh W",
            Category::StraightFlush => "5h 6h 7h 8h 9h",
            Category::Four => "Rs Rh Rd Rc Xd",
            Category::FullHouse => "Ks Kh Kd 7c 7d",
            Category::Flush => "3d 6d 9d Jd Kd",
            Category::Straight => "4c 5d 6s 7h 8c",
            Category::Three => "Qs Qh Qc 4d 9s",
            Category::TwoPair => "Js Jd 5h 5c 9s",
            Category::Pair | Category::NoPair => "Rs Rh 8d 6c 3s",
        };
        let rank = line
            .ranks()
            .iter()
            .find(|&rank| line.ranks() != RankSet::ALL || rank == Rank::SEVEN)?;
        let idle = |&kicker: &Rank| {
            kicker != rank && (line.kickers() != RankSet::ALL || kicker == Rank::QUEEN)
        };
        let kicker = line.kickers().iter().find(idle)?;
        let filled = pattern.chars().map(|letter| match letter {
            'R' => rank.letter().into(),
            'X' => kicker.letter().into(),
            'W' => String::from(if self.deuces_wild() { "2c" } else { "Jk" }),
            other => other.into(),
        });
        filled.collect::<String>().parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_paid_as_its_line() {
        for game in Game::all() {
            for line in 0..game.lines().len() {
                let paid = game.example(line).and_then(|hand| game.standard().line_for(hand));
                assert_eq!(paid, Some(line), "{game:?} {}", game.lines()[line]);
            }
        }
    }
}

//! The exact solver of multiplier poker. `docs/methods.md` has the method.
//!
//! Only the sum of the multipliers showing matters to a hold. Its value, in five-coin bets, is that
//! sum times its expected pay, and the expected [worth](Solution::worth) of the next sum.
//!
//! ```
//! use tefuda_engine::multiplier::SolutionMaker;
//! use tefuda_engine::poker::GameRules;
//! use tefuda_engine::solver::{Goal, Solver};
//!
//! let game = GameRules::first_machine().with_multipliers(5, &[2, 2, 3, 12, 11, 7, 4, 3, 2])?;
//! let solver = Solver::new(&game.table("8/6").unwrap(), Goal::Pay);
//! let solution = SolutionMaker::new(solver.clone()).finish();
//! assert_eq!(format!("{:.6}", solution.expected_return()), "0.994008");
//! let holds = solution.rank(&solver.holds("Js Jh 4s 7s 9s".parse()?), 5);
//! assert_eq!(holds.best().hold.count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounds;
mod chain;
mod maker;
mod next_sum;
mod solution;
mod sway;

pub use maker::SolutionMaker;
pub use solution::Solution;
pub use sway::Sway;

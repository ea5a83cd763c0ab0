//! How much a Double Up, played to its end, multiplies a pot on average.

use crate::poker::Pay;

/// A run ends once the pot is this many bets.
const LIMIT: Pay = Pay::whole(1500);

/// The wins that take the smallest pay to the limit.
const MOST_WINS: u32 = 18;

/// The two-card multiple by the wins needed, from none to ten or more, as fractions of the first.
const TWO_CARDS: [u128; 11] = [
    1000000, 1538462, 2277511, 3368464, 4988111, 7385158, 10939219, 16197750, 23881231, 34154872,
    43397212,
];

#[derive(Clone, Copy)]
pub(super) struct Multiple {
    pub value: f64,
    /// The exact numerator, over a denominator that one goal's multiples share.
    pub numerator: u128,
}

impl Multiple {
    pub const ONE: Multiple = Multiple { value: 1.0, numerator: 1 };

    pub fn two_cards(pay: Pay) -> Multiple {
        let numerator = TWO_CARDS[wins_needed(pay).min(10) as usize];
        Multiple { value: numerator as f64 / TWO_CARDS[0] as f64, numerator }
    }

    /// 28 cards of 53 double the pot, so each win needed multiplies it by 56/53.
    pub fn one_card(pay: Pay) -> Multiple {
        let wins = wins_needed(pay);
        Multiple {
            value: (0..wins).fold(1.0, |multiple, _| multiple * 56.0 / 53.0),
            numerator: 56u128.pow(wins) * 53u128.pow(MOST_WINS - wins),
        }
    }
}

fn wins_needed(pay: Pay) -> u32 {
    let reaches_limit = |&wins: &u32| pay.hundredths() << wins >= LIMIT.hundredths();
    (0..MOST_WINS).find(reaches_limit).unwrap_or(MOST_WINS)
}

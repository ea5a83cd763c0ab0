//! The numbers that the player sets besides the pays. Each lives in the address as it was typed.

use tefuda_engine::risk::{CashBack, Forecaster};
use tefuda_engine::typed;

use super::Lab;
use super::form::amount;
use crate::markup::El;
use crate::route::Route;
use crate::text::{Text, lab as t};
use crate::widgets::controls::{field, field_error, text_input};

/// An address drops an empty value, which would bring the default back in the middle of typing.
const EMPTIED: &str = " ";

#[derive(Clone, Copy)]
pub enum Dial {
    CashBack,
    Bankroll,
    Hands,
    Coin,
    Pace,
}

/// A dial's name in the address, its label and its default; then its range, in hundredths.
/// One that starts at 1 takes whole numbers.
const DIALS: [(&str, Text, &str, u32, u32); 5] = [
    ("cashback", t::CASH_BACK, "0", 0, 100 * 100),
    ("bankroll", t::BANKROLL, "200", 100, 1_000_000 * 100),
    ("hands", t::HANDS, "2000", 100, Forecaster::MOST_HANDS * 100),
    ("coin", t::COIN, "0.25", 1, 1_000_000 * 100),
    ("pace", t::PACE, "600", 100, 10_000 * 100),
];

/// Each dial's last good value in hundredths, and whether its text is bad now.
#[derive(Default)]
pub struct Dials([(Option<u32>, bool); DIALS.len()]);

impl Dials {
    pub fn follow(&mut self, route: &Route) {
        for (kept, (name, _, default, least, most)) in self.0.iter_mut().zip(DIALS) {
            let read = |text: &str| {
                let text = if least == 0 { text.trim_end_matches(['%', '％', ' ']) } else { text };
                let value = typed::pay(text).ok()?.hundredths();
                ((least..=most).contains(&value) && value % least.max(1) == 0).then_some(value)
            };
            let value = read(route.get(name).unwrap_or(default));
            *kept = (value.or(kept.0).or_else(|| read(default)), value.is_none());
        }
    }

    pub fn value(&self, dial: Dial) -> f64 {
        f64::from(self.0[dial as usize].0.unwrap_or_default()) / 100.0
    }

    pub fn cash_back(&self) -> CashBack {
        CashBack::new(self.value(Dial::CashBack) / 100.0).unwrap_or_default()
    }

    pub fn any_bad(&self, dials: &[Dial]) -> bool {
        dials.iter().any(|&dial| self.0[dial as usize].1)
    }
}

pub fn dial(lab: &Lab, dial: Dial) -> El {
    let (name, label, default, least, most) = DIALS[dial as usize];
    let text = lab.ctx.route.get(name).unwrap_or(default);
    let text = if text == EMPTIED { "" } else { text };
    let take = lab.change(Box::new(move |_, route, text| {
        route.with(name, if text.is_empty() { EMPTIED } else { &text })
    }));
    let bad = lab.drafts.dials.any_bad(&[dial]);
    let (wanted, keys) =
        if least == 100 { (t::WHOLE_NUMBER, "numeric") } else { (t::NUMBER, "decimal") };
    let [least, most] = [least, most].map(|end| amount(f64::from(end) / 100.0));
    field(label, text_input(name, label, text.to_owned(), bad, take).attr("inputmode", keys))
        .add(field_error(name, bad.then(|| wanted.with([&least, &most]))))
}

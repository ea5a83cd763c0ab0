//! Risk: where a bankroll may stand after a run of hands, what an hour costs, and the long run.

use tefuda_engine::risk::{Forecast, Odds, Standing};
use tefuda_engine::solver::Goal;

use super::Lab;
use super::dials::Dial::{self, Bankroll, CashBack, Coin, Hands, Pace};
use super::dials::dial;
use super::form::FULL_BET;
use super::work::{PENDING, Question, Work};
use crate::markup::{El, div};
use crate::text::{Text, lab as t, numbers, record};
use crate::widgets::chart::{Band, Chart, Line};
use crate::widgets::controls::{announce, figures, note};

pub fn question(lab: &Lab) -> Question {
    let [bankroll, hands] = [Bankroll, Hands].map(|dial| lab.drafts.dials.value(dial) as u32);
    Question::Forecast { odds: odds(lab), bankroll, hands }
}

pub fn view(lab: &Lab, work: &Work) -> [El; 3] {
    let (odds, forecast) = (odds(lab), if let Work::Forecast(it) = work { Some(it) } else { None });
    [session(lab, forecast, work.bar()), hour(lab, &odds), long_run(lab, &odds)]
}

/// Risk leaves doubling out, so the holds are not made for it either.
fn odds(lab: &Lab) -> Odds {
    let goal = if lab.goal == Goal::Win { Goal::Win } else { Goal::Pay };
    Odds::new(&lab.pays, &lab.ctx.solvers.analysis(&lab.pays, goal), lab.drafts.dials.cash_back())
}

fn fields(lab: &Lab, dials: &[Dial]) -> El {
    div("dials").all(dials.iter().map(|&it| dial(lab, it)))
}

/// While the forecast is being made, everything keeps its place around an empty chart.
fn session(lab: &Lab, forecast: Option<&Forecast>, progress: Option<El>) -> El {
    let (dials, asked) = (&lab.drafts.dials, [Bankroll, Hands, CashBack]);
    let fan: &[Standing] = forecast.map_or(&[], |forecast| &forecast.fan);
    let net = |standing: &Standing, level: usize| standing.quantiles[level] - dials.value(Bankroll);
    let line = |name: Text, level: usize| Line {
        name: name.get(),
        y: fan.iter().map(|standing| net(standing, level)).collect(),
    };
    let band = |name: Text, low, high| Band { name: name.get(), low, high };
    let (mut shown, mut summary, mut error) = ([PENDING; 3].map(String::from), None, None);
    if let Some((forecast, end)) = forecast.zip(fan.last()) {
        let doubt = numbers::chance(forecast.chance_error);
        let chance = |chance: f64| {
            if chance < forecast.chance_error {
                t::UNDER.with([&doubt])
            } else {
                numbers::chance(chance)
            }
        };
        let [low, middle, high] = [1, 3, 5].map(|level| numbers::signed(net(end, level), 0));
        shown = [chance(forecast.ahead), chance(forecast.broke), t::BETS.with([&middle])];
        summary = Some(t::FAN.with([&numbers::whole(end.hands.into()), &low, &high]));
        error = Some(t::ERROR.with([&doubt, &numbers::fixed(forecast.balance_error.ceil(), 0)]));
    }
    let chart = Chart {
        summary: summary.clone().unwrap_or(t::WORKING.into()),
        x_name: record::HANDS.get(),
        y_name: t::NET.get(),
        x: fan.iter().map(|standing| standing.hands.into()).collect(),
        lines: vec![line(t::MEDIAN, 3)],
        bands: vec![
            band(t::NINE_IN_TEN, line(t::WORST_5, 1), line(t::BEST_5, 5)),
            band(t::MIDDLE_HALF, line(t::WORST_25, 2), line(t::BEST_25, 4)),
        ],
    };
    let names = [t::AHEAD, t::BROKE, t::MEDIAN].map(Text::get);
    let terms = if lab.pays.game().has_double_up() { t::NO_DOUBLING } else { t::ONE_HAND };
    lab.results(t::SESSION, dials.any_bad(&asked))
        .class("forecast")
        .class_if(forecast.is_none(), "pending")
        .add(fields(lab, &asked))
        .add(div("worked").add(figures(names.into_iter().zip(shown).collect())).add(progress))
        .add(chart.view())
        .add(div("forecast-notes").add(note(terms)).add(note(error)))
        .add(announce(summary.unwrap_or_default()))
}

fn hour(lab: &Lab, odds: &Odds) -> El {
    let dials = &lab.drafts.dials;
    let cost = odds.hourly_cost(dials.value(Coin), dials.value(Pace));
    let name = if cost < 0.0 { t::HOURLY_GAIN } else { t::HOURLY_COST };
    let bankroll = dials.value(Bankroll) * f64::from(FULL_BET) * dials.value(Coin);
    lab.results(t::HOUR, dials.any_bad(&[Coin, Pace, CashBack, Bankroll]))
        .add(fields(lab, &[Coin, Pace]))
        .add(figures(vec![
            (name.get(), numbers::fixed(cost.abs(), 2)),
            (t::BANKROLL_MONEY.get(), numbers::fixed(bankroll, 2)),
        ]))
        .add(note(t::MONEY_NOTE))
}

fn long_run(lab: &Lab, odds: &Odds) -> El {
    let dials = &lab.drafts.dials;
    let panel = lab.results(t::LONG_RUN, dials.any_bad(&[Bankroll, CashBack]));
    let ruin = odds.risk_of_ruin(dials.value(Bankroll) as u32);
    let mut shown = vec![(t::RUIN.get(), numbers::chance(ruin))];
    for (name, risk) in
        [(t::FOR_EVEN_RISK, 0.5), (t::FOR_SMALL_RISK, 0.05), (t::FOR_TINY_RISK, 0.01)]
    {
        let Some(bets) = odds.bankroll_for(risk) else { return panel.add(note(t::NO_EDGE)) };
        shown.push((name.get(), t::BETS.with([&numbers::fixed(bets, 0)])));
    }
    panel.class("long-run").add(figures(shown))
}

//! Two strategies against each other, with a chart of the score, and all against all.

use tefuda_engine::Seed;
use tefuda_engine::janken::{Duel, League, Opponent};
use yew::prelude::*;

use super::sheet_button;
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::platform::browser;
use crate::text::{Text, janken as t, numbers, poker, record, sentences};
use crate::widgets::chart::{Chart, Line};
use crate::widgets::controls::{announce, bar, choice, grid, note, row, scroller, select};
use crate::widgets::felt::{self, main_button, room};
use crate::widgets::job::use_job;

const LENGTHS: [u32; 4] = [100, 1_000, 10_000, Duel::MOST_ROUNDS];
/// The rounds of one step of the job: about a millisecond where champions play.
const STEP: u32 = 32;

#[derive(Clone, Copy, PartialEq)]
struct Setup {
    sides: [Opponent; 2],
    rounds: u32,
    /// How many times the player has asked for another run.
    run: u32,
}

/// The duel, and then the league.
struct Games {
    duel: Duel,
    league: League,
}

impl Games {
    fn start(setup: Setup, seed: Option<&str>) -> Option<Games> {
        let seed = match seed {
            Some(text) => Seed::from_text(&format!("{text} {}", setup.run)),
            None => browser::entropy()?,
        };
        let duel = Duel::new(setup.sides, setup.rounds, &seed).ok()?;
        Some(Games { duel, league: League::new(setup.rounds, &seed).ok()? })
    }

    fn step(&mut self) -> bool {
        if self.duel.is_done() {
            self.league.advance(STEP);
        } else {
            self.duel.advance(STEP);
        }
        self.league.is_done()
    }
}

#[component]
pub fn Watch(ctx: &Ctx) -> Html {
    let sides = [Opponent::Champion, Opponent::Smart];
    let setup = use_state(|| Setup { sides, rounds: LENGTHS[1], run: 0 });
    let games = use_job(
        (*setup, ctx.route.get("seed").map(str::to_owned)),
        |(setup, seed)| Games::start(*setup, seed.as_deref()),
        |games| games.as_mut().is_none_or(Games::step),
    );
    let games = games.borrow();
    let Some(Games { duel, league }) = &*games else {
        return div("page").add(note(t::NO_ENTROPY)).into();
    };
    let (title, line) = standing(duel);
    let summary = sentences(&[&poker::SENTENCE.with([&title]), &line]);
    let setter = setup.setter();
    let felt = super::felt(ctx, if league.is_done() { "watched" } else { "watching" })
        .class("watch")
        .add(felt::status(title, wrap("p", line)))
        .add(scroller(t::LEAD).class("score-chart").add(chart(duel, summary.clone())))
        .add(controls(ctx, *setup, &Callback::from(move |next| setter.set(next))))
        .add(announce(if duel.is_done() { summary } else { String::new() }));
    room(felt, all_against_all(ctx, league, duel.rounds()), ctx.sheet_open).into()
}

fn standing(duel: &Duel) -> (String, String) {
    let (score, [first, second]) = (duel.score(), duel.opponents().map(t::opponent));
    let margin = numbers::whole(score.lead().unsigned_abs());
    let title = match score.lead() {
        _ if !duel.is_done() => {
            t::PLAYED.with([&t::count(score.rounds()), &t::count(duel.rounds())])
        }
        0 => t::MATCH_DRAWN.into(),
        lead => t::WINS_BY.with([if lead > 0 { first } else { second }, &margin]),
    };
    let [wins, draws, losses] = [score.wins, score.draws, score.losses].map(t::count);
    (title, t::DUEL_SCORE.with([first, &wins, &draws, &losses]))
}

fn chart(duel: &Duel, summary: String) -> El {
    let lead = duel.series().iter().map(|point| point.1 as f64).collect();
    let chart = Chart {
        summary,
        x_name: record::ROUNDS.get(),
        y_name: t::LEAD.get(),
        x: duel.series().iter().map(|point| point.0.into()).collect(),
        lines: vec![Line { name: t::opponent(duel.opponents()[0]), y: lead }],
        bands: Vec::new(),
    };
    chart.view()
}

fn controls(ctx: &Ctx, now: Setup, set: &Callback<Setup>) -> El {
    let to = |next: Setup| set.reform(move |()| next);
    let side = |name: Text, side: usize| {
        let offer = |opponent| {
            let mut next = now;
            next.sides[side] = opponent;
            choice(t::opponent(opponent), next == now, to(next))
        };
        select(name, Opponent::ALL.map(offer).into())
    };
    let length = |rounds| {
        choice(
            t::ROUNDS.with([&t::count(rounds)]),
            rounds == now.rounds,
            to(Setup { rounds, ..now }),
        )
    };
    let pairing = div("wager pairing")
        .add(side(t::FIRST, 0))
        .add(span("").add(t::VERSUS))
        .add(side(t::SECOND, 1))
        .add(select(t::LENGTH, LENGTHS.map(length).into()));
    let again = main_button(t::RUN_AGAIN, to(Setup { run: now.run.wrapping_add(1), ..now }));
    felt::controls(pairing, Some(sheet_button(ctx, t::LEAGUE)), again)
}

fn all_against_all(ctx: &Ctx, league: &League, rounds: u32) -> El {
    let figure = |lead: i64| numbers::signed(lead as f64, 0);
    let line = |side| {
        let against =
            |other| league.score(side, other).map_or("–".into(), |it| figure(it.lead()));
        row(t::opponent(side), Opponent::ALL.map(against).into())
    };
    let [a, b, c, d] = Opponent::ALL.map(t::opponent);
    let table = grid(&[t::STRATEGY.get(), a, b, c, d], Opponent::ALL.map(line).into());
    let about = |side| {
        let total = span("").add(t::TOTAL.with([&figure(league.lead(side))]));
        el("p", "why").add(wrap("b", t::opponent(side)).add(" ").add(total)).add(t::about(side))
    };
    felt::side(t::LEAGUE.get(), None, ctx.ask(Request::Sheet(false)))
        .class("league")
        .add(table)
        .add((!league.is_done()).then(|| bar(f64::from(league.played()) / f64::from(rounds))))
        .add(note(t::LEAGUE_NOTE.with([&t::count(rounds)])))
        .all(Opponent::ALL.map(about))
}

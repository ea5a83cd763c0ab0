//! A match under way or just ended: the score, the last round, the throws and the log.

use tefuda_engine::janken::{Action, Outcome, Round, Table, Throw};

use super::hands::hand;
use super::{act, habits, sheet_button};
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::text::{janken as t, numbers, poker, sentences};
use crate::widgets::card::picture;
use crate::widgets::celebration::celebration;
use crate::widgets::controls::{Hotkey, announce, button, grid, note, row};
use crate::widgets::felt::{self, main_button};

const KEYS: [&str; 3] = ["Digit1", "Digit2", "Digit3"];

pub fn lay_out(ctx: &Ctx, felt: El) -> El {
    let table = ctx.profile.janken();
    let (last, score, done) = (table.rounds().last().copied(), table.score(), !table.is_open());
    let (title, outcome) = match last.map(Round::outcome) {
        None => (t::READY, None),
        Some(_) if done => {
            let outcome = score.outcome();
            ([t::MATCH_WON, t::MATCH_DRAWN, t::MATCH_LOST][outcome as usize], Some(outcome))
        }
        Some(outcome) => {
            ([t::ROUND_WON, t::ROUND_DRAWN, t::ROUND_LOST][outcome as usize], Some(outcome))
        }
    };
    let (how, tally) = (last.map_or(t::SEALED.into(), explain), t::score(score));
    let (habits, habit) = done.then(|| habits::habits(&table.habits())).unzip();
    let headline = poker::SENTENCE.with([title.get().trim_end_matches(['!', '！', '…'])]);
    let spoken = sentences(&[&headline, &how, &tally, &habit.unwrap_or_default()]);

    let (played, won) = (numbers::count(table.rounds().len()), outcome == Some(Outcome::Win));
    let thrown = matches!(ctx.last, Some(tefuda_engine::Action::Janken(Action::Throw(_))));
    let status = felt::status(title, wrap("p", if done { tally } else { how }));
    felt.class_if(thrown, "thrown")
        .add(progress(table))
        .add(status.key(&played).class_if(thrown, "reveals").class_if(won, "won"))
        .add(div("stage").add(showdown(table, last).key(&played)))
        .add(habits)
        .add(if done { afterwards(ctx) } else { throws(ctx) })
        .add((thrown && done && won).then(|| celebration("match", 2, 0)))
        .add(announce(spoken))
}

/// The panel beside the felt: the opponent, and the rounds so far, the latest first.
pub fn log(ctx: &Ctx) -> El {
    let table = ctx.profile.janken();
    let entry = |(place, round): (usize, &Round)| {
        let result = [t::WON, t::DRAWN, t::LOST][round.outcome() as usize].get();
        let cells = [t::throw(round.mine), t::throw(round.theirs), result];
        row(numbers::count(place + 1), cells.map(String::from).into()).class(class(round.outcome()))
    };
    let rows: Vec<El> = table.rounds().iter().enumerate().rev().map(entry).collect();
    let heads = [t::ROUND.get(), t::YOU.get(), t::OPPONENT.get(), t::RESULT.get()];
    felt::side(t::opponent(table.opponent()), None, ctx.ask(Request::Sheet(false)))
        .add(el("p", "why").add(t::about(table.opponent())))
        .add(if rows.is_empty() { note(t::FAIR) } else { grid(&heads, rows).class("throw-log") })
}

fn explain(round: Round) -> String {
    let (mine, theirs) = (t::throw(round.mine), t::throw(round.theirs));
    match round.outcome() {
        Outcome::Win => t::BEATS.with([mine, theirs]),
        Outcome::Draw => t::BOTH.with([mine]),
        Outcome::Loss => t::BEATS.with([theirs, mine]),
    }
}

fn class(outcome: Outcome) -> &'static str {
    ["won", "tied", "lost"][outcome as usize]
}

fn progress(table: &Table) -> El {
    let (rounds, length) = (table.rounds(), usize::from(table.length()));
    let now = numbers::count(length.min(rounds.len() + 1));
    let mark =
        |place| el("i", rounds.get(place).map_or("", |round: &Round| class(round.outcome())));
    div("run-head")
        .add(span("").add(poker::ROUND_OF.with([&now, &numbers::count(length)])))
        .add(div("rounds").class_if(length > 30, "fine").decorative().all((0..length).map(mark)))
}

/// The two hands of the last round, each over its side's score.
fn showdown(table: &Table, last: Option<Round>) -> El {
    let side = |whose, name: &'static str, round: Option<Round>, points: u32| {
        let ring = match round {
            Some(round) => picture(t::throw(round.mine).into())
                .class(class(round.outcome()))
                .attr("data-throw", round.mine.letter().to_string())
                .add(hand(Throw::Rock).class("fist"))
                .add(hand(round.mine).class("shown")),
            None => span("").decorative().add("?"),
        };
        let score = wrap("p", name).add(" ").add(wrap("b", t::count(points)));
        div("thrower").class(whose).add(ring.class("ring")).add(score)
    };
    let score = table.score();
    div("showdown").add(side("mine", t::YOU.get(), last, score.wins)).add(side(
        "theirs",
        t::opponent(table.opponent()),
        last.map(Round::flipped),
        score.losses,
    ))
}

fn throws(ctx: &Ctx) -> El {
    let throw = |throw: Throw| {
        let button = button(hand(throw), act(ctx, Action::Throw(throw))).add(t::throw(throw));
        button.class("primary").hotkey(KEYS[throw as usize]).guarded()
    };
    let leave = button(t::LEAVE, act(ctx, Action::Leave)).guarded();
    felt::controls(div("throws").all(Throw::ALL.map(throw)), Some(sheet_button(ctx, t::LOG)), leave)
        .key("throws")
}

fn afterwards(ctx: &Ctx) -> El {
    let actions = div("actions")
        .add(sheet_button(ctx, t::LOG))
        .add(button(t::CHANGE, act(ctx, Action::Leave)).guarded())
        .add(main_button(t::AGAIN, act(ctx, Action::Start)));
    div("controls").add(actions)
}

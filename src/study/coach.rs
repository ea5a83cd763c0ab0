//! The Coach: the panel beside a poker table.

use std::rc::Rc;

use tefuda_engine::CoachMode;
use tefuda_engine::double_up::Run;
use tefuda_engine::draw::{Action, Choice, Phase, Play, Table};
use tefuda_engine::hold_name::MistakeKind;
use tefuda_engine::poker::{Hand, Hold};
use tefuda_engine::solver::{Goal, Solver};

use super::advice::{Question, advice, hold_name};
use super::odds::odds;
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, wrap};
use crate::tables::poker::{act, holder};
use crate::text::{coach as t, holds, numbers, record, sentences};
use crate::widgets::controls::{button, choice, figures, note, segments, select};
use crate::widgets::felt;

const MODES: [CoachMode; 4] =
    [CoachMode::Hint, CoachMode::Warn, CoachMode::Review, CoachMode::Always];

pub fn panel(ctx: &Ctx, table: &Table) -> El {
    let mode = ctx.profile.settings().coach;
    let modes =
        MODES.map(|other| choice(t::mode(other).0, other == mode, ctx.set(|it| it.coach = other)));
    let body = match table.phase() {
        Phase::Dealing { hand, hold, choice, .. } if *choice != Choice::Open => {
            hint(ctx, table, *hand, *hold, *choice)
        }
        Phase::Doubling { run, .. } if run.end().is_none() => in_run(ctx, run),
        Phase::Done { play, hands, .. }
            if mode != CoachMode::Hint || play.unaided.is_none() || ctx.sheet_open =>
        {
            review(ctx, table, play, hands.len())
        }
        _ => idle(ctx, table),
    };
    felt::side(t::COACH.get(), Some(select(t::MODE, modes.into())), ctx.ask(Request::Sheet(false)))
        .class("coach")
        .add(table.game().has_double_up().then(|| goals(ctx, table)))
        .add(body)
}

/// The best hold, while advice on the open hand is showing.
pub fn advised_hold(ctx: &Ctx, table: &Table) -> Option<Hold> {
    let Phase::Dealing { hand, hold, choice, .. } = table.phase() else { return None };
    let holds = (*choice != Choice::Open).then(|| solver(ctx, table).holds(*hand))?;
    Some(if holds.of(*hold).best { *hold } else { holds.best().hold })
}

/// What the coach has to say in a line: for a narrow screen, and for a screen reader.
pub fn brief(ctx: &Ctx, table: &Table) -> Option<String> {
    match table.phase() {
        Phase::Dealing { hand, hold, choice, .. } => {
            let best = advised_hold(ctx, table)?;
            let text = if best != *hold && matches!(choice, Choice::Warned(..)) {
                t::BRIEF_WARNING
            } else {
                t::BRIEF_BEST
            };
            let name = hold_name(&solver(ctx, table), *hand, best);
            Some(text.with([&holds::with_cards(&name, &hand.held(best).collect::<Vec<_>>())]))
        }
        Phase::Done { play, .. } if ctx.profile.settings().coach == CoachMode::Review => {
            let solver = ctx.solvers.get(table.pays(), play.goal);
            let holds = solver.holds(play.dealt);
            let better =
                || t::BRIEF_BETTER.with([&hold_name(&solver, play.dealt, holds.best().hold)]);
            Some(if holds.of(play.hold).best { t::WAS_BEST.into() } else { better() })
        }
        _ => None,
    }
}

fn solver(ctx: &Ctx, table: &Table) -> Rc<Solver> {
    ctx.solvers.get(table.pays(), ctx.profile.settings().goal_at(table.game()))
}

fn goals(ctx: &Ctx, table: &Table) -> El {
    let now = ctx.profile.settings().goal_at(table.game());
    let offer = |goal: Goal| {
        let chosen = goal == now || goal == Goal::DoubleUp && now == Goal::DoubleUpOne;
        choice(t::goal(goal), chosen, ctx.set(|it| it.goal = goal))
    };
    segments(t::GOAL, [Goal::DoubleUp, Goal::Pay, Goal::Win].map(offer).into())
}

fn hint(ctx: &Ctx, table: &Table, hand: Hand, hold: Hold, choice: Choice) -> El {
    let (solver, warned) = (solver(ctx, table), matches!(choice, Choice::Warned(..)));
    let (pick, best) = (holder(ctx, table), solver.holds(hand).best().hold);
    let warning = (warned && !solver.holds(hand).of(hold).best).then(|| {
        let mend = button(t::HOLD_THE_BEST, pick.reform(move |()| best));
        div("verdict wrong").add(wrap("p", t::WARNING)).add(mend)
    });
    // Holding nothing is no choice until the player tries to draw.
    let own = Some(hold).filter(|&hold| warned || hold != Hold::NONE);
    let stake = Some(table.stake(ctx.profile.purse()).total());
    div("stack").add(warning).add(advice(Question { solver, hand, own, stake, pick: Some(pick) }))
}

fn review(ctx: &Ctx, table: &Table, play: &Play, hands: usize) -> El {
    let (solver, stake) = (ctx.solvers.get(table.pays(), play.goal), play.bet * hands as u64);
    let question =
        Question { solver, hand: play.dealt, own: Some(play.hold), stake: Some(stake), pick: None };
    div("stack")
        .add(verdict(&question.solver, play.dealt, play.hold, Some(stake)))
        .add(advice(question))
}

/// Whether `hold` was a best one; if not, the kind of mistake, and with a stake its cost.
pub fn verdict(solver: &Solver, hand: Hand, hold: Hold, stake: Option<u64>) -> El {
    let all = solver.holds(hand);
    if all.of(hold).best {
        return div("verdict right").add(wrap("p", t::WAS_BEST));
    }
    let kind = holds::mistake(MistakeKind::of(solver.table(), hand, hold, all.best().hold));
    let cost = tefuda_engine::coach::cost(solver.goal(), all.best(), all.of(hold));
    let cost = stake
        .filter(|_| cost > 0.0)
        .map(|stake| t::COST.with([&numbers::average(cost * stake as f64)]));
    div("verdict wrong")
        .add(wrap("p", sentences(&[&t::MISTAKE.with([&kind]), &cost.unwrap_or_default()])))
}

fn in_run(ctx: &Ctx, run: &Run) -> El {
    let (next, finish) = (run.odds(), run.finish_chance());
    let finish = if finish.exact { t::FINISH } else { t::FINISH_ESTIMATE }
        .with([&numbers::chance(finish.value)]);
    let suggestion = match run.caution(ctx.profile.purse()) {
        Some(caution) => {
            let shares = [caution.share, caution.justified].map(numbers::chance);
            let even = caution.justified < 0.01;
            let why = if even {
                t::COLLECT_EVEN.into()
            } else {
                t::COLLECT.with([&shares[0], &shares[1]])
            };
            div("verdict wrong").add(wrap("p", why))
        }
        None => div("verdict right").add(wrap("p", t::PLAY_ON)),
    };
    div("stack")
        .add(odds(next))
        .add(suggestion)
        .add(el("p", "finish").add(finish))
        .add(note(t::RUN_NOTE))
}

fn idle(ctx: &Ctx, table: &Table) -> El {
    let ask = match table.phase() {
        Phase::Dealing { .. } => Some(button(t::SHOW_BEST, act(ctx, table, Action::Hint))),
        Phase::Done { .. } => Some(button(t::REVIEW_HAND, ctx.ask(Request::Sheet(true)))),
        _ => None,
    };
    let record = ctx.profile.record();
    let played =
        record.stretch().unwrap_or(record.lifetime()).figures(Some(table.game())).map(|played| {
            figures(vec![
                (record::HANDS.get(), numbers::whole(played.hands)),
                (record::ACCURACY.get(), record::accuracy(played.accuracy())),
                (record::BEST_WIN.get(), numbers::whole(played.best_win)),
                (record::NET.get(), numbers::signed(played.won as f64 - played.bet as f64, 0)),
            ])
        });
    let goal =
        table.game().has_double_up().then(|| note(t::about_goal(ctx.profile.settings().goal)));
    div("stack")
        .add(goal)
        .add(el("p", "why").add(t::mode(ctx.profile.settings().coach).1))
        .add(played)
        .add(ask)
}

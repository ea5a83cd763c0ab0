//! A run of Double Up on the felt.

use tefuda_engine::double_up::{End, Kind, Run, Turn, Verdict};
use tefuda_engine::draw::Table;

use super::controls::doubling;
use super::status::next_stake;
use crate::ctx::Ctx;
use crate::markup::{El, div, el, span, wrap};
use crate::text::{coach, names, numbers, poker as t, sentences};
use crate::widgets::card::{self, Entrance, minis};
use crate::widgets::felt;

/// Adds the run to `felt`, and says the same for a screen reader.
pub fn lay_out(ctx: &Ctx, felt: El, table: &Table, run: &Run) -> (El, String) {
    let turns = run.turns();
    let (status, spoken) = status(ctx, table, run, &turns);
    let cards = duel(run, turns.last()).key(&format!("{} {}", table.deals(), turns.len()));
    (
        felt.add(head(run, &turns))
            .add(status)
            .add(div("stage").key("duel").add(cards))
            .add(seen(run)),
        spoken,
    )
}

fn head(run: &Run, turns: &[Turn]) -> El {
    let round = numbers::count((turns.len() + usize::from(run.end().is_none())).max(1));
    let round = match run.kind() {
        Kind::TwoCards => t::ROUND_OF.with([&round, &numbers::count(run.rounds())]),
        Kind::OneCard => t::ROUND.with([&round]),
    };
    let mark = |round: usize| {
        el("i", turns.get(round).map_or("", |turn| ["won", "tied", "lost"][turn.verdict as usize]))
    };
    let limit = span("").add(t::LIMIT.with([&numbers::whole(run.limit())]));
    div("run-head")
        .add(span("").add(round))
        .add(limit)
        .add(div("rounds").all((0..run.rounds()).map(mark)))
}

fn status(ctx: &Ctx, table: &Table, run: &Run, turns: &[Turn]) -> (El, String) {
    let (pot, last) = (numbers::whole(run.pot()), turns.last());
    let rank = |card: tefuda_engine::Card| card.rank().map_or(names::JOKER.get(), names::rank);
    let question = match (run.kind(), run.seen().last()) {
        (Kind::TwoCards, Some(&face)) => t::HIGHER_OR_LOWER.with([rank(face)]),
        _ => t::HIGH_OR_LOW.into(),
    };
    let (title, line) = match (run.end(), last) {
        (Some(End::Lost), Some(turn)) => (
            t::POT_LOST.into(),
            t::WRONG_GUESS.with([t::guess(turn.guess).get(), rank(turn.card), &pot]),
        ),
        (Some(End::Limit), _) => (t::WON_TITLE.with([&pot]), t::LIMIT_REACHED.into()),
        (Some(End::LastRound), _) => (t::WON_TITLE.with([&pot]), t::ALL_ROUNDS.into()),
        (Some(_), _) => (t::WON_TITLE.with([&pot]), t::COLLECTED.with([&pot])),
        (None, _) => (doubling(run.pot()), question),
    };
    let verdict = match last.map(|turn| turn.verdict).filter(|_| run.end().is_none()) {
        Some(Verdict::Won) => t::RIGHT.get(),
        Some(Verdict::Tied) => t::TIE.get(),
        _ => "",
    };
    let line = sentences(&[&line, &next_stake(ctx, table)]);
    let advice = run.caution(ctx.profile.purse()).map(|_| coach::COLLECT_BRIEF.get());

    let card =
        run.seen().last().map(|&card| t::SENTENCE.with([&names::card(card)])).unwrap_or_default();
    let heading = match run.end() {
        None => t::POT_SPOKEN.with([&pot, &numbers::whole(run.pot() * 2)]),
        Some(_) => t::SENTENCE.with([&title]),
    };
    let spoken = sentences(&[&card, verdict, &heading, &line, advice.unwrap_or_default()]);
    let status = felt::status(title, wrap("p", wrap("strong", verdict)).add(" ").add(line))
        .add(el("p", "coach-line narrow-only").add(advice))
        .key(&format!("run {}", turns.len()))
        .class("reveals")
        .class_if(run.end() == Some(End::Lost), "lost");
    (status, spoken)
}

/// Two places: the card to beat, or the rules of one card; and the card to guess.
fn duel(run: &Run, last: Option<&Turn>) -> El {
    let flipped = |card| card::named_face(card, Entrance::Flip(0));
    // Cards that only show how the table came to be as it is.
    let passing = |card, entrance, class| card::face(card, false, entrance).class(class);
    let left = |face: Option<El>| div("duel").add(face.unwrap_or_else(legend));
    let hidden = card::named_back().class("right");
    match last {
        None => left(run.seen().first().map(|&card| flipped(card))).add(hidden),
        Some(turn) if matches!(run.end(), None | Some(End::Collected)) => match turn.against {
            Some(before) => left(Some(flipped(turn.card).class("arrives")))
                .add(hidden)
                .add(passing(before, Entrance::None, "covered")),
            None => {
                left(None).add(hidden).add(passing(turn.card, Entrance::Flip(0), "right leaves"))
            }
        },
        Some(turn) => left(turn.against.map(|card| card::named_face(card, Entrance::None)))
            .add(flipped(turn.card).class("right").class_if(turn.verdict == Verdict::Won, "won")),
    }
}

fn legend() -> El {
    let rows = [("2–7", t::LOW), ("8–K", t::HIGH), ("A", t::ALWAYS_WINS), ("JK", t::ALWAYS_LOSES)];
    el("dl", "legend")
        .all(rows.map(|(cards, side)| div("").add(wrap("dt", cards)).add(wrap("dd", side))))
}

/// The cards of the run that have left the table.
fn seen(run: &Run) -> El {
    let ending_shown = !matches!(run.end(), None | Some(End::Collected));
    let in_view = usize::from(run.kind() == Kind::TwoCards) + usize::from(ending_shown);
    let gone = &run.seen()[..run.seen().len().saturating_sub(in_view)];
    let any = !gone.is_empty();
    div("seen").add(any.then(|| span("").add(t::SEEN))).add(any.then(|| minis(gone, None)))
}

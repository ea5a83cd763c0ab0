//! What follows from a poker action besides the new state: sounds, a celebration, the coach's sheet.

use tefuda_engine::coach::Solvers;
use tefuda_engine::double_up::{End, Verdict};
use tefuda_engine::draw::{Action, Phase, Table};
use tefuda_engine::poker::Game;
use tefuda_engine::{Chips, CoachMode, Profile};

use crate::ctx::Ctx;
use crate::markup::El;
use crate::platform::sound::Cue;
use crate::widgets::celebration::{celebration, size};

/// The size and the chips of the win that `action` has just made, if any.
fn win(action: Action, table: &Table) -> Option<(u8, Chips)> {
    match (action, table.phase()) {
        (Action::Draw, Phase::Done { play, hands, outcome, .. }) if outcome.chips() > 0 => {
            let of_all = size(outcome.chips(), play.bet * hands.len() as Chips);
            // One royal among a hundred hands is still an event.
            let jackpot = hands
                .iter()
                .any(|&hand| size(table.pays().pay_for(hand).on(play.bet), play.bet) == 4);
            Some((if jackpot { 4 } else { of_all }, outcome.chips()))
        }
        (Action::Guess(_) | Action::Collect, Phase::Doubling { run, play, .. }) => {
            match run.end()? {
                End::Lost => None,
                End::Collected => Some((
                    size(run.pot(), play.bet * 4).max(u8::from(run.wins() > 0)).min(3),
                    run.pot(),
                )),
                End::Limit | End::LastRound => Some((4, run.pot())),
            }
        }
        _ => None,
    }
}

/// The celebration of a win that was made on this page, and not merely found there.
pub fn celebrate(ctx: &Ctx, table: &Table) -> Option<El> {
    let action = super::last_action(ctx)?;
    win(action, table)
        .map(|(size, chips)| celebration(&format!("{} {chips}", table.deals()), size, chips))
}

pub fn cues(action: Action, table: &Table) -> Vec<Cue> {
    let fanfare = win(action, table).map(|(size, _)| Cue::Win(size));
    let cues = match (action, table.phase()) {
        (Action::Deal, _) => [Some(Cue::Cards(5)), None],
        (Action::Draw, Phase::Done { play, .. }) => {
            [Some(Cue::Cards(play.hold.others().count() as u8)), fanfare]
        }
        (Action::Draw, _) => [Some(Cue::Tie), None],
        (Action::DoubleUp, _) => [Some(Cue::Cards(2)), None],
        (Action::Collect, _) => [Some(Cue::Coins), fanfare],
        (Action::Guess(_), Phase::Doubling { run, .. }) => {
            let verdict = run.turns().last().map(|turn| match turn.verdict {
                Verdict::Won => Cue::Climb(run.wins() as u8),
                Verdict::Tied => Cue::Tie,
                Verdict::Lost => Cue::Loss,
            });
            [Some(Cue::Cards(1)), fanfare.or(verdict)]
        }
        _ => [Some(Cue::Tap), None],
    };
    cues.into_iter().flatten().collect()
}

/// The sheet opens for a hint, a warning or the review of a mistake, and closes as play moves on.
pub fn sheet_after(
    action: Action,
    game: &Game,
    profile: &Profile,
    solvers: &Solvers,
) -> Option<bool> {
    let (table, mode) = (profile.poker(game), profile.settings().coach);
    match (action, table.phase()) {
        (Action::Hint | Action::Draw, Phase::Dealing { .. }) => Some(true),
        _ if mode == CoachMode::Always => None,
        (Action::Draw, Phase::Done { play, .. }) if mode == CoachMode::Review => {
            Some(!solvers.get(table.pays(), play.goal).holds(play.dealt).of(play.hold).best)
        }
        (Action::Deal | Action::Draw | Action::DoubleUp, _) => Some(false),
        _ => None,
    }
}

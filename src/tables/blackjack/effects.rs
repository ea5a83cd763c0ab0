//! What follows from an action besides the new state: sounds, a celebration, the coach's sheet.

use tefuda_engine::Chips;
use tefuda_engine::blackjack::{Action, Outcome, Play, Table};

use super::{last, round};
use crate::ctx::Ctx;
use crate::markup::El;
use crate::platform::sound::Cue;
use crate::widgets::celebration::{celebration, size};

/// The size and the chips of the win that `action` has just made, if any.
fn win(action: Action, table: &Table) -> Option<(u8, Chips)> {
    let gain = table.net().filter(|&net| net > 0)?.unsigned_abs();
    let natural =
        table.hands().iter().any(|hand| matches!(hand.result, Some((Outcome::Natural, _))));
    let size = if natural { 2 } else { size(gain + table.bet(), table.bet()) };
    matches!(action, Action::Deal | Action::Play(_)).then_some((size, gain))
}

/// The celebration of a win that was made on this page, and not merely found there.
pub fn celebrate(ctx: &Ctx) -> Option<El> {
    let table = ctx.profile.blackjack();
    win(last(ctx)?, table).map(|(size, chips)| celebration(&round(table).to_string(), size, chips))
}

pub fn cues(action: Action, table: &Table) -> Vec<Cue> {
    let mut cues = match action {
        Action::Deal => vec![Cue::Cards(4)],
        Action::Play(Play::Hit | Play::Double | Play::Split) => vec![Cue::Cards(1)],
        Action::Play(_) if !table.is_open() => Vec::new(),
        Action::Consider(_) => return vec![Cue::Tie],
        _ => return vec![Cue::Tap],
    };
    if let Some(net) = table.net() {
        cues.extend(table.dealer().iter().skip(1).map(|_| Cue::Cards(1)));
        let no_win = if net == 0 { Cue::Tie } else { Cue::Loss };
        cues.push(win(action, table).map_or(no_win, |(size, _)| Cue::Win(size)));
    }
    cues
}

/// The sheet opens for a hint or a warning, and closes as play moves on.
pub fn sheet_after(action: Action) -> Option<bool> {
    match action {
        Action::SeeHint | Action::Consider(_) => Some(true),
        Action::Deal | Action::Play(_) => Some(false),
        _ => None,
    }
}

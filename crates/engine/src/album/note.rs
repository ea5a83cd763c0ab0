//! What play adds to the Album.

use super::{Album, Feat, lines, name_for};
use crate::blackjack::{Outcome, ShownHand};
use crate::coach::Solvers;
use crate::daily::{self, Attempt};
use crate::double_up::{End, Odds, Run, Style, Turn, Verdict};
use crate::draw::{Phase, Table};
use crate::poker::{Category, Hand, Hold, Line, Pay, PayTable};
use crate::{Date, Prizes, Profile, Rank, janken};

impl Album {
    /// Enters all that is on show in `profile`. Doing so twice changes nothing.
    pub(crate) fn note(&mut self, profile: &Profile, date: Option<Date>) {
        let days = profile.daily();
        for table in profile.poker_tables().into_iter().chain(days.attempt().map(Attempt::table)) {
            self.note_table(table, date);
        }
        let finished = days.attempt().filter(|attempt| attempt.is_finished());
        let feats = [
            (Feat::DailyFinished, finished.is_some()),
            (Feat::DailyPerfect, finished.is_some_and(|it| it.best_holds() == daily::HANDS)),
            (Feat::ThreeDayStreak, days.best_streak() >= 3),
            (Feat::SevenDayStreak, days.best_streak() >= 7),
            (Feat::BlackjackNatural, profile.blackjack().lifetime().naturals > 0),
            (Feat::SplitWon, is_split_won(&profile.blackjack().hands())),
            (Feat::ChampionBeaten, is_champion_beaten(profile.janken())),
            (Feat::FirstPrize, *profile.prizes() != Prizes::default()),
            (Feat::FullAlbum, lines::main().all(|line| self.first(line).is_some())),
        ];
        self.earn(&feats, date);
    }

    /// Counts the hold of the hand just drawn at `table`. Call it once for each draw.
    pub(crate) fn note_draw(&mut self, table: &Table, solvers: &Solvers, date: Option<Date>) {
        if let Some(play) = table.phase().play()
            && let Some(hold) = play.unaided
            && table.pays().is_built_in()
        {
            let is_best =
                solvers.holds(table.pays(), play.goal, table.sum(), play.dealt).of(hold).best;
            self.note_hold(table.pays(), play.dealt, hold, is_best, date);
        }
    }

    /// Counts a hold that was chosen without advice.
    pub(super) fn note_hold(
        &mut self,
        pays: &PayTable,
        dealt: Hand,
        hold: Hold,
        is_best: bool,
        date: Option<Date>,
    ) {
        let in_a_row = if is_best { self.best_holds_in_a_row.saturating_add(1) } else { 0 };
        self.best_holds_in_a_row = in_a_row;
        let feats = [
            (Feat::TenBestHolds, in_a_row >= 10),
            (Feat::FiftyBestHolds, in_a_row >= 50),
            (Feat::RightBreak, is_best && breaks_a_win(pays, dealt, hold)),
        ];
        self.earn(&feats, date);
    }

    /// The feats that the cards of a draw bring.
    pub(super) fn note_luck(
        &mut self,
        pays: &PayTable,
        dealt: Hand,
        hold: Hold,
        hands: &[Hand],
        date: Option<Date>,
    ) {
        let is_win = hands.iter().any(|&hand| pays.pay_for(hand) > Pay::ZERO);
        let feats = [
            (Feat::FirstWin, is_win),
            (Feat::WinFromNothing, is_win && hold == Hold::NONE),
            // Categories are ordered with the strongest first.
            (Feat::DealtStraight, pays.rules().category(dealt) <= Category::Straight),
        ];
        self.earn(&feats, date);
    }

    fn note_table(&mut self, table: &Table, date: Option<Date>) {
        let pays = table.pays();
        let (play, hands, run) = match table.phase() {
            _ if !pays.is_built_in() => return,
            Phase::Betting | Phase::Dealing { .. } => return,
            Phase::Done { play, hands, .. } => (play, &hands[..], None),
            Phase::Doubling { play, hand, run } => (play, std::slice::from_ref(hand), Some(run)),
        };
        let names: Vec<Line> = hands.iter().map(|&hand| name_for(pays, hand)).collect();
        for line in lines::all() {
            if let Some(at) = names.iter().position(|&name| line.covers(name)) {
                self.enter(&line.to_string(), Some(hands[at]), date);
            }
        }
        self.note_luck(pays, play.dealt, play.hold, hands, date);
        if let Some(run) = run {
            self.note_run(run, date);
        }
    }

    fn note_run(&mut self, run: &Run, date: Option<Date>) {
        let turns = run.turns();
        let is_lost_round = run.end() == Some(End::Lost) && run.style() != Style::PickOne;
        let survived = run.rounds_played() - usize::from(is_lost_round);
        let feats = [
            (Feat::DoubleUpWon, run.wins() > 0),
            (Feat::FiveRounds, survived >= 5),
            (Feat::TenRounds, survived >= 10),
            (Feat::LimitReached, run.end() == Some(End::Limit)),
            (Feat::AgainstTheOdds, run.style() == Style::TwoCards && beats_the_odds(&turns)),
        ];
        self.earn(&feats, date);
    }
}

/// Whether `hold` throws a card of a deal's paying line. Two wild cards make a line by
/// themselves, so keeping just those gives nothing up.
fn breaks_a_win(pays: &PayTable, dealt: Hand, hold: Hold) -> bool {
    let game = pays.rules();
    let making = game.cards_making(dealt, pays.name_for(dealt));
    pays.pay_for(dealt) > Pay::ZERO
        && dealt.cards().into_iter().filter(|&card| game.is_wild(card)).count() < 2
        && (0..5).any(|place| making.keeps(place) && !hold.keeps(place))
}

/// Whether a guess of a two-card run won on the less likely side.
fn beats_the_odds(turns: &[Turn]) -> bool {
    let mut seen: Vec<Rank> = Vec::new();
    turns.iter().any(|turn| {
        seen.extend(turn.against.and_then(|card| card.rank()));
        let is_unlikely = |odds: Odds| !odds.is_level() && odds.likelier() != turn.guess;
        turn.verdict == Verdict::Won && Odds::after(&seen).is_some_and(is_unlikely)
    })
}

fn is_split_won(hands: &[ShownHand]) -> bool {
    let is_won =
        |hand: &ShownHand| matches!(hand.result, Some((Outcome::Win | Outcome::DealerBust, _)));
    hands.len() > 1 && hands.iter().all(is_won)
}

fn is_champion_beaten(table: &janken::Table) -> bool {
    table.opponent() == janken::Opponent::Champion
        && table.phase() == janken::Phase::Done
        && table.score().lead() > 0
}

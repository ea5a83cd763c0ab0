//! Whether a saved poker table could have come about in play.

use super::earned::check_shown;
use super::{Choice, Outcome, Phase, Play, Stake, Table};
use crate::double_up::{Rule, Style};
use crate::poker::{Hand, Hold};
use crate::solver::Goal;
use crate::{Card, CardSet, TableId, ensure};

const BAD_STAKE: &str = "a poker table has a stake that it does not offer";
const BAD_POT: &str = "a pot cannot arise from its hand";

impl Table {
    pub(crate) fn check(&self, id: TableId) -> Result<(), &'static str> {
        ensure(self.id() == id && self.pays.is_built_in(), "a poker table has the wrong pays")?;
        self.check_stake(self.stake)?;
        self.earned.check()?;
        match self.phase {
            Phase::Betting => ensure(self.showing.is_empty(), "multipliers show without a round"),
            _ => check_shown(&self.pays, &self.showing),
        }?;
        match &self.phase {
            Phase::Betting => Ok(()),
            Phase::Dealing { hand, stocks, choice, .. } => {
                ensure(stocks.len() == usize::from(self.stake.hands), BAD_STAKE)?;
                if let Choice::Warned(_, goal) = choice {
                    self.check_goal(*goal)?;
                }
                stocks.iter().try_for_each(|stock| self.check_draw(*hand, &stock.cards()))
            }
            Phase::Done { play, hands, outcome } => {
                self.check_play(play, hands)?;
                let won = self.outcome(hands, play.bet);
                let collected = matches!(won, Outcome::Pot(pot) if *outcome == Outcome::Paid(pot));
                ensure(*outcome == won || collected, BAD_POT)
            }
            Phase::Doubling { play, hand, run } => {
                self.check_play(play, &[*hand])?;
                let won = self.outcome(&[*hand], play.bet);
                ensure(won == Outcome::Pot(run.stake()) && run.bet() == play.bet, BAD_POT)?;
                let is_offered = |rule: Rule| match rule {
                    Rule::HighOrLow => run.style() != Style::PickOne,
                    Rule::Only(style) => run.style() == style,
                };
                let is_sound = self.rules().doubling().is_some_and(is_offered);
                ensure(is_sound, "a game has a Double Up that is not its own")?;
                run.check()
            }
        }?;
        // Only now is the run known to be sound enough to ask whether it is open.
        let open = self.phase.play().filter(|_| self.phase.is_open());
        ensure(open.is_none_or(|play| play.bet == self.stake.bet), "a bet changed in mid-round")
    }

    fn check_play(&self, play: &Play, hands: &[Hand]) -> Result<(), &'static str> {
        self.check_stake(Stake { bet: play.bet, hands: hands.len().try_into().unwrap_or(0) })?;
        self.check_goal(play.goal)?;
        hands.iter().try_for_each(|&hand| self.check_exchange(play.dealt, play.hold, hand))
    }

    pub(crate) fn check_stake(&self, stake: Stake) -> Result<(), &'static str> {
        ensure(
            self.offered_bets().contains(&stake.bet) && self.hand_counts().contains(&stake.hands),
            BAD_STAKE,
        )
    }

    pub(crate) fn check_exchange(
        &self,
        dealt: Hand,
        hold: Hold,
        drawn: Hand,
    ) -> Result<(), &'static str> {
        ensure(drawn.held(hold).eq(dealt.held(hold)), "a held card has changed")?;
        self.check_draw(dealt, &drawn.held(hold.others()).collect::<Vec<_>>())
    }

    fn check_draw(&self, dealt: Hand, drawn: &[Card]) -> Result<(), &'static str> {
        let cards = dealt.cards().into_iter().chain(drawn.iter().copied());
        ensure(CardSet::gather(cards, self.rules().jokers()).is_ok(), "a card is there twice")
    }

    pub(crate) fn check_goal(&self, goal: Goal) -> Result<(), &'static str> {
        ensure(self.rules().goals().contains(&goal), "a hand has a goal that its game lacks")
    }
}

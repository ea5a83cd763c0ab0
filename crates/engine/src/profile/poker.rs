//! A poker action with what surrounds it: the coach before, and the Record after.

use std::rc::Rc;

use super::Profile;
use crate::coach::Solvers;
use crate::draw::{Action, Choice, Phase, Table};
use crate::record::Tally;
use crate::solver::Holds;
use crate::{CoachMode, Refusal, Seed, TableId};

impl Profile {
    pub(super) fn play_poker(
        &mut self,
        id: TableId,
        action: Action,
        seed: &Seed,
        solvers: &Solvers,
    ) -> Result<(), Refusal> {
        let settings = self.settings;
        let must_warn = action == Action::Draw && self.must_warn(id, solvers);
        let table = if id == TableId::DoubleUp { &mut self.double_up } else { &mut self.machines };
        if must_warn {
            table.warn(&settings);
            return Ok(());
        }
        let closed = table.apply(action, &mut self.purse, &settings, seed)?;
        // A custom table is for practice alone, and stays out of the Record.
        if let Some(round) = closed.filter(|round| round.pays.preset().is_some()) {
            let tally = Tally::of(&round, self.history.next_number(), solvers);
            self.record.add(&tally);
            Rc::make_mut(&mut self.history).push(tally.entry);
        }
        match action {
            Action::Deal => self.advise_if_always(id, seed, solvers)?,
            Action::DoubleUp => self.settings.has_doubled = true,
            _ => {}
        }
        Ok(())
    }

    /// Where the coach always shows, marks an open hand as advised and makes its best hold.
    pub(super) fn advise_if_always(
        &mut self,
        id: TableId,
        seed: &Seed,
        solvers: &Solvers,
    ) -> Result<(), Refusal> {
        if let Some(holds) = self.unaided_holds(id, CoachMode::Always, solvers) {
            self.play_poker(id, Action::Hint, seed, solvers)?;
            self.play_poker(id, Action::Hold(holds.best().hold), seed, solvers)?;
        }
        Ok(())
    }

    fn must_warn(&self, id: TableId, solvers: &Solvers) -> bool {
        let Phase::Dealing { hold, .. } = self.table(id).phase() else { return false };
        self.unaided_holds(id, CoachMode::Warn, solvers).is_some_and(|holds| !holds.of(*hold).best)
    }

    /// The holds of the open hand, if the coach is in `mode` and has not yet spoken.
    fn unaided_holds(&self, id: TableId, mode: CoachMode, solvers: &Solvers) -> Option<Holds> {
        let table = self.table(id);
        match table.phase() {
            Phase::Dealing { hand, choice: Choice::Open, .. } if self.settings.coach == mode => {
                Some(solvers.get(table.pays(), self.settings.goal_at(table.game())).holds(*hand))
            }
            _ => None,
        }
    }

    pub(super) fn table(&self, id: TableId) -> &Table {
        if id == TableId::DoubleUp { &self.double_up } else { &self.machines }
    }
}

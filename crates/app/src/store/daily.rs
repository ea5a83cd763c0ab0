//! Playing Today's Deal, for the streak or for practice.

use std::rc::Rc;

use tefuda_engine::draw;

use super::Store;
use crate::Page;
use crate::daily::Daily;

impl Store {
    pub(super) fn open_day(&mut self) {
        let state = &mut self.state;
        state.day = (state.route.page == Page::Daily)
            .then(|| Daily::at(&state.route, &state.saved, state.today));
    }

    /// Reads the clock. A deal that was left unbegun over midnight gives way to the new day's.
    pub(super) fn follow_calendar(&mut self) {
        let today = self.clock.today();
        if std::mem::replace(&mut self.state.today, today) != today
            && self.state.poker_table().is_none_or(|table| table.deals() == 0)
        {
            self.open_day();
        }
    }

    pub(super) fn practise_day(&mut self) {
        if let Some(date) = self.state.attempt().map(|attempt| attempt.date()) {
            self.state.day = Some(Ok(Daily::practice(date, &self.state.site.terms)));
            self.clear_table_talk();
        }
    }

    pub(super) fn apply_to_practice_day(&mut self, action: draw::Action) -> bool {
        let Some(Ok(daily)) = &mut self.state.day else { return false };
        Rc::make_mut(&mut daily.unsaved).apply(action, &self.solvers).is_ok()
    }
}

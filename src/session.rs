//! The profile in play: the saved one, or a practice one, and which tab may change it.

use std::rc::Rc;

use tefuda_engine::coach::Solvers;
use tefuda_engine::{Action, Profile, Seed, draw};

use crate::platform::store::Store;
use crate::platform::{browser, tabs};
use crate::route::Route;
use crate::tables::seat::{self, Practice};

/// Whether this tab is the one that plays the saved profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// No table has been visited yet.
    Unasked,
    Asking,
    Ours,
    Elsewhere,
}

pub struct Session {
    pub store: Store,
    pub solvers: Rc<Solvers>,
    pub turn: Turn,
    saved: Rc<Profile>,
    /// The last practice, which lasts until a reload or a different one.
    practice: Option<(Practice, Rc<Profile>)>,
    practising: bool,
}

impl Session {
    pub fn open() -> Session {
        let (store, saved) = Store::open();
        let (solvers, saved) = (Rc::default(), Rc::new(saved));
        Session { store, solvers, turn: Turn::Unasked, saved, practice: None, practising: false }
    }

    /// The profile that the page shows.
    pub fn profile(&self) -> &Rc<Profile> {
        self.practice().map_or(&self.saved, |practice| &practice.1)
    }

    pub fn saved(&self) -> &Rc<Profile> {
        &self.saved
    }

    pub fn is_practice(&self) -> bool {
        self.practising
    }

    /// Takes up the profile, the game and the pay table that `route` asks for.
    pub fn enter(&mut self, route: &Route) {
        let wanted = Practice::at(route);
        self.practising = wanted.is_some();
        if let Some(wanted) =
            wanted.filter(|wanted| self.practice().is_none_or(|it| it.0 != *wanted))
        {
            self.practice = Some((wanted, Rc::new(self.saved.afresh())));
        }
        self.share_settings();
        let Some(game) = route.page.game() else { return };
        let table = self.profile().poker(game);
        let Some(pays) = seat::pays_at(route, table).ok().filter(|pays| pays != table.pays())
        else {
            return;
        };
        let choose = Action::at(table, draw::Action::Choose(pays));
        // A tab that may not be the one to play shows its choice, but does not save it yet.
        if self.apply(choose) && self.turn == Turn::Ours && !self.practising {
            self.store.save(&self.saved);
        }
    }

    /// Plays and saves `action`. Returns whether it took effect.
    pub fn act(&mut self, action: Action) -> bool {
        if let Action::Settings(_) = action {
            self.refresh();
            let practising = std::mem::take(&mut self.practising);
            self.apply(action);
            self.practising = practising;
            self.share_settings();
        } else if self.practising {
            return self.apply(action);
        } else {
            // An action chosen on seeing an older state is dropped, never played on the newer one.
            let moves_chips = !matches!(
                action,
                Action::StartStretch | Action::NameTable(..) | Action::ForgetTable(_)
            );
            let stale = self.refresh();
            if moves_chips && (stale || self.turn == Turn::Elsewhere) || !self.apply(action) {
                return false;
            }
        }
        self.store.save(&self.saved);
        true
    }

    /// Takes up what another tab has saved. Returns whether there was anything.
    pub fn refresh(&mut self) -> bool {
        let stale = self.store.is_stale();
        if stale {
            let (store, saved) = Store::open();
            (self.store, self.saved) = (store, Rc::new(saved));
            self.share_settings();
            if !tabs::has_locks() && self.turn == Turn::Ours {
                self.turn = Turn::Elsewhere;
            }
        }
        stale
    }

    pub fn reload_history(&mut self) {
        self.store.reload_history(Rc::make_mut(&mut self.saved));
    }

    /// Saves a choice of game that waited for this tab's turn.
    pub fn save(&mut self) {
        self.store.save(&self.saved);
    }

    /// Replaces the saved profile, and keeps the old one for undo.
    pub fn replace(&mut self, profile: Rc<Profile>) {
        self.refresh();
        self.store.keep_for_undo(&self.saved);
        self.saved = profile;
        self.store.replace(&self.saved);
    }

    fn practice(&self) -> Option<&(Practice, Rc<Profile>)> {
        self.practice.as_ref().filter(|_| self.practising)
    }

    fn apply(&mut self, action: Action) -> bool {
        let (seed, profile) = match (&mut self.practice, self.practising) {
            (Some((practice, profile)), true) => (practice.seed(), profile),
            _ => (None, &mut self.saved),
        };
        // Without entropy there is no fair deal, so nothing is played.
        let seed: Option<Seed> = seed.or_else(browser::entropy);
        seed.is_some_and(|seed| Rc::make_mut(profile).apply(action, &seed, &self.solvers).is_ok())
    }

    fn share_settings(&mut self) {
        if self.practising {
            let mut settings = self.saved.settings();
            settings.has_doubled |= self.profile().settings().has_doubled;
            self.apply(Action::Settings(settings));
        }
    }
}

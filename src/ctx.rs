//! What every page is given: the state to show, and a way to ask for a change.

use std::rc::Rc;

use tefuda_engine::coach::Solvers;
use tefuda_engine::{Action, Profile, Settings};
use yew::prelude::*;

use crate::route::Route;

/// The dialogs of the shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Rules,
    Settings,
    Deck,
    Saves,
}

/// What a view can ask of the app.
#[derive(Clone)]
pub enum Request {
    Act(Action),
    /// Follow a form with the address, without adding to the browser's history.
    Rewrite(Route),
    Show(Option<Dialog>),
    /// Open or close the side panel, where the screen is too narrow to keep it in view.
    Sheet(bool),
    TakeOver,
    /// Replace the saved profile: an import, a reset or their undo.
    Replace(Rc<Profile>),
    DismissTrouble,
    DismissUpdate,
}

#[derive(Clone, Properties)]
pub struct Ctx {
    /// The saved profile, or at a practice table the practice one.
    pub profile: Rc<Profile>,
    pub solvers: Rc<Solvers>,
    pub route: Rc<Route>,
    /// The action that led to this state, if it was played on this page.
    pub last: Option<Action>,
    pub sheet_open: bool,
    pub send: Callback<Request>,
}

/// A page is drawn whenever the app is, which is how it follows the language.
impl PartialEq for Ctx {
    fn eq(&self, _: &Ctx) -> bool {
        false
    }
}

impl Ctx {
    #[inline(never)]
    pub fn ask(&self, request: Request) -> Callback<()> {
        self.send.reform(move |()| request.clone())
    }

    pub fn act(&self, action: Action) -> Callback<()> {
        self.ask(Request::Act(action))
    }

    /// Changes a setting.
    pub fn set(&self, change: impl FnOnce(&mut Settings)) -> Callback<()> {
        let mut settings = self.profile.settings();
        change(&mut settings);
        self.act(Action::Settings(settings))
    }
}

//! The root component: input, then the engine's transition, the save, and the view.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use tefuda_engine::Action;
use yew::prelude::*;

use crate::ctx::{Ctx, Dialog, Request};
use crate::platform::sound::Speaker;
use crate::platform::{browser, input, offline, store, tabs};
use crate::route::{Page, Route};
use crate::session::{Session, Turn};
use crate::{shell, tables, text};

/// After a reload, the page before may still hold the lock for a moment.
const SECOND_ASKING_MS: u32 = 500;

pub enum Msg {
    Request(Request),
    Navigated,
    /// Another tab has written to storage.
    Stored,
    /// The other tab may have closed.
    AskAgain,
    /// Whether this tab is the one that plays.
    Plays(bool),
    UpdateReady,
}

pub struct App {
    session: Session,
    route: Rc<Route>,
    last: Option<Action>,
    dialog: Option<Dialog>,
    sheet_open: bool,
    update_ready: bool,
    /// Whether the page is new since the last drawing, and so takes the focus.
    arrived: bool,
    /// Whether a control had the focus before the last change, which may have removed it.
    had_focus: bool,
    speaker: Speaker,
}

impl App {
    /// Whether the page in view changes the saved chips, and so is for one tab at a time.
    fn needs_turn(&self) -> bool {
        let plays = self.route.page.table().is_some() || self.route.page == Page::Prizes;
        plays && !self.session.is_practice() && self.session.store.is_shared()
    }

    fn enter(&mut self, context: &Context<App>, route: Route) {
        self.route = Rc::new(route);
        self.session.enter(&self.route);
        if self.needs_turn() && self.session.turn == Turn::Unasked {
            self.session.turn = Turn::Asking;
            tabs::claim(false, context.link().callback(Msg::Plays));
        }
    }

    fn answer(&mut self, context: &Context<App>, request: Request) {
        match request {
            Request::Act(action) if self.session.act(action.clone()) => {
                let profile = self.session.profile();
                if profile.settings().sound {
                    self.speaker.play(&tables::cues(&action, profile), profile.settings().speed);
                }
                self.sheet_open = tables::sheet_after(&action, profile, &self.session.solvers)
                    .unwrap_or(self.sheet_open);
                self.last = Some(action);
            }
            Request::Act(_) => {}
            Request::Rewrite(route) => {
                browser::replace_route(&route);
                self.enter(context, route);
            }
            Request::Show(dialog) => self.dialog = dialog,
            Request::Sheet(open) => self.sheet_open = open,
            Request::TakeOver => tabs::claim(true, context.link().callback(Msg::Plays)),
            Request::Replace(profile) => {
                self.session.replace(profile);
                self.session.enter(&self.route);
                self.last = None;
            }
            Request::DismissUpdate => self.update_ready = false,
            Request::DismissTrouble => self.session.store.dismiss_trouble(),
        }
    }
}

impl Component for App {
    type Message = Msg;
    type Properties = ();

    fn create(context: &Context<App>) -> App {
        let on = |event: &'static str, message: fn() -> Msg| {
            let link = context.link().clone();
            EventListener::new(&window(), event, move |_| link.send_message(message())).forget();
        };
        on("hashchange", || Msg::Navigated);
        on("focus", || Msg::AskAgain);
        store::watch(context.link().callback(|()| Msg::Stored));
        input::listen();
        offline::watch(context.link().callback(|()| Msg::UpdateReady));
        let mut app = App {
            session: Session::open(),
            route: Rc::new(Route::to(Page::DoubleUp)),
            last: None,
            dialog: None,
            sheet_open: false,
            update_ready: false,
            arrived: false,
            had_focus: false,
            speaker: Speaker::default(),
        };
        app.enter(context, browser::route());
        app
    }

    fn update(&mut self, context: &Context<App>, message: Msg) -> bool {
        self.had_focus = browser::has_focus();
        match message {
            Msg::Request(request) => self.answer(context, request),
            Msg::Navigated => {
                (self.last, self.dialog, self.sheet_open, self.arrived) = (None, None, false, true);
                self.enter(context, browser::route());
            }
            Msg::Stored => {
                if self.session.refresh() {
                    self.last = None;
                } else {
                    self.session.reload_history();
                }
            }
            Msg::AskAgain if self.session.turn == Turn::Elsewhere && tabs::has_locks() => {
                tabs::claim(false, context.link().callback(Msg::Plays));
            }
            Msg::AskAgain => return false,
            Msg::Plays(true) => {
                let changed = self.session.refresh() || self.session.turn == Turn::Elsewhere;
                self.session.turn = Turn::Ours;
                // Entering again would otherwise clear a hand that ended while the answer was on its way.
                if changed {
                    self.session.enter(&self.route);
                }
                if matches!(self.route.page, Page::Machine(_)) {
                    self.session.save();
                }
            }
            Msg::Plays(false) => {
                if std::mem::replace(&mut self.session.turn, Turn::Elsewhere) == Turn::Asking {
                    let link = context.link().clone();
                    Timeout::new(SECOND_ASKING_MS, move || link.send_message(Msg::AskAgain))
                        .forget();
                }
            }
            Msg::UpdateReady => self.update_ready = true,
        }
        true
    }

    fn view(&self, context: &Context<App>) -> Html {
        let language = self.session.saved().settings().language;
        text::speak(language.unwrap_or_else(browser::language));
        let ctx = Ctx {
            profile: self.session.profile().clone(),
            solvers: self.session.solvers.clone(),
            route: self.route.clone(),
            last: self.last.clone(),
            sheet_open: self.sheet_open,
            send: context.link().callback(Msg::Request),
        };
        let elsewhere = self.needs_turn() && self.session.turn == Turn::Elsewhere;
        shell::view(
            &ctx,
            &self.session,
            shell::State { dialog: self.dialog, elsewhere, update_ready: self.update_ready },
        )
    }

    fn rendered(&mut self, _: &Context<App>, first: bool) {
        browser::describe_page(&shell::title(self.route.page), text::language());
        if let Some(boot) = browser::find("#boot").filter(|_| first) {
            boot.set_hidden(true);
        }
        if let Some(main) =
            browser::find(".app > main").filter(|_| std::mem::take(&mut self.arrived))
        {
            main.set_scroll_top(0);
            let _ = main.focus();
        } else if self.had_focus && !browser::has_focus() {
            // Only a button that Space presses anyway may take it, so that no key gains a meaning.
            let main_button = "[data-key=Space]:enabled";
            browser::focus(if browser::find(main_button).is_some() {
                main_button
            } else {
                ".app > main"
            });
        }
    }
}

//! The store: the page's state, and `update`, the one door through which it changes.

mod daily;
mod forms;
mod play;
mod reveal;
mod tabs;

use std::rc::Rc;

use tefuda_engine::coach::Solvers;
use tefuda_engine::{Action, Profile, free_draw, janken};

use crate::dealer::Dealer;
use crate::record::{Filter, Period};
use crate::saving::Saves;
use crate::tap_guard::TapGuard;
use crate::{
    Bookmarks, Claim, Clock, Command, Dialog, Effect, Entropy, Environment, Key, Lock, Occasion,
    Page, Question, Route, State, Tap, TapOutcome, lab,
};

pub struct Store {
    state: State,
    saves: Saves,
    solvers: Rc<Solvers>,
    tap_guard: TapGuard,
    dealer: Dealer,
    /// How many reveals there have been.
    reveals: u32,
    lock: Box<dyn Lock>,
    entropy: Box<dyn Entropy>,
    clock: Box<dyn Clock>,
    /// Whether the profile has play in it that may be saved only once the lock is granted.
    awaits_lock: bool,
    /// Whether the lock has been asked for, and has not answered.
    awaits_answer: bool,
    /// The profile that replaces the saved one once the lock is granted.
    next_profile: Option<Rc<Profile>>,
    /// Those of the command being played.
    effects: Vec<Effect>,
}

impl Store {
    /// Loads the saved profile. The first command should be [`Command::Arrived`].
    pub fn open(Environment { site, path, storage, lock, entropy, clock }: Environment) -> Store {
        let mut saves = Saves::new(storage, &path, &site.terms);
        let saved = Rc::new(saves.load());
        let bookmarks = Rc::new(Bookmarks::parse(&saves.bookmarks()));
        Store {
            state: State {
                site,
                saved,
                bookmarks,
                save_status: saves.status(),
                ..State::default()
            },
            saves,
            solvers: Rc::default(),
            tap_guard: TapGuard::default(),
            dealer: Dealer::new(clock.now() as usize),
            reveals: 0,
            lock,
            entropy,
            clock,
            awaits_lock: false,
            awaits_answer: false,
            next_profile: None,
            effects: Vec::new(),
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The solvers in use, which the views share so that each is set up once.
    pub fn solvers(&self) -> &Rc<Solvers> {
        &self.solvers
    }

    /// Plays `command` and saves the result.
    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        self.follow_calendar();
        if !command.lets_reveal_run() {
            self.end_reveal();
        }
        self.handle(command);
        self.state.save_status = self.saves.status();
        std::mem::take(&mut self.effects)
    }

    /// What becomes of `tap`. One that skips is to be followed by [`Command::SkipReveal`].
    pub fn judge(&mut self, tap: Tap) -> TapOutcome {
        let speed = self.state.settings().speed;
        self.tap_guard.judge(tap, self.state.reveal.is_some(), speed, self.clock.now())
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Key(key) => self.press(key),
            Command::Play(action) => self.play(action),
            Command::Poker(action) => self.play_poker(action),
            Command::ToggleHold(place) => self.toggle_hold(place),
            Command::Blackjack(play) => self.play_blackjack(play),
            Command::Confirm(question) => self.confirm(question),
            // `update` has ended the reveal, as it does for any command of the player's.
            Command::SkipReveal => {}
            Command::ShowDailyResult => self.state.last_action = None,
            Command::PractiseDay => self.practise_day(),
            Command::Set(setting) => self.set(setting),
            Command::ReplaceProfile(profile) => self.replace_profile(profile),

            Command::Advisor(edit) => self.edit_advisor(edit),
            Command::Lab(edit) => self.edit_lab(edit),
            Command::Watch(edit) => self.edit_watch(edit),
            Command::StepDrill => self.step_drill(),
            Command::SearchDrill => self.search_drill(),

            Command::Navigate(route) => self.effects.push(Effect::PushAddress(route)),
            Command::Rewrite(route) => self.rewrite(route),
            Command::OpenDialog(dialog) => self.open_dialog(dialog),
            Command::CloseDialog => self.state.dialog = None,
            Command::ToggleSheet => self.state.sheet_open = !self.state.sheet_open,
            Command::OpenSheet => self.state.sheet_open = true,
            Command::CloseSheet => self.state.sheet_open = false,
            Command::TakeOver => self.request_lock(Claim::TakeOver),
            Command::DismissTrouble => self.saves.dismiss_trouble(),
            Command::DismissUpdate => self.state.update_ready = false,

            Command::Arrived(route) => self.arrive(route),
            Command::StorageChanged(key) => self.follow_storage(&key),
            Command::LeftPage => self.leave_page(),
            Command::ReturnedToPage => self.return_to_page(),
            Command::RetryLock => self.retry_lock(),
            Command::LockGranted => self.become_player(),
            Command::LockDenied => self.become_spectator(),
            Command::UpdateReady => self.state.update_ready = true,
            Command::EndReveal(number) if number == self.reveals => self.let_reveal_end(),
            Command::BeginSuspense(number) if number == self.reveals => self.begin_suspense(),
            Command::EndReveal(_) | Command::BeginSuspense(_) => {}
            Command::ReduceMotion(is_asked) => self.state.reduces_motion = is_asked,
        }
    }

    fn press(&mut self, key: Key) {
        // A multiplier table is not in view until the page has solved it.
        let is_hidden =
            self.state.poker_table().is_some_and(|it| !self.solvers.is_ready(it.pays()));
        let Some(command) = self.state.command_for(key).filter(|_| !is_hidden) else { return };
        let only_chooses = key == Key::H
            || matches!(
                command,
                Command::ToggleHold(_)
                    | Command::Play(Action::Janken(janken::Action::SetOpponent(_)))
            );
        let before = self.state.clone();
        self.handle(command);
        // Any other change may put a new button under a finger that is already on its way.
        if !only_chooses && self.state != before {
            self.tap_guard.note_new_buttons(self.clock.now());
        }
    }

    fn confirm(&mut self, question: Question) {
        self.state.dialog = None;
        match question {
            Question::StartStretch => {
                self.play(Action::StartStretch);
                let shown = Filter::at(&self.state.route, &self.state.saved);
                let filter = Filter { period: Period::Stretch, page: 0, ..shown };
                self.rewrite(filter.route(&self.state.route));
            }
            Question::LeaveMatch => self.play(Action::Janken(janken::Action::Leave)),
            Question::NewDeck => self.play(Action::FreeDraw(free_draw::Action::Deal)),
            Question::ReplaceTable => self.edit_lab(lab::Edit::Save),
        }
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        if dialog == Dialog::Saves {
            self.state.kept = Rc::new(self.saves.kept());
            self.state.replacement = None;
        }
        self.state.dialog = Some(dialog);
    }

    fn rewrite(&mut self, route: Route) {
        if route != self.state.route {
            self.follow_form(route);
            self.enter();
        }
    }

    fn arrive(&mut self, route: Route) {
        self.state.arrivals = self.state.arrivals.wrapping_add(1);
        self.clear_table_talk();
        self.state.dialog = None;
        self.state.sheet_open = false;
        self.state.route =
            if self.state.site.has(&route) { route } else { Route::to(Page::Unknown) };
        self.bookmark_arrival();
        self.open_day();
        self.enter();
    }

    /// Forgets what has just happened, for a table that the player now finds anew.
    fn clear_table_talk(&mut self) {
        self.state.last_action = None;
        self.state.reveal = None;
        self.state.album_news = None;
        self.state.remark = Some(self.dealer.remark(Occasion::Welcome));
    }

    fn enter(&mut self) {
        self.open_forms();
        self.start_practice();
        self.request_lock_if_needed();
        self.take_seat();
    }
}

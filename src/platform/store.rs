//! The profile in the browser's storage. It never writes over what it could not read or copy.

use gloo::events::EventListener;
use gloo::utils::window;
use tefuda_engine::{Profile, SaveError};
use wasm_bindgen::JsCast;
use web_sys::{Event, Storage, StorageEvent};
use yew::Callback;

const SAVE: &str = "tefuda:save";
const HISTORY: &str = "tefuda:history";
const UNDO: &str = "tefuda:undo";
/// Damaged saves are kept under `tefuda:damaged:1` and on, up to this many.
const MOST_COPIES: usize = 9;

/// Why play is not being saved, or what was found on opening.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Blocked,
    Full,
    Newer,
    /// A save could not be read. `copied` says whether it was set aside, or had to stay put.
    Damaged {
        error: SaveError,
        text: String,
        history: bool,
        copied: bool,
    },
}

#[derive(Default)]
pub struct Store {
    /// `None` where storage is blocked, or holds something that must stay as it is.
    storage: Option<Storage>,
    /// The save as this tab last read or wrote it.
    seen: Option<String>,
    /// The last hand of the history as it is stored.
    stored_hand: Option<u64>,
    undo: Option<String>,
    trouble: Option<Trouble>,
    /// Whether the player has closed the notice of this trouble.
    dismissed: bool,
}

impl Store {
    pub fn open() -> (Store, Profile) {
        let storage =
            window().local_storage().ok().flatten().filter(|it| it.get_item(SAVE).is_ok());
        let trouble = storage.is_none().then_some(Trouble::Blocked);
        let mut store = Store { storage, trouble, ..Store::default() };
        (store.seen, store.undo) = (store.read(SAVE), store.read(UNDO));
        let (mut profile, history) = (Profile::default(), store.read(HISTORY));
        let mut faults = Vec::new();
        if let Some(text) = store.seen.clone() {
            match Profile::from_save(&text) {
                Ok(saved) => profile = saved,
                Err(error) => faults.push((error, text, false)),
            }
        }
        if let Some((error, text)) =
            history.and_then(|text| Some((profile.load_history(&text).err()?, text)))
        {
            faults.insert(0, (error, text, true));
        }
        store.stored_hand = last_hand(&profile);
        if faults.iter().any(|fault| fault.0 == SaveError::Newer) {
            (store.storage, store.trouble) = (None, Some(Trouble::Newer));
        } else if !faults.is_empty() {
            faults
                .into_iter()
                .for_each(|(error, text, history)| store.set_aside(error, text, history));
            store.replace(&profile);
        }
        (store, profile)
    }

    /// What the player should be told.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref().filter(|_| !self.dismissed)
    }

    pub fn dismiss_trouble(&mut self) {
        self.dismissed = true;
    }

    /// Whether this tab shares its profile with others.
    pub fn is_shared(&self) -> bool {
        self.storage.is_some()
    }

    /// The stored save that this release must leave alone, if there is one.
    pub fn untouched(&self) -> Option<&str> {
        self.seen.as_deref().filter(|_| !self.is_shared())
    }

    /// Whether another tab has saved since this one last looked.
    pub fn is_stale(&self) -> bool {
        self.read(SAVE).is_some_and(|text| Some(text) != self.seen)
    }

    /// Takes up the history that another tab wrote after its save.
    pub fn reload_history(&mut self, profile: &mut Profile) {
        if self.read(HISTORY).is_some_and(|text| profile.load_history(&text).is_ok()) {
            self.stored_hand = last_hand(profile);
        }
    }

    /// Writes the profile, and its history if a hand has ended.
    pub fn save(&mut self, profile: &Profile) {
        self.write_profile(profile, last_hand(profile) != self.stored_hand);
    }

    /// Writes a profile that does not follow from the stored one.
    pub fn replace(&mut self, profile: &Profile) {
        self.write_profile(profile, true);
    }

    /// The profile that the last import or reset replaced.
    pub fn undo(&self) -> Option<&str> {
        self.undo.as_deref()
    }

    /// Keeps `profile` for undo: in storage if there is room, and in any case while the page is open.
    pub fn keep_for_undo(&mut self, profile: &Profile) {
        let text = profile.to_export();
        if let (false, Some(storage)) = (self.write(UNDO, &text), &self.storage) {
            let _ = storage.remove_item(UNDO);
        }
        self.undo = Some(text);
    }

    fn write_profile(&mut self, profile: &Profile, with_history: bool) {
        if !self.is_shared() {
            return;
        }
        let text = profile.to_save();
        let mut written = self.write(SAVE, &text);
        if written {
            self.seen = Some(text);
        }
        if written && with_history {
            written = self.write(HISTORY, &profile.to_history_save());
            self.stored_hand = last_hand(profile).filter(|_| written);
        }
        match (written, self.trouble == Some(Trouble::Full)) {
            (false, false) => (self.trouble, self.dismissed) = (Some(Trouble::Full), false),
            (true, true) => self.trouble = None,
            _ => {}
        }
    }

    fn set_aside(&mut self, error: SaveError, text: String, history: bool) {
        let mut keys = (1..=MOST_COPIES).map(|number| format!("tefuda:damaged:{number}"));
        let free = keys.find(|key| self.read(key).is_none_or(|copy| copy == text));
        let copied = free.is_some_and(|key| self.write(&key, &text));
        if !copied {
            self.storage = None;
        }
        self.trouble = Some(Trouble::Damaged { error, text, history, copied });
    }

    fn read(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }
}

/// Calls `changed` when another tab has written the save or the history.
pub fn watch(changed: Callback<()>) {
    let listener = move |event: &Event| {
        if matches!(event.unchecked_ref::<StorageEvent>().key().as_deref(), Some(SAVE | HISTORY)) {
            changed.emit(());
        }
    };
    EventListener::new(&window(), "storage", listener).forget();
}

fn last_hand(profile: &Profile) -> Option<u64> {
    profile.history().entries().last().map(|entry| entry.number)
}

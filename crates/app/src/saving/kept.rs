//! What is kept beside the save: those that an import or a reset replaced, and damaged ones.

use std::rc::Rc;

use tefuda_engine::Profile;

use super::{Keys, Saves};

/// One more drops the oldest.
pub const MOST_EARLIER: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kept {
    /// The saves that were replaced, the latest first.
    pub earlier: Vec<Rc<Profile>>,
    /// Saves that cannot be opened, as they were.
    pub unreadable: Vec<Rc<str>>,
}

/// How an import, a reset or their undo went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement {
    Saved,
    /// Changes are not written here, so it lasts until the page is closed.
    ForThisVisit,
    /// There was no room, so nothing has changed.
    Failed,
}

impl Saves {
    pub fn kept(&self) -> Kept {
        let mut kept = Kept { earlier: self.unwritten_earlier.clone(), unreadable: Vec::new() };
        let numbers = self.earlier_numbers().into_iter();
        for text in numbers.filter_map(|number| self.read(&self.keys.earlier(number))) {
            match self.open(&text) {
                Some(profile) => kept.earlier.push(Rc::new(profile)),
                None => kept.unreadable.push(text),
            }
        }
        let released = Keys::released();
        for text in self.keys.damaged().chain(released.damaged()).filter_map(|key| self.read(&key))
        {
            if !kept.unreadable.contains(&text) {
                kept.unreadable.push(text);
            }
        }
        kept
    }

    /// Writes `next` in place of `old`, once a copy of that is written. `source` is `next` as it was
    /// chosen: if that was an earlier save, it is one no longer.
    pub fn replace(&mut self, old: &Rc<Profile>, next: &Profile, source: &Profile) -> Replacement {
        if !self.is_lasting {
            self.unwritten_earlier.retain(|earlier| **earlier != *source && earlier != old);
            self.unwritten_earlier.splice(0..0, (!old.is_unplayed()).then(|| old.clone()));
            self.unwritten_earlier.truncate(MOST_EARLIER);
            return Replacement::ForThisVisit;
        }
        let before = self.earlier_numbers();
        let is_copied = old.is_unplayed() || self.add_earlier(&old.to_export());
        if !(is_copied && self.write_whole(next)) {
            self.keep_earlier(&before);
            return Replacement::Failed;
        }
        self.note_write(true);

        let is_needed = |number: &usize| {
            let text = self.read(&self.keys.earlier(*number)).unwrap_or_default();
            let is_twin = |earlier: Profile| earlier == *source || earlier == **old;
            !before.contains(number) || !self.open(&text).is_some_and(is_twin)
        };
        let needed = self.earlier_numbers().into_iter().filter(is_needed).take(MOST_EARLIER);
        self.keep_earlier(&needed.collect::<Vec<_>>());
        Replacement::Saved
    }

    /// Copies a damaged save to a key of its own. Returns whether that worked.
    pub(super) fn set_aside(&self, text: &str) -> bool {
        let free = self.keys.damaged().find(|key| self.read(key).is_none_or(|copy| *copy == *text));
        free.is_some_and(|key| self.write(&key, text))
    }

    pub(super) fn adopt_undo(&self) {
        if let Some(text) = self.read(&Keys::released().undo())
            && !self.open(&text).is_some_and(|profile| profile.is_unplayed())
        {
            self.add_earlier(&text);
        }
    }

    fn open(&self, text: &str) -> Option<Profile> {
        Profile::open(text.as_bytes(), self.terms).ok().map(|opened| opened.profile)
    }

    fn earlier_numbers(&self) -> Vec<usize> {
        let text = self.read(&self.keys.earlier_numbers()).unwrap_or_default();
        text.split(' ').filter_map(|number| number.parse().ok()).take(MOST_EARLIER + 1).collect()
    }

    /// Returns whether `text` is now the latest of the earlier saves.
    fn add_earlier(&self, text: &str) -> bool {
        let mut numbers = self.earlier_numbers();
        let free = (1..).find(|number| !numbers.contains(number)).unwrap_or_default();
        numbers.insert(0, free);
        let key = self.keys.earlier(free);
        let is_added = self.write(&key, text) && self.write_earlier_numbers(&numbers);
        if !is_added {
            self.storage.remove(&key);
        }
        is_added
    }

    /// Deletes the earlier saves that are not among `numbers`.
    fn keep_earlier(&self, numbers: &[usize]) {
        let all = self.earlier_numbers();
        if all != numbers && self.write_earlier_numbers(numbers) {
            let dropped = all.into_iter().filter(|number| !numbers.contains(number));
            dropped.for_each(|number| self.storage.remove(&self.keys.earlier(number)));
        }
    }

    fn write_earlier_numbers(&self, numbers: &[usize]) -> bool {
        let key = self.keys.earlier_numbers();
        if numbers.is_empty() {
            self.storage.remove(&key);
            return true;
        }
        self.write(&key, &numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
    }
}

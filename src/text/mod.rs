//! Every word of the page, in English and Japanese.
//!
//! A text is a constant with one string for each language, so a missing string fails to compile.
//! So does one that lacks a `{0}`, `{1}`… that the text is declared to take.

use std::cell::Cell;

use tefuda_engine::Language;
use yew::{AttrValue, Html};

use crate::markup::Child;

/// Declares texts: `DEAL = "Deal", "配る";`, or with blanks, `WON(1) = "Won {0}", "{0}枚獲得";`.
macro_rules! texts {
    ($($name:ident $(($blanks:literal))? = $english:literal, $japanese:literal;)*) => {
        $(pub const $name: $crate::text::Text$(<$blanks>)? = $crate::text::Text::new($english, $japanese);)*
    };
}

pub mod advisor;
pub mod blackjack;
pub mod coach;
pub mod errors;
pub mod free_draw;
pub mod games;
pub mod holds;
pub mod janken;
pub mod lab;
pub mod names;
pub mod numbers;
pub mod poker;
pub mod prizes;
pub mod record;
pub mod rules;
pub mod saves;
pub mod shell;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// Sets the language of every text from here on.
pub fn speak(language: Language) {
    LANGUAGE.set(language);
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// A text with `BLANKS` places to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<const BLANKS: usize = 0> {
    english: &'static str,
    japanese: &'static str,
}

impl<const BLANKS: usize> Text<BLANKS> {
    pub const fn new(english: &'static str, japanese: &'static str) -> Self {
        let all = (1 << BLANKS) - 1;
        assert!(blanks(english) == all && blanks(japanese) == all, "a text has the wrong blanks");
        Text { english, japanese }
    }

    pub fn with(self, values: [&str; BLANKS]) -> String {
        fill(self.english, self.japanese, &values)
    }
}

impl Text {
    pub fn get(self) -> &'static str {
        pick(self.english, self.japanese)
    }
}

#[inline(never)]
fn pick(english: &'static str, japanese: &'static str) -> &'static str {
    match language() {
        Language::English => english,
        Language::Japanese => japanese,
    }
}

#[inline(never)]
fn fill(english: &'static str, japanese: &'static str, values: &[&str]) -> String {
    let mut pieces = pick(english, japanese).split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text.push_str(values[usize::from(piece.as_bytes()[0] - b'0')]);
        text.push_str(&piece[2..]);
    }
    text
}

/// The blanks of `text`, as bits. A `{` that opens no blank stops the build.
const fn blanks(text: &str) -> usize {
    let (bytes, mut found, mut at) = (text.as_bytes(), 0, 0);
    while at < bytes.len() {
        if bytes[at] == b'{' {
            assert!(bytes[at + 1].is_ascii_digit() && bytes[at + 2] == b'}');
            found |= 1 << (bytes[at + 1] - b'0');
        }
        at += 1;
    }
    found
}

impl Child for Text {
    fn into_html(self) -> Html {
        self.get().into_html()
    }
}

impl From<Text> for AttrValue {
    fn from(text: Text) -> AttrValue {
        text.get().into()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> String {
        text.get().to_owned()
    }
}

/// Sentences one after another, with the space between them that the language wants.
pub fn sentences(sentences: &[&str]) -> String {
    let present: Vec<&str> = sentences.iter().copied().filter(|it| !it.is_empty()).collect();
    present.join(pick(" ", ""))
}

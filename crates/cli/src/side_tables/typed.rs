//! Ranks and throws as people type them.

use tefuda_engine::Rank;
use tefuda_engine::janken::Throw;

use crate::failure::Failure;

const SUITS: &str = "SHDC♠♥♦♣♤♡♢♧❤◆◇";
const THROWS: [&[&str]; 3] = [
    &["R", "ROCK", "グー", "ぐー", "✊"],
    &["P", "PAPER", "パー", "ぱー", "✋"],
    &["S", "SCISSORS", "チョキ", "ちょき", "✌"],
];

/// Reads ranks such as `A 10`, `a,t` or `As 10♥`. Suits do not matter in blackjack.
pub fn ranks(text: &str) -> Result<Vec<Rank>, Failure> {
    let mut ranks = vec![];
    for word in text.split(is_gap) {
        let word_ranks = ranks_of_word(&plain(word)).ok_or_else(|| {
            let word = shortened(word);
            Failure::input(format!("\"{word}\" is not a card: write A, 2 to 10, T, J, Q or K"))
        })?;
        ranks.extend(word_ranks);
    }
    Ok(ranks)
}

fn ranks_of_word(word: &str) -> Option<Vec<Rank>> {
    let letters = word.replace("10", "T").replace(|letter| SUITS.contains(letter), "");
    // `JK` is how a joker is written; a jack and a king need a gap or suits.
    if word == "JK" || letters.is_empty() && !word.is_empty() {
        return None;
    }
    letters.chars().map(Rank::from_letter).collect()
}

/// Reads a line with one throw, or `None` for a blank line.
pub fn throw(line: &str) -> Result<Option<Throw>, String> {
    let word = plain(line);
    let word = word.trim_matches(is_gap);
    let named = Throw::ALL.into_iter().find(|&throw| THROWS[throw as usize].contains(&word));
    if named.is_none() && !word.is_empty() {
        return Err(format!(
            "\"{}\" is not a move: write one R, P or S a line",
            shortened(line.trim())
        ));
    }
    Ok(named)
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;/+-\"'、，・".contains(letter)
}

/// Upper case and half width, without byte-order marks or emoji selectors.
fn plain(text: &str) -> String {
    let plain = |letter| match letter {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => None,
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).map(|letter| letter.to_ascii_uppercase()).collect()
}

fn shortened(text: &str) -> String {
    text.chars().take(16).chain(text.chars().nth(16).map(|_| '…')).collect()
}

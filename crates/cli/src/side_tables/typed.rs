//! Ranks and throws as people type them.

use tefuda_engine::Rank;
use tefuda_engine::janken::Throw;
use tefuda_engine::typed::plain;

const SUITS: &str = "shdc♠♥♦♣♤♡♢♧❤◆◇";
// Words are matched in plain characters, in which ー is a hyphen.
const THROWS: [&[&str]; 3] = [
    &["r", "rock", "グ-", "ぐ-", "✊"],
    &["p", "paper", "パ-", "ぱ-", "✋"],
    &["s", "scissors", "チョキ", "ちょき", "✌"],
];

/// Reads ranks such as `A 10`, `a,t` or `As 10♥`. Suits do not matter in blackjack.
pub fn ranks(text: &str) -> Result<Vec<Rank>, String> {
    let mut ranks = vec![];
    for word in text.split(|letter| plain(letter).is_some_and(is_gap)) {
        ranks.extend(ranks_of_word(&folded(word)).ok_or_else(|| {
            format!("\"{}\" is not a card: write A, 2 to 10, T, J, Q or K", shortened(word))
        })?);
    }
    Ok(ranks)
}

fn ranks_of_word(word: &str) -> Option<Vec<Rank>> {
    let (suits, letters): (Vec<char>, Vec<char>) =
        word.replace("10", "t").chars().partition(|&letter| SUITS.contains(letter));
    // `Jk` is a joker. Every card of a word has a suit or none does, or `jack` would be J, Ac, K.
    if word == "jk" || !suits.is_empty() && suits.len() != letters.len() {
        return None;
    }
    letters.iter().map(|letter| Rank::from_letter(letter.to_ascii_uppercase())).collect()
}

/// Reads a line with one throw, or `None` for a blank line.
pub fn throw(line: &str) -> Result<Option<Throw>, String> {
    let word = folded(line);
    let word = word.trim_start_matches(is_gap).trim_end_matches(|end| end != '-' && is_gap(end));
    let named = Throw::ALL.into_iter().find(|&throw| THROWS[throw as usize].contains(&word));
    if named.is_none() && !word.is_empty() {
        return Err(format!(
            "\"{}\" is not a move: write one R, P or S a line",
            shortened(line.trim())
        ));
    }
    Ok(named)
}

fn is_gap(plain: char) -> bool {
    plain.is_whitespace() || ",;/+-\"'".contains(plain)
}

fn folded(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

fn shortened(text: &str) -> String {
    text.chars().take(16).chain(text.chars().nth(16).map(|_| '…')).collect()
}

//! The many ways to type one character.

/// A typed character, and the plain one that it stands for.
#[derive(Clone, Copy)]
pub(super) struct Key {
    typed: char,
    pub plain: char,
}

/// The visible characters of `text`.
pub(super) fn keys(text: &str) -> Vec<Key> {
    text.chars().filter_map(|typed| plain(typed).map(|plain| Key { typed, plain })).collect()
}

/// Lower-case ASCII where there is a match, a space for any blank, and `None` for the invisible.
pub fn plain(typed: char) -> Option<char> {
    Some(match typed {
        // Byte-order mark, emoji selectors, and marks of width and direction.
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{2060}' => return None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\t'..='\r' | '\u{85}' | '\u{a0}' | '\u{2000}'..='\u{200a}' => ' ',
        '\u{2028}' | '\u{2029}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' => ((typed as u32 - 0xfee0) as u8 as char).to_ascii_lowercase(),
        // A Japanese keyboard gives ー for the hyphen's key, ・ for the slash's and 。 for the stop's.
        '\u{2010}'..='\u{2015}' | '−' | 'ー' | 'ｰ' => '-',
        '・' | '･' => '/',
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '‘' | '’' | '“' | '”' | '「' | '」' => '"',
        _ => typed.to_ascii_lowercase(),
    })
}

/// Whether `plain` only ever stands between or around the items of a list.
pub(super) fn is_gap(plain: char) -> bool {
    matches!(plain, ' ' | '/' | ';' | '|' | '"' | '\'' | '[' | ']')
}

/// The start of `keys` as it was typed, short enough for a message, and with control codes shown.
pub(super) fn quote(keys: &[Key]) -> String {
    const LONGEST: usize = 16;
    let start = keys
        .iter()
        .take(LONGEST)
        .map(|key| if key.typed.is_control() { '\u{fffd}' } else { key.typed });
    start.chain((keys.len() > LONGEST).then_some('…')).collect()
}

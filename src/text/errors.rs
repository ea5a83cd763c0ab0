//! What is wrong with a typed hand, typed pays, an address or a save.

use tefuda_engine::SaveError;
use tefuda_engine::typed::{HandError, PayError};

use super::{games, names, numbers};

texts! {
    NOT_A_CARD(1) = "{0} is not a card. Write a rank and a suit, like As or 10h, or Jk for a joker.",
        "{0}はカードとして読めません。As や 10h のように数字とスートで、ジョーカーは Jk と書いてください。";
    REPEATED(1) = "{0} is there twice.", "{0} が2枚あります。";
    CARD_COUNT(1) = "A hand has five cards, not {0}.", "手札は5枚です（今は{0}枚）。";
    NO_JOKERS = "This game has no joker (Jk).", "このゲームにジョーカー（Jk）はありません。";
    TOO_MANY_JOKERS(2) = "Too many jokers (Jk): {0}, and this game's deck has {1}.", "ジョーカー（Jk）が{0}枚あります。このゲームでは{1}枚までです。";

    NO_PAY = "The pay is missing.", "配当を入力してください。";
    NOT_A_PAY(1) = "{0} is not a pay. Write a number in digits, like 25 or 2.5.", "{0}は配当として読めません。25 や 2.5 のように数字で書いてください。";
    NEGATIVE(1) = "{0} is negative. A pay is 0 or more.", "{0}は負の数です。配当は0以上にしてください。";
    TOO_LARGE(1) = "{0} is too large. A pay is at most 1,000,000.", "{0}は大きすぎます。配当は1,000,000までです。";
    TOO_PRECISE(1) = "{0} has too many decimals. A pay has at most two.", "{0}は桁が細かすぎます。小数は2桁までです。";
    PAY_COUNT(4) = "{0} needs {1} pays, not {2}: {3}.", "{0}には配当が{1}個必要です（今は{2}個）：{3}。";

    QUOTED(1) = "“{0}”", "「{0}」";
    NO_SUCH_GAME(1) = "There is no game {0}.", "{0}というゲームはありません。";
    NO_SUCH_GOAL(1) = "This game has no goal {0}.", "このゲームに{0}という方針はありません。";
    NO_SUCH_TABLE(3) = "{0} has no pay table {1}. It has: {2}.", "{0}に{1}という配当表はありません。あるのは {2} です。";

    UNREADABLE = "The browser could not read it.", "ブラウザがファイルを読み取れませんでした。";
    SAVE_TOO_LARGE = "It is over 1 MB, which no save is.", "1 MB を超えており、セーブデータではありません。";
    FOREIGN = "It is not a Tefuda save.", "Tefuda のセーブデータではありません。";
    TRUNCATED = "It is cut short.", "データが途中で切れています。";
    NEWER = "It is from a newer version of Tefuda.", "新しいバージョンの Tefuda のデータです。";
    DAMAGED(1) = "It is damaged: {0}.", "内容が壊れています（{0}）。";
}

/// The start of something that the player wrote, in quotation marks.
pub fn quoted(text: &str) -> String {
    QUOTED.with([&text.chars().take(40).collect::<String>()])
}

pub fn hand(error: &HandError) -> String {
    match error {
        HandError::NotACard(word) => NOT_A_CARD.with([&quoted(word)]),
        HandError::Repeated(card) => REPEATED.with([&card.to_string()]),
        HandError::Count(cards) => CARD_COUNT.with([&numbers::count(*cards)]),
        HandError::TooManyJokers { deck: 0, .. } => NO_JOKERS.into(),
        HandError::TooManyJokers { given, deck } => {
            TOO_MANY_JOKERS.with([&given.to_string(), &deck.to_string()])
        }
    }
}

pub fn pays(error: &PayError) -> String {
    match error {
        PayError::Empty => NO_PAY.into(),
        PayError::NotANumber(word) => NOT_A_PAY.with([&quoted(word)]),
        PayError::Negative(word) => NEGATIVE.with([&quoted(word)]),
        PayError::TooLarge(word) => TOO_LARGE.with([&quoted(word)]),
        PayError::TooManyDecimals(word) => TOO_PRECISE.with([&quoted(word)]),
        PayError::Count { game, given } => {
            let lines: Vec<String> =
                game.lines().iter().map(|&line| names::line(game, line)).collect();
            let [needed, given] = [lines.len(), *given].map(numbers::count);
            PAY_COUNT.with([games::name(game), &needed, &given, &lines.join(names::COMMA.get())])
        }
    }
}

pub fn save(error: &SaveError) -> String {
    match error {
        SaveError::TooLarge => SAVE_TOO_LARGE.into(),
        SaveError::Foreign => FOREIGN.into(),
        SaveError::Truncated => TRUNCATED.into(),
        SaveError::Newer => NEWER.into(),
        SaveError::Damaged(cause) => DAMAGED.with([cause]),
    }
}

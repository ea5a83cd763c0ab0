//! The games' names, what sets each apart, and the words of the lobby.

use tefuda_engine::poker::{Family, Game, PayTable};

use super::{Text, pick};

texts! {
    GAME = "Game", "ゲーム";
    CUSTOM = "Custom", "カスタム";
    STANDARD = "Standard", "標準";
    FULL_PAY = "Full pay", "フルペイ";
    ILLINOIS = "Illinois", "イリノイ";
    LOBBY_NOTE = "Return is what perfect play gets back of each chip bet. Volatility is the standard deviation of one hand, in bets: the higher, the wilder the ride.",
        "還元率は、最善のプレイで賭けたチップが戻る割合です。荒さは1ハンドの標準偏差（ベット単位）で、大きいほど波が激しくなります。";
    RETURN = "Return", "還元率";
    VOLATILITY = "Volatility", "荒さ";
    CALM = "low", "低";
    LIVELY = "medium", "中";
    WILD_RIDE = "high", "高";
    CONTINUE(1) = "Continue: {0}", "続きから：{0}";
    FINISH_HAND(1) = "Finish your hand: {0}", "勝負の続き：{0}";
    CLASSIC = "Classics", "定番";
    BONUS = "Bonus for four of a kind", "フォーカードのボーナス";
    DEUCES = "Deuces wild", "2がワイルド";
    JOKER = "With jokers", "ジョーカー入り";
}

const fn line(english: &'static str, japanese: &'static str) -> Text {
    Text::new(english, japanese)
}

/// For each game, in the engine's order: its id, its Japanese name, and what sets it apart.
#[rustfmt::skip]
const GAMES: [(&str, &str, Text); Game::all().len()] = [
    ("double-up", "ダブルアップポーカー", line("Make a hand with one draw, then double the win by guessing higher or lower.", "1回の交換で役を作り、ハイ＆ローで配当を倍々に増やします。")),
    ("jacks-or-better", "ジャックス・オア・ベター", line("The original: a pair of jacks gets your bet back. The one to learn first.", "すべての基本。Jのペアから配当がつきます。まずはこの台から。")),
    ("tens-or-better", "テンズ・オア・ベター", line("A pair of tens pays too, for a leaner full house and flush.", "10のペアでも配当がつく代わりに、フルハウスとフラッシュは控えめ。")),
    ("bonus-poker", "ボーナスポーカー", line("A little extra for four aces, twos, threes or fours, and two pair still pays double.", "Aと2〜4のフォーカードに上乗せ。ツーペアは2倍のままです。")),
    ("bonus-poker-deluxe", "ボーナスポーカー・デラックス", line("Every four of a kind pays 80, but two pair only breaks even.", "どのフォーカードも80倍。その分ツーペアは1倍です。")),
    ("double-bonus", "ダブルボーナス", line("Twice Bonus Poker's pays for four of a kind, and richer flushes and straights.", "フォーカードはボーナスポーカーの2倍。フラッシュとストレートも高めです。")),
    ("double-double-bonus", "ダブルダブルボーナス", line("The fifth card counts: four aces with a 2, 3 or 4 pay 400.", "5枚目も勝負のうち。Aのフォーカードに2〜4がつけば400倍。")),
    ("triple-double-bonus", "トリプルダブルボーナス", line("Four aces with a low kicker pay like a royal; three of a kind pays less.", "Aのフォーカード＋2〜4はロイヤルと同額。スリーカードは安めです。")),
    ("super-double-bonus", "スーパーダブルボーナス", line("Four jacks, queens or kings earn a bonus too.", "J・Q・Kのフォーカードにもボーナスがつきます。")),
    ("triple-bonus-plus", "トリプルボーナスプラス", line("Four aces pay 240 with any kicker, and a straight flush pays 100.", "Aのフォーカードはキッカー不問で240倍、ストレートフラッシュは100倍。")),
    ("white-hot-aces", "ホワイトホットエース", line("240 for four aces, and 120 for four twos, threes or fours.", "Aのフォーカードが240倍、2〜4のフォーカードが120倍。")),
    ("royal-aces-bonus", "ロイヤルエースボーナス", line("Four aces pay like a royal, but the only pair that pays is aces.", "Aのフォーカードがロイヤルと同額。ペアで配当がつくのはAだけです。")),
    ("aces-and-faces", "エース＆フェイス", line("The bonus goes to four aces and to four of a court card.", "Aと絵札のフォーカードにボーナスがつきます。")),
    ("aces-and-eights", "エース＆エイト", line("The bonus goes to four aces, eights or sevens.", "A・8・7のフォーカードにボーナスがつきます。")),
    ("all-american", "オールアメリカン", line("Straights and flushes pay like a full house, so draw to them.", "ストレートとフラッシュがフルハウスと同額。積極的に狙いましょう。")),
    ("deuces-wild", "デュースワイルド", line("All four twos are wild, and wins start at three of a kind.", "4枚の2がすべてワイルド。配当はスリーカードからです。")),
    ("bonus-deuces-wild", "ボーナスデュースワイルド", line("Five of a kind pays by its rank, and four deuces with an ace pay 400.", "ファイブカードは数字で配当が変わり、2が4枚＋Aなら400倍。")),
    ("loose-deuces", "ルーズデュース", line("Four deuces pay a huge 500.", "2が4枚そろえば、なんと500倍。")),
    ("joker-poker", "ジョーカーポーカー（K以上）", line("One wild joker, and a pair of kings or aces pays.", "ジョーカーが1枚。KかAのペアから配当がつきます。")),
    ("joker-poker-two-pair", "ジョーカーポーカー（ツーペア以上）", line("One wild joker; no pair pays, so the middling hands pay more.", "ジョーカーが1枚。ワンペアに配当がない分、中位の役が高めです。")),
    ("double-joker", "ダブルジョーカー", line("Two wild jokers in a deck of 54.", "54枚のデッキにジョーカーが2枚入ります。")),
];

fn entry(game: &Game) -> (&'static str, &'static str, Text) {
    GAMES.into_iter().find(|entry| entry.0 == game.id()).unwrap_or(GAMES[0])
}

pub fn name(game: &Game) -> &'static str {
    pick(game.name(), entry(game).1)
}

pub fn about(game: &Game) -> Text {
    entry(game).2
}

pub fn family(family: Family) -> Text {
    match family {
        Family::DoubleUp | Family::Classic => CLASSIC,
        Family::Bonus => BONUS,
        Family::Deuces => DEUCES,
        Family::Joker => JOKER,
    }
}

/// What players call these pays: `9/6`, or "Custom".
pub fn table_name(pays: &PayTable) -> &'static str {
    match pays.preset().map(|preset| preset.name()) {
        None => CUSTOM.get(),
        Some("standard") => STANDARD.get(),
        Some("full pay") => FULL_PAY.get(),
        Some("Illinois") => ILLINOIS.get(),
        Some(name) => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_its_own_entry() {
        assert!(GAMES.iter().map(|entry| entry.0).eq(Game::all().iter().map(Game::id)));
    }
}

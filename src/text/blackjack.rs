//! The words of Blackjack.

use tefuda_engine::blackjack::{Outcome, Play, Total};

use super::{Text, rules};

texts! {
    HIT = "Hit", "ヒット";
    STAND = "Stand", "スタンド";
    DOUBLE = "Double", "ダブル";
    SPLIT = "Split", "スプリット";
    SURRENDER = "Surrender", "サレンダー";
    INSURE = "Insure", "かける";
    DECLINE = "Decline", "かけない";

    DEALER = "Dealer", "ディーラー";
    YOU = "You", "あなた";
    HAND(1) = "Hand {0}", "ハンド{0}";
    HOLDS(3) = "{0}: {1}. {2}.", "{0}：{1}。{2}。";
    SOFT(1) = "Soft {0}", "ソフト{0}";
    HARD(1) = "Hard {0}", "ハード{0}";
    SHOE(1) = "Shoe: {0}", "残り{0}枚";
    SHUFFLE_NEXT = "Shuffle next", "次はシャッフル";

    AGAINST(2) = "{0} against {1}", "{0} 対 {1}";
    HIT_OR_STAND = "Hit for another card, or stand.", "もう1枚引くならヒット、勝負するならスタンド。";
    HAND_OF(2) = "Playing hand {0} of {1}.", "{1}ハンド中、{0}つ目の番です。";
    INSURANCE = "Insurance?", "インシュランスは？";
    ABOUT_INSURANCE = "For half your bet, it pays 2:1 if the dealer has Blackjack.",
        "ベットの半額の保険です。ディーラーがブラックジャックなら配当は2:1です。";
    INSURANCE_WON(1) = "Insurance pays {0}.", "保険の配当は{0}枚。";
    INSURANCE_LOST(1) = "Insurance of {0} is lost.", "保険の{0}枚は没収。";

    NATURAL = "Blackjack!", "ブラックジャック！";
    WIN = "You win", "あなたの勝ち";
    DEALER_BUST = "Dealer busts", "ディーラーがバースト";
    PUSH = "Push", "引き分け";
    LOSS = "Dealer wins", "ディーラーの勝ち";
    BUST = "Bust", "バースト";
    DEALER_NATURAL = "Dealer has Blackjack", "ディーラーのブラックジャック";
    SURRENDERED = "Surrendered", "サレンダー";
    HAND_WON = "Win", "勝ち";
    HAND_LOST = "Loss", "負け";
    OVER(1) = "{0} is over 21.", "{0}で21を超えました。";
    HANDS_ENDED(3) = "Hands won: {0}, pushed: {1}, lost: {2}.", "{0}勝{2}敗{1}分け。";
    LOST(1) = "You lose {0}.", "{0}枚の負けです。";
    EVEN = "You keep your chips.", "チップの増減はありません。";

    ABOUT_HINT = "Not sure what to do? Ask for a hint, and the coach shows what each play is worth.",
        "迷ったらヒントをどうぞ。どの手がどれだけ得かをお見せします。";
    ABOUT_WARN = "If you are about to make a worse play, the coach stops you once, so that you can change it.",
        "損な手を選ぶと、一度だけ止めて選び直せるようにします。";
    SHOW_BEST = "Show the best play", "最善の手を見る";
    WARNING(3) = "Wait: {0} is better than {1}, by {2} chips on average. Choose again.",
        "待って！「{1}」より「{0}」が平均{2}枚得です。もう一度選んでください。";
    UNIT = "Average chips won or lost, exact for the cards not yet seen.", "数字は平均の損益（枚）で、まだ見えていないカードから正確に計算しています。";
    UNIT_INSURANCE = "These are for the insurance alone.", "保険だけの損益です。";
    ONE_SPLIT = "A split is valued as one split, without splitting again.", "スプリットは1回だけ（再スプリットなし）として計算しています。";

    TABLE = "Table rules", "テーブルのルール";
    SIMPLE = "Simple", "シンプル";
    CASINO = "Casino", "カジノ";
    HOUSE_RULES = "House rules", "ルール設定";
    PAYS(1) = "Pays {0}", "配当 {0}";
    STANDS_ON_17 = "Dealer stands on soft 17", "ディーラーはソフト17でスタンド";
    HITS_17 = "Dealer hits soft 17", "ディーラーはソフト17でヒット";
    DECKS = "Decks", "デッキ数";
    SOFT_17 = "Dealer on soft 17", "ディーラーのソフト17";
    NATURAL_PAYS = "Blackjack pays", "ブラックジャックの配当";
    LATE_SURRENDER = "Late surrender", "レイトサレンダー";
    BETWEEN_ROUNDS = "Rules change between rounds, and bring a new shoe.", "ルールは勝負の合間に変更でき、カードは新しくシャッフルされます。";

    AIM = "The aim", "目的";
    AIM_TEXT = "Get closer to 21 than the dealer, without going over. J, Q and K count 10. An ace counts 1 or 11, whichever suits you: a total is soft while an ace counts 11, and otherwise hard.",
        "21を超えずに、ディーラーより21に近づければ勝ちです。J・Q・K は10、A は1か11の有利なほうで数えます。A を11と数えている合計を「ソフト」、それ以外を「ハード」と呼びます。";
    ROUND = "A round", "勝負の流れ";
    ROUND_TEXT = "Bet, and get two cards. Hit to take another, or stand to stop. Over 21 you bust, and lose at once. Then the dealer turns the hidden card, and draws to 17 or more. A win pays as much as you bet; a tie, or push, gives the bet back.",
        "ベットすると2枚配られます。もう1枚引くならヒット、止めるならスタンド。21を超えるとバーストで、その場で負けです。続いてディーラーが伏せたカードを開き、17以上になるまで引きます。勝てばベットと同額の配当、引き分けならベットが戻ります。";
    NATURALS = "Blackjack", "ブラックジャック";
    NATURALS_TEXT = "21 in your first two cards is Blackjack. It beats any other 21, and at 3:2 wins 15 on a bet of 10. Showing an ace or a ten, the dealer checks for Blackjack before you play.",
        "最初の2枚で21ならブラックジャックです。ほかの21より強く、配当3:2なら10枚のベットで15枚の勝ちです。ディーラーは表のカードが A か10点札なら、先にブラックジャックかどうかを確かめます。";
    KINDS = "Simple and Casino", "シンプルとカジノ";
    KINDS_TEXT = "Simple has one deck, shuffled every round, and only Hit and Stand. Casino deals from a shoe, shuffled once three quarters are gone, and adds the plays below.",
        "シンプルは1デッキを毎回シャッフルし、選ぶのはヒットかスタンドだけです。カジノは4分の3を配るまでシャッフルせず、次の手も選べます。";
    DOUBLE_TEXT = "On any two cards, double your bet and take exactly one more card.", "手札が2枚のとき、ベットを2倍にして、あと1枚だけ引きます。";
    SPLIT_TEXT = "For a second bet, make two hands of two cards of equal value, up to four hands. Aces split once, and get one card each. 21 after a split is not Blackjack.",
        "同じ点数の2枚を、同額のベットを足して2つのハンドに分けます（4ハンドまで）。A は1回だけ分けられ、配られるのは1枚ずつです。分けたあとの21はブラックジャックになりません。";
    INSURING = "Insurance", "インシュランス";
    INSURING_TEXT = "When the dealer shows an ace, stake half your bet on the dealer having Blackjack. It pays 2:1.",
        "ディーラーの表のカードが A のとき、ベットの半額で保険をかけられます。ディーラーがブラックジャックなら、保険に2:1の配当がつきます。";
    SURRENDER_TEXT = "Where it is switched on: give up your first two cards, and take half your bet back.",
        "オンにしたテーブルでは、最初の2枚で勝負を降りて、ベットの半額を取り戻せます。";
    KEYS_TEXT = "Space deals. 1 to 5 press the plays in order, and H asks for a hint.", "Space で配り、1〜5 で手を順に選びます。H でヒントです。";
}

pub const RULES: [(Text, Text); 10] = [
    (AIM, AIM_TEXT),
    (ROUND, ROUND_TEXT),
    (NATURALS, NATURALS_TEXT),
    (KINDS, KINDS_TEXT),
    (DOUBLE, DOUBLE_TEXT),
    (SPLIT, SPLIT_TEXT),
    (INSURING, INSURING_TEXT),
    (SURRENDER, SURRENDER_TEXT),
    (rules::KEYS, KEYS_TEXT),
    (rules::PLAY_CHIPS, rules::PLAY_CHIPS_TEXT),
];

pub fn play(play: Play) -> &'static str {
    [HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE][play as usize].get()
}

pub fn total(total: Total) -> String {
    let points = total.points().to_string();
    match total {
        _ if total.points() >= 21 => points,
        _ if total.is_soft() => SOFT.with([&points]),
        _ => HARD.with([&points]),
    }
}

/// An outcome as a headline, and as a word under its hand.
pub fn outcome(outcome: Outcome) -> (Text, Text) {
    match outcome {
        Outcome::Natural => (NATURAL, HAND_WON),
        Outcome::Win => (WIN, HAND_WON),
        Outcome::DealerBust => (DEALER_BUST, HAND_WON),
        Outcome::Push => (PUSH, PUSH),
        Outcome::Loss => (LOSS, HAND_LOST),
        Outcome::Bust => (BUST, BUST),
        Outcome::DealerNatural => (DEALER_NATURAL, HAND_LOST),
        Outcome::Surrendered => (SURRENDERED, HAND_LOST),
    }
}

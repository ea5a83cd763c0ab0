//! The words of a poker table.

use tefuda_engine::double_up::Guess;

use super::Text;

texts! {
    SENTENCE(1) = "{0}.", "{0}。";
    YOUR_CARDS = "Your cards", "手札";
    PAY_TABLE = "Pay table", "配当表";
    WELCOME = "Place your bet", "ベットしてください";
    CHOOSE_BET = "Choose a chip, then deal.", "チップを選んで、カードを配りましょう。";
    HOW_TO_PLAY = "How to play", "遊び方";
    CHOOSE_HOLDS = "Choose the cards to hold, then draw.", "残すカードを選んで、交換しましょう。";
    CHOOSE_HOLDS_SHORT = "Hold, then draw.", "残すカードを選びましょう。";
    FINISH_FIRST(1) = "Finish this open hand first; then on to {0}.", "この勝負を終えてから「{0}」に移ります。";
    PAIR_BELOW(1) = "A pair below {0} does not pay.", "{0}未満のペアに配当はありません。";
    PAYS_FROM(1) = "No pay: wins start at {0}.", "配当は「{0}」からです。";
    UNPAID = "This table pays nothing for it.", "この配当表では配当がありません。";
    ROUNDS_DOWN = "At this bet, the pay rounds down to nothing.", "このベットでは、配当が切り捨てで0枚になります。";
    WON(1) = "You win {0}.", "{0}枚獲得！";
    WON_POT(1) = "You win {0}. Double it, or collect.", "{0}枚獲得！ ダブルアップしますか？";
    WON_FIRST_POT(1) = "You win {0}! The big wins come from doubling up.", "{0}枚獲得！ 大きく増やすならダブルアップ！";
    COLLECTED(1) = "Collected {0}.", "{0}枚を受け取りました。";
    WON_TITLE(1) = "You win {0}", "{0}枚獲得";
    NO_WIN = "No win", "配当なし";
    HANDS_WON(3) = "{0} of {1} hands won, on a bet of {2}.", "{1}ハンド中{0}ハンドが当たり（ベット{2}枚）。";
    LOWERED(1) = "Your bet is lowered to {0}.", "ベットを{0}枚に下げます。";
    DEAL_COSTS(1) = "A deal costs {0}.", "1回{0}枚です。";
    POT_SPOKEN(2) = "The pot is {0}, and {1} if you are right.", "現在{0}枚、当たれば{1}枚。";
    BIG_WIN = "Big win!", "大当たり！";
    HUGE_WIN = "Jackpot!", "ジャックポット！";

    DEAL = "Deal", "配る";
    DEAL_AGAIN = "Deal", "次のゲームへ";
    DRAW = "Draw", "交換する";
    HINT = "Hint", "ヒント";
    DOUBLE_UP = "Double Up", "ダブルアップ";
    COLLECT = "Collect", "受け取る";
    COLLECT_POT(1) = "Collect {0}", "{0}枚を受け取る";
    CHANGE_MACHINE = "Change machine", "台を移る";

    HIGH = "High", "ハイ";
    LOW = "Low", "ロー";
    ROUND(1) = "Round {0}", "{0}回目";
    ROUND_OF(2) = "Round {0} of {1}", "{0} / {1}回目";
    LIMIT(1) = "Limit {0}", "上限 {0}枚";
    HIGHER_OR_LOWER(1) = "Is the hidden card higher or lower than the {0}?", "次のカードは{0}より上？ 下？";
    HIGH_OR_LOW = "Is the hidden card high or low?", "伏せたカードはハイ？ ロー？";
    ALWAYS_WINS = "Wins", "勝ち";
    ALWAYS_LOSES = "Loses", "負け";
    RIGHT = "Right!", "正解！";
    TIE = "A tie: the pot stays.", "引き分け！ 枚数はそのまま。";
    POT_LOST = "Not this time", "残念！";
    WRONG_GUESS(3) = "You said {0}, and it was the {1}. The pot of {2} is lost.", "予想は{0}、出たのは{1}。{2}枚は没収です。";
    LIMIT_REACHED = "The limit! The pot is paid in full.", "上限に到達！ 全額を受け取りました。";
    ALL_ROUNDS = "All ten rounds! The pot is paid in full.", "10回を完走！ 全額を受け取りました。";
    SEEN = "Seen", "出たカード";

    TO_LOBBY = "All machines", "台の一覧へ";
    RETURNS(1) = "Return {0}", "還元率 {0}";
    NUMBER_OF_HANDS = "Number of hands", "ハンド数";
    ONE_HAND = "1 hand", "1ハンド";
    HANDS(1) = "{0} hands", "{0}ハンド";
    OTHER_HANDS = "The other hands", "ほかのハンド";
}

pub fn guess(guess: Guess) -> Text {
    if guess == Guess::High { HIGH } else { LOW }
}

//! The words of the header, the settings, and what all tables share.

texts! {
    DOUBLE_UP_POKER = "Double-Up Poker", "ダブルアップポーカー";
    MACHINES = "Machines", "ビデオポーカー";
    MORE_TABLES = "More tables", "その他";
    FREE_DRAW = "Free Draw", "フリードロー";
    BLACKJACK = "Blackjack", "ブラックジャック";
    JANKEN = "Janken", "じゃんけん";
    ADVISOR = "Advisor", "アドバイザー";
    LAB = "Lab", "ラボ";
    RECORD = "Record", "戦績";
    PRIZES = "Prizes", "景品";
    MENU = "Menu", "メニュー";
    RULES = "Rules", "ルール";
    SETTINGS = "Settings", "設定";
    DECK = "Deck", "山札";
    YOUR_SAVE = "Your save", "セーブデータ";
    CLOSE = "Close", "閉じる";
    CHIPS = "Chips: ", "チップ：";
    PRACTICE = "Practice", "練習";
    BET = "Bet", "ベット";
    AS_TABLE = "The chart as a table", "グラフを表で見る";

    UNKNOWN = "No such page", "ページが見つかりません";
    UNKNOWN_CAUSE = "There is nothing at this address.", "このアドレスにはページがありません。";
    BAD_PAYS = "This pay table cannot be read", "配当表を読み取れません";
    TO_THE_TABLE = "Go to the table", "テーブルへ行く";
    ELSEWHERE = "Open in another tab", "別のタブでプレイ中です";
    ELSEWHERE_CAUSE = "Only one tab plays at a time, so that no chip is lost. You can go on here, from just where you were.",
        "チップを守るため、遊べるのは一度にひとつのタブだけです。このタブで続きから遊ぶこともできます。";
    PLAY_HERE = "Play here", "このタブで遊ぶ";

    BROKE(1) = "Out of chips? Top up to {0}, free.", "チップが足りません。{0}枚まで無料で補充できます。";
    TOP_UP = "Top up", "補充する";
    BROKE_BUT_OPEN = "You are out of chips, but have a round open at another table.",
        "チップが足りませんが、別のテーブルに勝負の続きがあります。";
    TO_OPEN_ROUND = "Go to it", "続きへ";

    LANGUAGE = "Language", "言語 (Language)";
    ENGLISH = "English", "English";
    JAPANESE = "日本語", "日本語";
    SOUND = "Sound", "効果音";
    ON = "On", "オン";
    OFF = "Off", "オフ";
    ANIMATION = "Animation", "アニメーション";
    NORMAL = "Normal", "ふつう";
    FAST = "Fast", "はやい";
    NONE = "None", "なし";
    SUIT_COLOURS = "Suit colours", "スートの色";
    TWO_COLOURS = "Two colours", "2色";
    FOUR_COLOURS = "Four colours", "4色";
    DOUBLE_UP_KIND = "Double Up", "ダブルアップの種類";
    TWO_CARDS = "Two cards", "2枚方式";
    ONE_CARD = "One card", "1枚方式";
    KIND_NOTE = "With two cards, guess whether the next is higher or lower. With one, guess whether it is high or low. A change counts from your next Double Up.",
        "2枚方式は次のカードが上か下かを、1枚方式はカードがハイかローかを当てます。変更は次のダブルアップから有効です。";
    SAVE_TOOLS = "Export, import or reset…", "セーブの書き出し・読み込み・リセット…";
}

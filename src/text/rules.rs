//! The rules panels of the poker tables.

use super::Text;

texts! {
    STEP_BET = "Choose a bet, and press Deal for five cards.", "ベットを選んで「配る」を押すと、5枚のカードが配られます。";
    STEP_HOLD = "Tap the cards that you want to keep. They show HOLD.", "残したいカードをタップすると、HOLD がつきます。";
    STEP_DRAW = "Press Draw. The other cards are replaced, once, and the hand is paid by the table below.",
        "「交換する」を押すと、ほかのカードが1回だけ入れ替わり、できた役に応じて配当がつきます。";
    WINNING_HANDS = "Winning hands", "役と配当";
    NO_WILDS = "The deck has 52 cards, none of them wild.", "使うのは52枚で、ワイルドカードはありません。";
    ONE_JOKER = "The joker is wild: it stands for any card.", "ジョーカーはどのカードの代わりにもなります。";
    TWO_JOKERS = "The two jokers are wild: each stands for any card.", "2枚のジョーカーは、どのカードの代わりにもなります。";
    DEUCES_WILD = "Every 2 is wild: it stands for any card.", "2はすべてワイルドで、どのカードの代わりにもなります。";
    STRAIGHTS = "In a straight an ace is high or low, but Q-K-A-2-3 is no straight.",
        "ストレートのAは一番上にも一番下にも使えますが、Q-K-A-2-3 はつながりません。";
    PAYS_NOTE = "A pay includes your bet, so ×1 gives it back.", "配当にはベットが含まれます。×1 はベットがそのまま戻ります。";

    DOUBLING = "Double Up", "ダブルアップ";
    DOUBLING_TEXT = "A win is a pot. Collect it, or stake it on a guess: right doubles it, wrong loses it all. You may collect before any guess, and a pot of 1,500 times your bet is paid at once. The draw alone loses chips; it is Double Up that wins them.",
        "獲得したチップは、受け取るか、予想に賭けるかを選べます。当たれば2倍、外れると没収です。予想の前ならいつでも受け取れ、ベットの1,500倍に届くと自動で払い出されます。ポーカーだけでは減っていくので、増やす鍵はダブルアップです。";
    TWO_CARDS = "With two cards", "2枚方式";
    TWO_CARDS_TEXT = "Guess whether the hidden card is higher or lower than the one face up; 2 is lowest and ace highest. A tie keeps the pot. One deck serves the whole run, so the cards seen do not come again. After ten rounds the pot is paid.",
        "伏せたカードが表のカードより上か下かを当てます。2が最も小さく、Aが最大です。同じ数字なら引き分けで、枚数はそのまま。1組のデッキを使い続けるので、出たカードはもう出ません。10回続けば払い出されます。";
    ONE_CARD = "With one card (in Settings)", "1枚方式（設定で変更）";
    ONE_CARD_TEXT = "Guess whether the card is low (2 to 7) or high (8 to king). An ace always wins, and the joker always loses.",
        "カードがロー（2〜7）かハイ（8〜K）かを当てます。Aは必ず勝ち、ジョーカーは必ず負けです。";

    COINS = "Five coins", "5コイン固定";
    COINS_TEXT = "A hand always costs five coins, so the pay table reads as a real machine's last column. A win is paid at once; there is no Double Up.",
        "1ハンドは常に5コインで、配当表は実機の一番右の列と同じです。配当はその場で払い出され、ダブルアップはありません。";
    MANY_HANDS = "Many hands", "マルチハンド";
    MANY_HANDS_TEXT = "You can play up to 100 hands at once, each for the same bet. One deal and one hold serve them all, and each hand draws from its own shuffle of the unseen cards.",
        "最大100ハンドを、同じベットで同時に遊べます。残したカードは全ハンド共通で、交換するカードはハンドごとに別々にシャッフルした山から引きます。";

    KEYS = "Keys", "キー操作";
    KEYS_TEXT = "1 to 5 hold a card, and H asks for a hint. Space deals, draws and starts Double Up. ↑ and ↓ guess, and C collects.",
        "1〜5 で HOLD、H でヒント。Space で配る・交換・ダブルアップ、↑↓ で予想、C で受け取りです。";
    MACHINE_KEYS_TEXT = "1 to 5 hold a card, and H asks for a hint. Space deals and draws.", "1〜5 で HOLD、H でヒント、Space で配る・交換です。";
    PLAY_CHIPS = "Play chips", "チップについて";
    PLAY_CHIPS_TEXT = "Chips are free, and worth nothing but prizes. If you run out, top up. Every move is saved on this device.",
        "チップは無料で、景品と交換する以外の価値はありません。なくなったら補充できます。操作はすべてこの端末に保存されます。";

    EXCHANGING = "Free Draw", "フリードロー";
    EXCHANGING_TEXT = "Practice without chips, on 52 cards. Hold the cards that you want, and exchange the rest as often as you like. Keys 1 to 5 hold, and Space exchanges.",
        "52枚を使う、チップなしの練習です。残すカードを選び、何度でも交換できます。1〜5 で HOLD、Space で交換です。";
    THE_BOARD = "The board", "カードの一覧";
    THE_BOARD_TEXT = "Each card is in the stock (plain), in your hand (ringed) or discarded (struck out). The chances are exact, for the cards that are really left.",
        "カードは山札（白）、手札（枠つき）、捨て札（斜線）のどこかにあります。確率は、実際に残っているカードから正確に計算しています。";
    RUNNING_OUT = "When the stock runs out", "山札がなくなったら";
    RUNNING_OUT_TEXT = "The earlier discards are shuffled into a new stock, even in the middle of an exchange. The cards that you have just thrown join the discards afterwards, so none comes straight back.",
        "交換の途中でも、それまでの捨て札をシャッフルして新しい山札にします。今回捨てたカードは交換のあとで捨て札に入るので、すぐには戻ってきません。";
}

pub const STEPS: [Text; 3] = [STEP_BET, STEP_HOLD, STEP_DRAW];
pub const DOUBLE_UP: [(Text, Text); 5] = [
    (DOUBLING, DOUBLING_TEXT),
    (TWO_CARDS, TWO_CARDS_TEXT),
    (ONE_CARD, ONE_CARD_TEXT),
    (KEYS, KEYS_TEXT),
    (PLAY_CHIPS, PLAY_CHIPS_TEXT),
];
pub const MACHINE: [(Text, Text); 4] = [
    (COINS, COINS_TEXT),
    (MANY_HANDS, MANY_HANDS_TEXT),
    (KEYS, MACHINE_KEYS_TEXT),
    (PLAY_CHIPS, PLAY_CHIPS_TEXT),
];
pub const FREE_DRAW: [(Text, Text); 3] =
    [(EXCHANGING, EXCHANGING_TEXT), (THE_BOARD, THE_BOARD_TEXT), (RUNNING_OUT, RUNNING_OUT_TEXT)];

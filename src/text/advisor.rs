//! The Advisor's words.

texts! {
    ABOUT = "Playing somewhere else? Tap or type the five cards that you were dealt, and the best hold appears here.",
        "ほかのゲームや実機で配られた5枚をタップするか入力すると、最善の残し方がここに出ます。";
    TYPE_CARDS = "Type five cards", "5枚のカードを入力";
    PLACEHOLDER = "Tap five cards, or type: 7s 7d Jk 8s 9s", "5枚をタップ、または入力：7s 7d Jk 8s 9s";
    TAP_CARDS = "Tap five cards", "5枚のカードをタップ";
    TAKE_BACK(1) = "Take back: {0}", "{0}を取り消す";
    PAYS = "Pays, from the top line down", "配当（上の役から順に）";
    HOLD(1) = "Best hold: {0}", "最善の残し方：{0}";
    NEXT_HAND = "Next hand", "次の手へ";
    HIGHER_OR_LOWER = "Higher or Lower", "ハイ＆ロー";
    TAP_FIRST = "Tap the rank of the face-up card, then of each card as it is turned.", "表のカードの数字をタップし、めくられるたびに続けてタップしてください。";
    CARD_SHOWN = "The card shown", "出たカード";
    UNDO = "Undo", "元に戻す";
    BACK = "Back to the hold", "残し方に戻る";
    ONE_DECK = "The odds assume one 52-card deck for each run, in which a card seen does not come again.",
        "確率は、1回の挑戦で52枚のデッキを1組使い、出たカードはもう出ないものとして計算しています。";
}

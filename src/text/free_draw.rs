//! The words of Free Draw and of the deck board.

texts! {
    DECK = "Where the cards are", "カードの場所";
    STOCK = "Stock", "山札";
    HAND = "Hand", "手札";
    DISCARDED = "Discarded", "捨て札";
    CARD_IN(2) = "{0}: {1}", "{0}：{1}";
    COUNT_IN(2) = "{0} {1}", "{0} {1}枚";
    WELCOME = "No chips: exchange as often as you like.", "チップなしで、何度でも交換できます。";
    CHOOSE = "Choose the cards to hold, then exchange.", "残すカードを選んで、交換しましょう。";
    ALL_HELD = "Let a card go to exchange it.", "交換するには、HOLD を外してください。";
    WILL_RESHUFFLE = "This exchange will run the stock out.", "この交換で山札がなくなります。";
    RESHUFFLED = "The discards were shuffled into a new stock.", "捨て札をシャッフルして山札にしました。";
    CHANCES = "Chances on the next exchange", "次の交換でできる確率";
    EXCHANGE = "Exchange", "交換する";
    NEW_DECK = "New deck", "配り直す";
    LOG = "Log", "履歴";
    EMPTY_LOG = "Your last exchanges and reshuffles will be listed here.", "交換とシャッフルの履歴がここに並びます。";
    ENTRY(2) = "Exchange {0}: {1}", "{0}回目：{1}";
    RESHUFFLE(1) = "Reshuffled {0} discards into the stock", "捨て札{0}枚をシャッフルして山札へ";
}

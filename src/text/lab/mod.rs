//! The Lab's words.

pub mod rules;

texts! {
    VIEW = "What to study", "調べること";
    WORTH = "Return", "還元率";
    CARD = "Strategy card", "戦略表";
    RISK = "Risk", "リスク";
    WORKING = "Working it out…", "計算中…";
    OLD = "Old: a field needs fixing", "古い結果：入力を直してください";

    WIN_RATE = "Win rate", "勝率";
    VARIANCE = "Variance", "分散";
    IS_STANDARD = "The standard table. Change any pay.", "標準の配当表です。配当を変えてみましょう。";
    CHANGES = "Each + or − is against the standard table.", "＋と−は、標準の配当表との差です。";
    DOUBLED = "Return and variance count each win at its average worth after doubling to the end.",
        "還元率と分散は、最後までダブルアップした場合の平均で計算しています。";
    PAYS_ARE = "Pays are for", "配当の単位";
    ONE_COIN = "Per coin", "1枚あたり";
    FIVE_COINS = "Five-coin column", "5枚賭けの配当";
    PAY = "Pay", "配当";
    HOW_OFTEN = "How often", "出現率";
    SHARE = "Share of return", "還元率の内訳";
    ONE_IN(1) = "1 in {0}", "1/{0}";
    NEVER = "never", "出ない";
    WAS(1) = "was {0}", "標準は {0}";
    LIST = "Or paste all the pays, from the top line down", "配当をまとめて貼り付け（上の役から順に）";
    NOT_BY_FIVE(1) = "{0} for five coins is more than two decimals a coin. Use a multiple of 0.05.",
        "5枚で {0} だと、1枚あたりが小数2桁に収まりません。0.05 の倍数にしてください。";

    WORTH_PLAYING = "Is it worth playing?", "打つ価値はある？";
    LOSES(1) = "Of every 100 that you bet, you lose {0} on average, even with the best holds.", "最善を尽くしても、100枚賭けるごとに平均 {0} 枚の負けです。";
    GAINS(1) = "For every 100 that you bet, you gain {0} on average, with the best holds.", "最善を尽くせば、100枚賭けるごとに平均 {0} 枚の勝ちです。";
    BY_DOUBLING = "That is with each win doubled to the end, and most runs are lost before it.", "これは毎回最後までダブルアップした場合で、ほとんどの挑戦は途中で外れます。";
    BY_WINNING = "That is playing for any win, not for the most chips.", "これは配当より勝率を優先した場合です。";
    CASH_BACK = "Cash back, %", "キャッシュバック（%）";
    WITH_CASH_BACK = "With cash back", "キャッシュバック込み";
    BREAK_EVEN = "Break-even royal, per coin", "損益分岐のロイヤル（1枚）";
    BREAK_EVEN_FIVE = "Break-even royal, five coins", "損益分岐のロイヤル（5枚）";
    BREAK_EVEN_NOTE = "A progressive royal that pays this much makes the game even, counting cash back, if you play for pay only.",
        "プログレッシブのロイヤルがこの配当に届くと、配当のみの方針とキャッシュバックで収支が五分になります。";
    NO_ROYAL_NEEDED = "None needed", "不要";
    PLAY = "Play with the Coach", "コーチと練習する";
    TO_ADVISOR = "Open in the Advisor", "アドバイザーで開く";

    SAVED_TABLES = "Your tables", "保存した配当表";
    NAME = "Name for this table", "この配当表の名前";
    SAVE = "Save", "保存";
    REPLACE = "Replace", "上書き";
    DELETE = "Delete", "削除";
    DELETE_NAMED(1) = "Delete {0}", "{0}を削除";
    SAVED(1) = "Saved {0}.", "{0}を保存しました。";
    DELETED(1) = "Deleted {0}.", "{0}を削除しました。";
    BAD_NAME(1) = "A name has 1 to {0} characters.", "名前は1〜{0}文字で入力してください。";
    NO_ROOM(1) = "There is room for {0} tables. Delete one first.", "保存できるのは{0}件までです。どれかを削除してください。";
    FIX_FIRST = "Fix the marked pay first.", "先に配当の入力を直してください。";
    SHARE_NOTE = "This page's address is also a link to the table.", "このページのアドレスも、この配当表へのリンクになります。";

    LENGTH = "Length of the card", "戦略表の長さ";
    FULL = "Full", "完全版";
    POCKET = "Pocket", "ポケット版";
    PRINT = "Print", "印刷";
    THIS_CARD = "This card", "この表どおり";
    PERFECT = "Perfect play", "最善のプレイ";
    GIVES_UP = "Given up", "その差";
    EXACT_RETURN = "The exact return, over every deal.", "すべての配られ方から求めた、正確な還元率です。";
    EXACT_CHANCE = "The exact chance of a win, over every deal.", "すべての配られ方から求めた、正確な勝率です。";
    FIRST_THAT_FITS = "Play the first rule that fits. In the examples, crossed-out cards are thrown.",
        "上から見て、最初に当てはまるルールに従います。例の中で線の引かれたカードは捨てます。";
    HOW_TO_READ = "How to read the card", "戦略表の読み方";
    MISSES = "The costliest hands that it gets wrong", "この表が間違える、損の大きい手";
    MISS_COST(2) = "Rule {0} costs {1} bets here.", "ルール{0}では {1} ベットの損です。";
    MISS_CHANCE(2) = "Rule {0} gives up a {1} chance of a win here.", "ルール{0}では勝率が {1} 下がります。";
    CITED(1) = "Strategy card, rule {0}", "戦略表のルール{0}";
    CARD_ERRS(1) = "Here the card is not perfect: it plays {0}. Follow the best hold above.", "この手では戦略表の答え「{0}」は最善ではありません。上の最善に従ってください。";
    CARD_TIES(1) = "It plays {0}, which is just as good.", "戦略表の答え「{0}」も、同じく最善です。";

    SESSION = "Where you may stand", "収支の見通し";
    BANKROLL = "Bankroll, in bets", "資金（ベット数）";
    HANDS = "Hands to play", "遊ぶハンド数";
    AHEAD = "End ahead", "勝ち越す確率";
    BROKE = "Go broke", "資金が尽きる確率";
    MEDIAN = "Typical result", "中央値";
    UNDER(1) = "under {0}", "{0}未満";
    BETS(1) = "{0} bets", "{0}ベット";
    NET = "Bets won or lost", "収支（ベット）";
    MIDDLE_HALF = "Half of players", "2人に1人の範囲";
    NINE_IN_TEN = "9 in 10 players", "10人に9人の範囲";
    WORST_5 = "Worst 5%", "下位5%";
    WORST_25 = "Worst 25%", "下位25%";
    BEST_25 = "Best 25%", "上位25%";
    BEST_5 = "Best 5%", "上位5%";
    FAN(3) = "After {0} hands, 9 in 10 players stand between {1} and {2} bets.", "{0}ハンド後、10人に9人の収支は {1} から {2} ベットの間です。";
    ERROR(2) = "Estimated error: {0} in each chance, and {1} bets at the chart's end.", "誤差の目安は、確率が {0}、グラフの終点が {1} ベットです。";
    ONE_HAND = "For one hand at a time, with the best holds.", "1ハンドずつ、最善の残し方で遊ぶ場合です。";
    NO_DOUBLING = "For the best holds, collecting every win without doubling.", "最善の残し方で遊び、ダブルアップせずに受け取る場合です。";

    HOUR = "An hour of play", "1時間あたり";
    COIN = "Coin size", "コイン1枚の額";
    PACE = "Hands an hour", "1時間のハンド数";
    HOURLY_COST = "Average cost", "平均の負け";
    HOURLY_GAIN = "Average gain", "平均の勝ち";
    BANKROLL_MONEY = "Your bankroll", "資金の額";
    MONEY_NOTE = "In the coin's money, at five coins a bet.", "1ベットはコイン5枚で、金額の単位はコインと同じです。";

    LONG_RUN = "Playing for ever", "ずっと遊び続けたら";
    NO_EDGE = "You have no edge here, so in the end any bankroll is lost. Cash back or a larger royal can change that.",
        "この条件では期待値がプラスでないため、どんな資金もいつかは尽きます。キャッシュバックやロイヤルの増額で変わることがあります。";
    RUIN = "Your risk of ruin", "今の資金の破産確率";
    FOR_EVEN_RISK = "For a 50% risk", "破産50%の資金";
    FOR_SMALL_RISK = "For a 5% risk", "破産5%の資金";
    FOR_TINY_RISK = "For a 1% risk", "破産1%の資金";

    WHOLE_NUMBER(2) = "Write a whole number from {0} to {1}.", "{0}〜{1} の整数を入力してください。";
    NUMBER(2) = "Write a number from {0} to {1}, with at most two decimals.", "{0}〜{1} の数を、小数2桁までで入力してください。";
}

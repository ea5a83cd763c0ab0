//! The words of the Record and its drills.

use super::numbers;

texts! {
    ALL_GAMES = "All games", "すべてのゲーム";
    PERIOD = "Period", "期間";
    STRETCH = "This stretch", "今の区切り";
    LIFETIME = "Lifetime", "通算";
    NEW_STRETCH = "Start a new stretch", "新しい区切りを始める";
    EMPTY = "No poker hands here yet. Play a few, and your figures, your luck and your mistakes will appear.",
        "ポーカーの記録はまだありません。遊ぶと、成績や運、ミスの傾向がここに出ます。";

    POKER = "Poker", "ポーカー";
    HANDS = "Hands", "ハンド数";
    ROUNDS = "Rounds", "ラウンド数";
    NATURALS = "Blackjacks", "ブラックジャック";
    BET = "Chips bet", "賭けた枚数";
    WON = "Chips won", "獲得枚数";
    NET = "Net chips", "収支";
    BEST_WIN = "Best win", "最高獲得";
    LONGEST_RUN = "Longest run", "最多連勝";
    ACCURACY = "Accuracy", "正解率";
    COST = "Cost of mistakes", "ミスの損失";
    TOP_UPS = "Top-ups, ever", "補充回数（通算）";
    GRADED(2) = "{0} of {1} first choices were best. Hands played with advice showing are left out.",
        "最初の選択は{1}回中{0}回が最善でした。助言を見て遊んだハンドは含みません。";
    COST_NOTE = "With Double Up as the goal, a mistake's cost counts the doubling that it gave up.",
        "方針がダブルアップ込みのときは、逃したダブルアップのぶんも損失に含みます。";

    RESULTS = "Luck and skill", "運と実力";
    RESULTS_SUMMARY(4) = "You stand at {0} chips: perfect holds were worth {1}, your choices added {2}, and luck added {3}.",
        "収支は{0}枚。内訳は、最善の期待値が{1}枚、あなたの選択による差が{2}枚、運が{3}枚です。";
    ACTUAL = "What happened", "実際の収支";
    WORTH = "What your holds were worth", "あなたの選択の期待値";
    PERFECT = "What perfect holds were worth", "最善の選択の期待値";

    LINES = "Hands made", "できた役";
    LINE = "Hand", "役";
    COUNT = "Made", "回数";
    EXPECTED = "Expected", "期待回数";
    EXPECTED_NOTE = "Expected is the average for perfect play of as many hands.", "期待回数は、同じハンド数を最善で遊んだ場合の平均です。";

    MISTAKES = "Mistakes, by cost", "損の大きいミス";
    NO_MISTAKES = "No mistakes so far.", "今のところミスはありません。";
    TIMES_AND_COST(2) = "×{0}, costing {1} chips", "{0}回、{1}枚の損";

    LAST_HANDS = "Last hands", "最近のハンド";
    HISTORY_NOTE = "Up to 500. Open one to see it in the Advisor.", "最大500件。選ぶとアドバイザーで開きます。";
    EXPORT_CSV = "Export as CSV", "CSV で書き出す";
    NEWER = "Newer", "新しい方へ";
    OLDER = "Older", "古い方へ";
    MISTAKE_COST(2) = "✗ {0} (−{1})", "✗ {0}（−{1}）";
    BEST_HOLD = "✓ best hold", "✓ 最善";
    ADVISED = "with advice", "助言あり";

    DRILLS = "Drills", "ドリル";
    DRILL = "Drill", "ドリル";
    DRILL_CLOSE = "Drill close decisions", "きわどい手のドリル";
    DRILL_TITLE(1) = "Drill: {0}", "ドリル：{0}";
    TO_RECORD = "Back to the Record", "戦績に戻る";
    IN_A_ROW(2) = "{0} of {1} in a row", "連続正解 {0} / {1}";
    WHICH_CARDS = "Which cards would you hold?", "どれを残しますか？";
    DRILL_NOTE = "No chips are at stake.", "チップは使いません。";
    CHECK = "Check", "答え合わせ";
    NEXT = "Next", "次の問題へ";
    AGAIN = "Drill again", "もう一度";
    NOT_QUITE = "Not quite", "惜しい！";
    COMES_BACK = "The best hold is raised. This deal will come back.", "最善は持ち上がったカードです。この問題はまた出ます。";
    DRILL_DONE = "Drill complete!", "ドリル達成！";
    DRILL_DONE_NOTE = "You have them all right.", "すべて正解できました。";
    NO_DEALS = "No such deals", "問題が見つかりません";
    NO_DEALS_NOTE = "This mistake hardly arises in this game.", "このゲームでは、このミスはほとんど起こりません。";
    ANSWER_FIRST = "Choose your hold and check it; then the coach explains.", "残すカードを選んで答え合わせをすると、コーチが解説します。";
}

pub fn accuracy(share: Option<f64>) -> String {
    share.map_or("–".into(), |share| numbers::percent(share, 1))
}

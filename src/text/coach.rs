//! The Coach's words.

use tefuda_engine::CoachMode;
use tefuda_engine::solver::Goal;

use super::Text;

texts! {
    COACH = "Coach", "コーチ";
    MODE = "When the coach speaks", "コーチの出番";
    MODE_HINT = "Hint on request", "頼んだらヒント";
    MODE_WARN = "Warn me first", "ミスの前に警告";
    MODE_REVIEW = "Review after", "あとで答え合わせ";
    MODE_ALWAYS = "Always show", "いつも表示";
    ABOUT_HINT = "Not sure what to hold? Ask for a hint, and the coach shows the best holds and why.",
        "迷ったらヒントをどうぞ。最善の残し方と、その理由をお見せします。";
    ABOUT_WARN = "If you are about to draw with a worse hold, the coach stops you once, so that you can change it.",
        "損な残し方で交換しようとすると、一度だけ止めて選び直せるようにします。";
    ABOUT_REVIEW = "After each draw, the coach tells you whether your hold was the best.", "交換のたびに、最善の残し方だったかをお伝えします。";
    ABOUT_ALWAYS = "Each deal comes with the best hold already made, for fast play.", "配った時点で最善の残し方を選んでおきます。テンポよく遊べます。";
    SHOW_BEST = "Show the best holds", "最善の残し方を見る";
    REVIEW_HAND = "Review this hand", "この手を振り返る";

    GOAL = "Goal", "方針";
    GOAL_DOUBLE_UP = "With Double Up", "ダブルアップ込み";
    GOAL_DOUBLE_UP_ONE = "With one card", "ダブルアップ込み（1枚）";
    GOAL_PAY = "Pay only", "配当のみ";
    GOAL_WIN = "Any win", "勝率重視";
    ABOUT_DOUBLE_UP = "Goal: the most chips, counting that each win can be doubled.", "方針：ダブルアップまで含めて、最も増える残し方。";
    ABOUT_PAY = "Goal: the highest pay for the hand itself.", "方針：役の配当だけで、最も得な残し方。";
    ABOUT_WIN = "Goal: the best chance of any win, however small.", "方針：配当の大小を問わず、最も当たりやすい残し方。";

    WHY_TIE(2) = "“{0}” and “{1}” are exactly as good: either is right.", "「{0}」と「{1}」はまったくの互角で、どちらも正解です。";
    WHY_DOUBLE(4) = "“{0}” is best: “{1}” pays more on its own, but wins only {3} of the time against {2}, and every win can be doubled.",
        "最善は「{0}」。配当だけなら「{1}」が上ですが、勝率は{2}対{3}で、勝てばダブルアップできます。";
    WHY_WINS(4) = "“{0}” is best because it wins more often than “{1}”: {2} against {3}.", "最善は「{0}」。勝率は{2}で、「{1}」の{3}を上回ります。";
    WHY_LINE(5) = "“{0}” is best because it makes {2} more often than “{1}”: {3} against {4}.", "最善は「{0}」。{2}になる確率が{3}あり、「{1}」では{4}です。";
    BEST = "Best", "最善";
    YOURS = "Yours", "あなた";
    WINS(1) = "wins {0}", "勝率 {0}";
    ALL_HOLDS = "All 32 holds", "32通りすべて";
    OUTCOMES_OF(1) = "Outcomes: {0}", "結果の内訳：{0}";
    OUTCOME = "Outcome", "結果";
    DRAWS = "Draws", "通り";
    CHANCE = "Chance", "確率";
    NOTHING = "Nothing", "配当なし";
    UNIT_CHANCE = "The chance of any win.", "数字は、配当がつく確率です。";
    UNIT_CHIPS = "Average chips won.", "数字は獲得枚数の平均です。";
    UNIT_BETS = "Average pay for each chip bet.", "数字はベット1枚あたりの平均配当です。";
    UNIT_CHIPS_DOUBLED = "Average chips, doubling to the end.", "数字は、最後までダブルアップした場合の平均枚数です。";
    UNIT_BETS_DOUBLED = "Average for each chip bet, doubling to the end.", "数字は、最後までダブルアップした場合のベット1枚あたりの平均です。";
    BANKED(1) = "That is rarely banked: 1 such hand in {0} wins and doubles to the end.", "最善でも、実際に手にできるのは{0}回に1回です。";
    BANKED_ESTIMATE(1) = "That is rarely banked: about 1 such hand in {0} wins and doubles to the end (estimated).", "最善でも、実際に手にできるのは約{0}回に1回です（推定）。";

    WARNING = "Wait: there is a better hold. Change it, or press Draw again.", "もっと良い残し方があります。選び直すか、もう一度「交換する」を押してください。";
    HOLD_THE_BEST = "Hold the best", "最善にする";
    WAS_BEST = "That was the best hold.", "最善の残し方でした。";
    MISTAKE(1) = "You {0}.", "ミス：{0}。";
    COST(1) = "On average that costs {0} chips.", "平均で{0}枚の損です。";
    BRIEF_BEST(1) = "Coach: {0}", "コーチ：{0}";
    BRIEF_WARNING(1) = "Wait! Better: {0}", "待って！ 最善は{0}";
    BRIEF_BETTER(1) = "Better was: {0}", "最善は「{0}」でした";

    GUESS(1) = "Guess {0}", "{0}が有利";
    EITHER_SIDE = "Either side", "どちらも互角";
    TIE = "Tie", "引き分け";
    FINISH(1) = "The chance of reaching the end from here is {0}.", "ここから最後まで続く確率は{0}です。";
    FINISH_ESTIMATE(1) = "The chance of reaching the end from here is about {0} (estimated).", "ここから最後まで続く確率は約{0}です（推定）。";
    COLLECT(2) = "Consider collecting: the pot is {0} of all that you own, and these odds justify {1} at most.",
        "受け取りがおすすめです。賭けるのは全財産の{0}ですが、この勝率に見合うのは{1}までです。";
    COLLECT_EVEN = "Consider collecting: this guess is no better than the toss of a coin.", "受け取りがおすすめです。この勝負は五分五分です。";
    COLLECT_BRIEF = "Coach: consider collecting.", "コーチ：受け取りがおすすめです。";
    PLAY_ON = "Your purse can bear this guess.", "この勝負は、手持ちに見合っています。";
    RUN_NOTE = "Playing on never lowers the average, but most runs are lost before the end.", "続けても平均は下がりませんが、ほとんどの挑戦は途中で外れます。";
}

/// The name of a mode, and what it does.
pub fn mode(mode: CoachMode) -> (Text, Text) {
    match mode {
        CoachMode::Hint => (MODE_HINT, ABOUT_HINT),
        CoachMode::Warn => (MODE_WARN, ABOUT_WARN),
        CoachMode::Review => (MODE_REVIEW, ABOUT_REVIEW),
        CoachMode::Always => (MODE_ALWAYS, ABOUT_ALWAYS),
    }
}

pub fn goal(goal: Goal) -> Text {
    match goal {
        Goal::DoubleUp => GOAL_DOUBLE_UP,
        Goal::DoubleUpOne => GOAL_DOUBLE_UP_ONE,
        Goal::Pay => GOAL_PAY,
        Goal::Win => GOAL_WIN,
    }
}

pub fn about_goal(goal: Goal) -> Text {
    match goal {
        Goal::DoubleUp | Goal::DoubleUpOne => ABOUT_DOUBLE_UP,
        Goal::Pay => ABOUT_PAY,
        Goal::Win => ABOUT_WIN,
    }
}

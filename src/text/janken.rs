//! The words of Janken.

use tefuda_engine::janken::{Opponent, Outcome, Score, Throw};

use super::{Text, numbers, rules};

texts! {
    ROCK = "Rock", "グー";
    PAPER = "Paper", "パー";
    SCISSORS = "Scissors", "チョキ";

    RANDOM = "Random", "ランダム";
    RECIP = "Recip", "ものまね";
    SMART = "Smart", "スマート";
    CHAMPION = "Champion", "王者";
    ABOUT_RANDOM = "Throws by pure chance.", "完全に運まかせで出します。";
    ABOUT_RECIP = "Copies your last throw.", "あなたの直前の手をまねします。";
    ABOUT_SMART = "Beats one of your past throws, picked at random.", "あなたの過去の手のどれかに勝つ手を出します。";
    ABOUT_CHAMPION = "Learns your patterns as you play. Hard to beat.", "対戦しながらクセを読んでくる強敵です。";

    MODE = "Play or watch", "対戦か観戦か";
    PLAY = "Play", "対戦";
    WATCH = "Watch", "観戦";
    CHOOSE = "Choose your opponent", "相手を選んでください";
    NO_CHIPS = "Rock, paper, scissors, for no chips.", "チップは使いません。";
    OPPONENT = "Opponent", "相手";
    LENGTH = "Length of the match", "勝負の回数";
    ROUNDS(1) = "{0} rounds", "{0}回勝負";
    START = "Start", "はじめる";
    LEAVE = "Leave match", "途中でやめる";
    AGAIN = "Play again", "もう一度";
    CHANGE = "Change opponent", "相手を変える";

    YOU = "You", "あなた";
    READY = "Rock, paper, scissors…", "じゃん、けん……";
    SEALED = "Your opponent has chosen. Your throw!", "相手の手は決まっています。あなたの手は？";
    BEATS(2) = "{0} beats {1}.", "{0}は{1}に勝ちます。";
    BOTH(1) = "You both threw {0}.", "どちらも{0}でした。";
    ROUND_WON = "You win the round", "あなたの勝ち";
    ROUND_DRAWN = "A draw", "あいこ";
    ROUND_LOST = "You lose the round", "あなたの負け";
    MATCH_WON = "You win the match!", "この勝負、あなたの勝ち！";
    MATCH_DRAWN = "The match is drawn", "この勝負は引き分け";
    MATCH_LOST = "You lose the match", "この勝負、あなたの負け";
    SCORE(3) = "Won {0}, drawn {1}, lost {2}.", "{0}勝{2}敗、あいこ{1}回。";

    LOG = "Rounds", "経過";
    ROUND = "Round", "回";
    RESULT = "Result", "結果";
    WON = "Won", "勝ち";
    DRAWN = "Draw", "あいこ";
    LOST = "Lost", "負け";
    FAIR = "The computer cannot cheat: its throw is fixed before you choose, from finished rounds alone.",
        "コンピューターは後出しができません。終わった回だけを見て、あなたより先に手を決めています。";

    HABITS = "Your habits", "あなたのクセ";
    OVERALL = "Overall", "全体で";
    AFTER_WIN = "After a win", "勝ったあと";
    AFTER_DRAW = "After a draw", "あいこのあと";
    AFTER_LOSS = "After a loss", "負けたあと";
    REPEAT = "Repeat", "同じ手";
    HABIT_THROW(4) = "{0}, you threw {1} {2} times out of {3}.", "{0}、{3}回中{2}回は{1}を出しました。";
    HABIT_REPEAT(3) = "{0}, you repeated your throw {1} times out of {2}.", "{0}、{2}回中{1}回は同じ手を続けました。";
    NO_HABIT = "No habit stands out from chance.", "目立ったクセは見つかりませんでした。";

    FIRST = "First strategy", "ひとり目";
    SECOND = "Second strategy", "ふたり目";
    VERSUS = "vs", "対";
    RUN_AGAIN = "Run again", "もう一度";
    PLAYED(2) = "{0} of {1} rounds", "{0} / {1}回";
    WINS_BY(2) = "{0} wins by {1}", "{0}が{1}点差で勝ち";
    DUEL_SCORE(4) = "{0} won {1}, drew {2} and lost {3}.", "{0}の{1}勝{3}敗、あいこ{2}回。";
    LEAD = "Lead", "リード";
    LEAGUE = "All against all", "総当たり";
    TOTAL(1) = "Total {0}", "合計 {0}";
    STRATEGY = "Strategy", "戦略";
    LEAGUE_NOTE(1) = "Each pair plays its own match of {0} rounds. A figure is the row's wins less its losses.",
        "組み合わせごとに別の{0}回勝負をします。数字は、左の戦略の勝ち数から負け数を引いたものです。";
    NO_ENTROPY = "This browser gives no random numbers, so no match can be played.", "このブラウザでは乱数が使えないため、対戦できません。";

    THROWS = "Rock, paper, scissors", "じゃんけん";
    THROWS_TEXT = "You and the computer each throw a hand. Rock beats Scissors, Scissors beats Paper, and Paper beats Rock. The same hand is a draw.",
        "コンピューターと同時に手を出します。グーはチョキに、チョキはパーに、パーはグーに勝ちます。同じ手ならあいこです。";
    MATCH = "A match", "勝負の流れ";
    MATCH_TEXT = "Choose an opponent, and 3 to 100 rounds. A round's winner scores one, and the higher score takes the match. Afterwards you see your habits. No chips are at stake.",
        "相手と回数（3〜100回）を選びます。勝つと1点で、最後に点の多いほうが勝ちです。終わるとあなたのクセがわかります。チップは使いません。";
    FAIR_PLAY = "Fair play", "後出しなし";
    WATCH_TEXT = "Let two strategies play each other for up to 100,000 rounds, and see how each does against all the others.",
        "戦略どうしを最大100,000回戦わせて、点差の動きや総当たりの結果を見られます。";
    KEYS_TEXT = "1, 2 and 3 throw Rock, Paper and Scissors. Space presses the gold button between matches.",
        "1 でグー、2 でパー、3 でチョキを出します。勝負の前後は Space で金色のボタンを押せます。";
}

pub const RULES: [(Text, Text); 5] = [
    (THROWS, THROWS_TEXT),
    (MATCH, MATCH_TEXT),
    (FAIR_PLAY, FAIR),
    (WATCH, WATCH_TEXT),
    (rules::KEYS, KEYS_TEXT),
];

pub fn throw(throw: Throw) -> &'static str {
    [ROCK, PAPER, SCISSORS][throw as usize].get()
}

pub fn opponent(opponent: Opponent) -> &'static str {
    [RANDOM, RECIP, SMART, CHAMPION][opponent as usize].get()
}

pub fn about(opponent: Opponent) -> &'static str {
    [ABOUT_RANDOM, ABOUT_RECIP, ABOUT_SMART, ABOUT_CHAMPION][opponent as usize].get()
}

/// The rounds that follow `outcome`, or with `None` all of them.
pub fn after(outcome: Option<Outcome>) -> &'static str {
    outcome.map_or(OVERALL, |outcome| [AFTER_WIN, AFTER_DRAW, AFTER_LOSS][outcome as usize]).get()
}

pub fn count(times: u32) -> String {
    numbers::whole(times.into())
}

pub fn score(score: Score) -> String {
    SCORE.with([&count(score.wins), &count(score.draws), &count(score.losses)])
}

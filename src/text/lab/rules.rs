//! A strategy card's rules and notes. The engine has the English, which the command line shares.

use tefuda_engine::hold_name::Wilds;
use tefuda_engine::strategy::{Condition, Note, Rule, StrategyCard};
use tefuda_engine::{Language, Rank};

use crate::text::{holds, language, numbers};

texts! {
    NO_JOKER = "With no joker", "ジョーカーがないとき";
    ONE_JOKER = "With 1 joker", "ジョーカーが1枚のとき";
    JOKERS(1) = "With {0} jokers", "ジョーカーが{0}枚のとき";
    NO_DEUCE = "With no deuce", "デュースがないとき";
    ONE_DEUCE = "With 1 deuce", "デュースが1枚のとき";
    DEUCES(1) = "With {0} deuces", "デュースが{0}枚のとき";
}

/// The deals that `rule` is for. `None` in a game without wild cards.
pub fn group(card: &StrategyCard, rule: &Rule) -> Option<String> {
    let (none, one, more) = match card.rules().first()?.wilds? {
        Wilds::Jokers(_) => (NO_JOKER, ONE_JOKER, JOKERS),
        Wilds::Deuces(_) => (NO_DEUCE, ONE_DEUCE, DEUCES),
    };
    Some(match rule.wilds.map_or(0, Wilds::count) {
        0 => none.into(),
        1 => one.into(),
        count => more.with([&numbers::whole(count.into())]),
    })
}

pub fn rule(rule: &Rule) -> String {
    if language() == Language::English {
        return rule.to_string();
    }
    let mut text = String::new();
    for (at, &name) in rule.names.iter().enumerate() {
        text += if at == 0 { "" } else { "、" };
        text += &holds::name(name);
    }
    for (at, condition) in rule.conditions.iter().enumerate() {
        text += if at == 0 { "：" } else { "、かつ" };
        text += &japanese_condition(condition);
    }
    text
}

pub fn note(note: Note) -> String {
    if language() == Language::English {
        return note.to_string();
    }
    String::from(match note {
        Note::FirstRule => {
            "最初に当てはまるルールに従い、役が並んでいれば先のものを選びます。\
             残すカードは、いちばん強い名前だけで呼びます。ロイヤル狙いはフラッシュ狙いに含めず、\
             同じスートのハイカードはロイヤル狙いと呼びます。"
        }
        Note::Wilds => {
            "ルールに断りがなければ、ワイルドカードはすべて残します。\
             ワイルドカードはルール名の枚数に数えますが、「：」のあとの条件には数えません。"
        }
        Note::HighCards(ranks) => {
            let ranks: Vec<Rank> = ranks.iter().collect();
            return format!("ハイカードとは {} のことです。", labels(&ranks, "・"));
        }
        Note::Gaps => {
            "「抜け」とは、両端のカードの間に欠けている数字のことです。A は 1 としても使えます。"
        }
        Note::StraightRange => {
            "「ストレート圏内」の捨て札とは、残すカードと一緒にストレートを作れるカードのことです。"
        }
        Note::TieBreak => {
            "同じルールに当てはまる残し方が複数あれば、次の順で選びます。ハイカードが多い、\
             作れるストレートが多い、ストレート圏内の捨て札が少ない、同じスートの捨て札が少ない、\
             残すカードが低い、同じスートの捨て札が低い。高さは、いちばん高いカードから順に比べます。"
        }
    })
}

fn labels(ranks: &[Rank], between: &str) -> String {
    ranks.iter().map(|rank| rank.label()).collect::<Vec<_>>().join(between)
}

fn japanese_condition(condition: &Condition) -> String {
    let listed = |lists: &[Vec<Rank>]| {
        lists.iter().map(|ranks| labels(ranks, "-")).collect::<Vec<_>>().join("／")
    };
    match *condition {
        Condition::WithoutWilds => "ワイルドカードは捨てる".into(),
        Condition::OneOf(ref lists) if lists.len() == 1 => listed(lists),
        Condition::OneOf(ref lists) => listed(lists) + " のどれか",
        Condition::NoneOf(ref lists) => listed(lists) + " 以外",
        Condition::Between(low, high) => format!("{}〜{} の範囲", low.label(), high.label()),
        Condition::Including(rank) => format!("{} を含む", rank.label()),
        Condition::HighCards(count) => format!("ハイカード{count}枚以上"),
        Condition::Gaps(0) => "抜けなし".into(),
        Condition::Gaps(most) => format!("抜け{most}つまで"),
        Condition::NoSuitDiscard => "同じスートの捨て札なし".into(),
        Condition::StraightDiscards(0) => "ストレート圏内の捨て札なし".into(),
        Condition::StraightDiscards(most) => format!("ストレート圏内の捨て札{most}枚まで"),
    }
}

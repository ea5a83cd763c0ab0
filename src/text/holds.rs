//! The names of holds and of mistakes. The engine has the English, which the command line shares.

use tefuda_engine::hold_name::{Height, HoldName, MistakeKind, Target, Wilds};
use tefuda_engine::{Card, Language};

use super::{language, names};

texts! {
    WITH_CARDS(2) = "{0} ({1})", "{0}（{1}）";
}

pub fn name(name: HoldName) -> String {
    match language() {
        Language::English => name.to_string(),
        Language::Japanese => japanese(name),
    }
}

/// A hold's name with its cards, where the name alone would not tell which.
pub fn with_cards(name: &str, cards: &[Card]) -> String {
    // U+FE0E asks for the suit as text: Android would otherwise draw an emoji.
    let suit = |card: &Card| {
        card.suit()
            .map_or("", |suit| ["♠\u{fe0e}", "♥\u{fe0e}", "♦\u{fe0e}", "♣\u{fe0e}"][suit as usize])
    };
    let short = |card: &Card| {
        card.rank().map_or(names::JOKER.get(), |rank| rank.label()).to_owned() + suit(card)
    };
    if cards.is_empty() {
        name.to_owned()
    } else {
        WITH_CARDS.with([name, &cards.iter().map(short).collect::<Vec<_>>().join(" ")])
    }
}

pub fn mistake(kind: MistakeKind) -> String {
    match language() {
        Language::English => kind.to_string(),
        Language::Japanese => japanese_mistake(kind).to_owned(),
    }
}

fn japanese(name: HoldName) -> String {
    let wilds = |wilds: Wilds| match wilds {
        Wilds::Jokers(1) => "ジョーカー".to_owned(),
        Wilds::Jokers(count) => format!("ジョーカー{count}枚"),
        Wilds::Deuces(count) => format!("デュース{count}枚"),
    };
    match name {
        HoldName::DrawFive => "5枚とも交換".to_owned(),
        HoldName::Alone(alone) => wilds(alone) + "のみ",
        HoldName::Made { category, height, kickers } => {
            let made = match height {
                Some(Height::High) => "ハイペア",
                Some(Height::Low) => "ローペア",
                None => names::category(category).get(),
            };
            if kickers == 0 {
                made.to_owned()
            } else {
                format!("{made}＋キッカー{kickers}枚")
            }
        }
        HoldName::Draw { cards, to } => {
            let (target, kind) = match to {
                Target::Royal => ("ロイヤル", ""),
                Target::WildRoyal => ("ワイルドロイヤル", ""),
                Target::StraightFlush => ("ストレートフラッシュ", ""),
                Target::Flush => ("フラッシュ", ""),
                Target::OpenStraight => ("ストレート", "（両面待ち）"),
                Target::InsideStraight => ("ストレート", "（ガットショット）"),
                Target::Straight => ("ストレート", ""),
            };
            format!("{target}狙いの{cards}枚{kind}")
        }
        HoldName::Loose { cards, height, wilds: beside } => {
            let kind = match height {
                Some(Height::High) => "ハイカード",
                Some(Height::Low) => "ローカード",
                None if cards > 1 => "ばらばらの",
                None => "カード",
            };
            format!(
                "{}{kind}{cards}枚",
                beside.map(|beside| wilds(beside) + "と").unwrap_or_default()
            )
        }
    }
}

fn japanese_mistake(kind: MistakeKind) -> &'static str {
    match kind {
        MistakeKind::ThrewWild => "ワイルドカードを捨てた",
        MistakeKind::KickerWithPair => "ペアにキッカーを残した",
        MistakeKind::BrokePayingHand => "配当のつく役を崩した",
        MistakeKind::MissedRoyal => "ロイヤル狙いを見逃した",
        MistakeKind::MissedStraightFlush => "ストレートフラッシュ狙いを見逃した",
        MistakeKind::ChasedInsideStraight => "ガットショットを追った",
        MistakeKind::ThrewPair => "ペアを捨てた",
        MistakeKind::MissedFlush => "フラッシュ狙いを見逃した",
        MistakeKind::MissedStraight => "ストレート狙いを見逃した",
        MistakeKind::ChasedRoyal => "ロイヤルを深追いした",
        MistakeKind::ChasedFlush => "フラッシュを深追いした",
        MistakeKind::ChasedStraight => "ストレートを深追いした",
        MistakeKind::ThrewHighCard => "ハイカードを捨てた",
        MistakeKind::KeptTooMany => "カードを残しすぎた",
        MistakeKind::KeptTooFew => "カードを捨てすぎた",
        MistakeKind::WrongCards => "残すカードを間違えた",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};

    use tefuda_engine::poker::{Game, Hand, Hold};

    use super::*;

    /// The engine's tests show that the English is true; so the Japanese must match it one to one.
    #[test]
    fn each_english_name_has_a_japanese_name_of_its_own() {
        crate::text::speak(Language::Japanese);
        let mut found = HashSet::new();
        for game in Game::all() {
            let deck: Vec<Card> = Card::deck(game.jokers()).collect();
            let deals = (1..27).flat_map(|step| (0..deck.len()).map(move |first| (first, step)));
            let deals = deals.filter_map(|(first, step)| {
                Hand::new(&[0, 1, 2, 3, 4].map(|n| deck[(first + n * step) % deck.len()])).ok()
            });
            for (hand, hold) in deals.flat_map(|hand| Hold::every().map(move |hold| (hand, hold))) {
                found.insert(HoldName::of(&game.standard(), hand, hold));
            }
        }
        let japanese: BTreeMap<String, String> =
            found.iter().map(|&held| (name(held), held.to_string())).collect();
        assert!(
            japanese.len() > 50
                && japanese
                    .keys()
                    .all(|name| !name.contains(|letter: char| letter.is_ascii_alphabetic()))
        );
        assert!(found.iter().all(|&held| japanese[&name(held)] == held.to_string()));
    }
}

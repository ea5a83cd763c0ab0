//! The names of cards, hands and pay lines.

use tefuda_engine::poker::{Category, Game, Hand, Hold, Line};
use tefuda_engine::{Card, Rank, RankSet, Suit};

use super::Text;

texts! {
    JOKER = "Joker", "ジョーカー";
    CARD(2) = "{0} of {1}", "{1}の{0}";
    JACK = "Jack", "ジャック";
    QUEEN = "Queen", "クイーン";
    KING = "King", "キング";
    ACE = "Ace", "エース";
    SPADES = "spades", "スペード";
    HEARTS = "hearts", "ハート";
    DIAMONDS = "diamonds", "ダイヤ";
    CLUBS = "clubs", "クラブ";
    WILD = "WILD", "WILD";
    WILD_CARD(1) = "{0}, wild", "{0}（ワイルド）";
    FACE_DOWN = "A face-down card", "裏向きのカード";
    DEALT_AND_HELD(2) = "Dealt: {0}. Held: {1}", "配られたカード：{0}。残したカード：{1}";
    NO_CARDS = "none", "なし";
    HOLDING(1) = "Holding: {0}.", "残すカード：{0}。";
    COMMA = ", ", "、";

    ROYAL = "Royal Flush", "ロイヤルストレートフラッシュ";
    ROYAL_SHORT = "Royal Flush", "ロイヤル";
    JOKER_ROYAL = "Royal with Joker", "ロイヤルストレートフラッシュ（ジョーカー入り）";
    JOKER_ROYAL_SHORT = "Royal with Joker", "ロイヤル（JK）";
    WILD_ROYAL = "Wild Royal", "ワイルドロイヤル";
    FOUR_DEUCES = "Four Deuces", "フォーデュース";
    FIVE = "Five of a Kind", "ファイブカード";
    STRAIGHT_FLUSH = "Straight Flush", "ストレートフラッシュ";
    STRAIGHT_FLUSH_SHORT = "Straight Flush", "ストフラ";
    FOUR = "Four of a Kind", "フォーカード";
    FULL_HOUSE = "Full House", "フルハウス";
    FLUSH = "Flush", "フラッシュ";
    STRAIGHT = "Straight", "ストレート";
    THREE = "Three of a Kind", "スリーカード";
    TWO_PAIR = "Two Pair", "ツーペア";
    PAIR = "One Pair", "ワンペア";
    NO_PAIR = "No Pair", "ノーペア";

    FOUR_OF(1) = "Four {0}", "{0}のフォーカード";
    FOUR_OF_SHORT(1) = "Four {0}", "4カード {0}";
    FIVE_OF(1) = "Five {0}", "{0}のファイブカード";
    FIVE_OF_SHORT(1) = "Five {0}", "5カード {0}";
    DEUCES_SHORT = "Four 2s", "フォーデュース";
    PLURAL(1) = "{0}s", "{0}";
    ACES = "Aces", "A";
    KINGS = "Kings", "K";
    QUEENS = "Queens", "Q";
    JACKS = "Jacks", "J";
    TENS = "Tens", "10";
    OR_BETTER(1) = "{0} or Better", "{0}以上のペア";
    PAIR_OF(1) = "Pair of {0}", "{0}のペア";
    WITH_KICKER(2) = "{0} + {1}", "{0}+{1}";
    RANGE(2) = "{0}–{1}", "{0}–{1}";
    RANKS_COMMA = ", ", "・";
}

pub fn rank(rank: Rank) -> &'static str {
    match rank {
        Rank::JACK => JACK.get(),
        Rank::QUEEN => QUEEN.get(),
        Rank::KING => KING.get(),
        Rank::ACE => ACE.get(),
        _ => rank.label(),
    }
}

pub fn suit(suit: Suit) -> Text {
    [SPADES, HEARTS, DIAMONDS, CLUBS][suit as usize]
}

/// A card in words.
pub fn card(card: Card) -> String {
    card.rank().zip(card.suit()).map_or(JOKER.into(), |(r, s)| CARD.with([rank(r), suit(s).get()]))
}

pub fn cards(cards: &[Card]) -> String {
    cards.iter().map(|&one| card(one)).collect::<Vec<_>>().join(COMMA.get())
}

pub fn hand(hand: Hand) -> String {
    cards(&hand.cards())
}

/// The cards that `hold` keeps, in words.
pub fn held(hand: Hand, hold: Hold) -> String {
    if hold == Hold::NONE { NO_CARDS.into() } else { cards(&hand.held(hold).collect::<Vec<_>>()) }
}

/// What a screen reader says when a key has changed the hold.
pub fn holding(hand: Hand, hold: Hold) -> String {
    HOLDING.with([&held(hand, hold)])
}

pub fn category(category: Category) -> Text {
    match category {
        Category::NaturalRoyal => ROYAL,
        Category::FourDeuces => FOUR_DEUCES,
        Category::Five => FIVE,
        Category::WildRoyal => WILD_ROYAL,
        Category::StraightFlush => STRAIGHT_FLUSH,
        Category::Four => FOUR,
        Category::FullHouse => FULL_HOUSE,
        Category::Flush => FLUSH,
        Category::Straight => STRAIGHT,
        Category::Three => THREE,
        Category::TwoPair => TWO_PAIR,
        Category::Pair => PAIR,
        Category::NoPair => NO_PAIR,
    }
}

/// The name of a line of `game`.
pub fn line(game: &Game, line: Line) -> String {
    name(game, line, false)
}

/// The name of a line where there is little room.
pub fn short_line(game: &Game, line: Line) -> String {
    name(game, line, true)
}

fn name(game: &Game, line: Line, short: bool) -> String {
    let (some_ranks, kickers) = (line.ranks() != RankSet::ALL, line.kickers() != RankSet::ALL);
    let ranks = several(line.ranks());
    let name = match line.category() {
        Category::NaturalRoyal if short => ROYAL_SHORT.into(),
        Category::StraightFlush if short => STRAIGHT_FLUSH_SHORT.into(),
        Category::WildRoyal if game.jokers() > 0 => {
            if short { JOKER_ROYAL_SHORT } else { JOKER_ROYAL }.into()
        }
        Category::FourDeuces if short && kickers => DEUCES_SHORT.into(),
        Category::Four if some_ranks => if short { FOUR_OF_SHORT } else { FOUR_OF }.with([&ranks]),
        Category::Five if some_ranks => if short { FIVE_OF_SHORT } else { FIVE_OF }.with([&ranks]),
        Category::Pair if some_ranks => match line.ranks().iter().next() {
            Some(lowest) if lowest < Rank::ACE => OR_BETTER.with([&plural(lowest)]),
            _ => PAIR_OF.with([&ranks]),
        },
        other => category(other).into(),
    };
    if kickers { WITH_KICKER.with([&name, &rank_list(line.kickers())]) } else { name }
}

/// Cards of one rank: "Jacks", "7s".
pub fn plural(rank: Rank) -> String {
    match rank {
        Rank::ACE => ACES.into(),
        Rank::KING => KINGS.into(),
        Rank::QUEEN => QUEENS.into(),
        Rank::JACK => JACKS.into(),
        Rank::TEN => TENS.into(),
        _ => PLURAL.with([rank.label()]),
    }
}

/// The same, inside a sentence: "jacks".
pub fn plural_in_sentence(rank: Rank) -> String {
    let name = plural(rank);
    // A name is lowered; a bare letter, as Japanese has it, is not.
    if name.len() > 2 { name.to_ascii_lowercase() } else { name }
}

fn several(ranks: RankSet) -> String {
    match ranks.iter().collect::<Vec<_>>()[..] {
        [only] => plural(only),
        _ => rank_list(ranks),
    }
}

/// Ranks as runs: `2–6, 9–K`. An ace beside a two comes first: `A–4`.
pub fn rank_list(ranks: RankSet) -> String {
    let ace_low = ranks.contains(Rank::TWO) && !ranks.contains(Rank::KING);
    let mut order: Vec<Rank> = Rank::all().collect();
    order.rotate_right(ace_low.into());
    let runs = order.split(|&rank| !ranks.contains(rank)).filter_map(|run| match run {
        [] => None,
        [only] => Some(only.label().to_owned()),
        [first, .., last] => Some(RANGE.with([first.label(), last.label()])),
    });
    runs.collect::<Vec<_>>().join(RANKS_COMMA.get())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use tefuda_engine::Language;

    use super::*;

    #[test]
    fn each_line_of_a_game_has_a_name_of_its_own() {
        for language in Language::ALL {
            crate::text::speak(language);
            for (game, name) in Game::all()
                .iter()
                .flat_map(|game| [(game, line as fn(_, _) -> _), (game, short_line)])
            {
                let names: BTreeSet<String> =
                    game.lines().iter().map(|&it| name(game, it)).collect();
                assert_eq!(names.len(), game.lines().len(), "{names:?}");
            }
        }
    }

    #[test]
    fn ranks_and_kickers_are_named() {
        let game = Game::find("double-double-bonus").unwrap();
        let names = [2, 3, 6, 12].map(|index| line(game, game.lines()[index]));
        assert_eq!(names, ["Four Aces + 2–4", "Four 2–4 + A–4", "Four 5–K", "Jacks or Better"]);
    }
}

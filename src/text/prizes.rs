//! The words of the prize counter.

use tefuda_engine::Prize;

use super::Text;

texts! {
    COUNTER = "Prize counter", "景品交換所";
    ABOUT = "Trade chips for card backs and felts. They change nothing but the look, and are yours for good.",
        "チップをカードの裏面やテーブルクロスと交換できます。変わるのは見た目だけで、交換した景品はずっと使えます。";
    BACKS = "Card backs", "カードの裏面";
    FELTS = "Felts", "テーブルクロス";
    BUY(1) = "Buy for {0}", "{0}枚で交換";
    USE = "Use", "使う";
    IN_USE = "In use", "使用中";
    NEXT = "Next prize", "次の景品";
    IN_REACH = "Prize in reach!", "交換できます！";
    HOUSE = "House", "定番";
    CRIMSON = "Crimson", "真紅";
    MIDNIGHT = "Midnight", "真夜中";
    WAVES = "Waves", "青海波";
    WINE = "Wine", "ワイン";
    BLOSSOM = "Blossom", "桜";
    AMETHYST = "Amethyst", "アメジスト";
    GOLD = "Gold leaf", "金箔";
    STARLIGHT = "Starlight", "星空";
}

pub fn name(prize: Option<Prize>) -> Text {
    prize.map_or(HOUSE, |prize| match prize {
        Prize::CrimsonBack => CRIMSON,
        Prize::MidnightFelt => MIDNIGHT,
        Prize::WaveBack => WAVES,
        Prize::WineFelt => WINE,
        Prize::BlossomBack => BLOSSOM,
        Prize::AmethystFelt => AMETHYST,
        Prize::GoldBack => GOLD,
        Prize::StarlightFelt => STARLIGHT,
    })
}

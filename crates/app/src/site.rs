//! What `site.toml` decides about the page: its terms of play, and which addresses lead anywhere.

use tefuda_engine::TableId;
use tefuda_engine::album::Feat;
use tefuda_engine::poker::Terms;

use crate::seat::Request;
use crate::{Page, Route};

#[derive(Debug, PartialEq)]
pub struct Site {
    pub name: &'static str,
    pub terms: Terms,
    /// Which it has of the pages that are none of the engine's tables, those of [`Site::STANDARD`].
    pub pages: &'static [Page],
}

impl Site {
    /// With every table and page, as the tests play it.
    pub const STANDARD: Site = Site {
        name: "Tefuda",
        terms: Terms::STANDARD,
        pages: &[Page::Daily, Page::Advisor, Page::Lab, Page::Record, Page::Prizes, Page::Album],
    };

    /// The Hall is there if anything is reached through it alone.
    pub fn has_page(&self, page: Page) -> bool {
        match page {
            Page::DoubleUp | Page::Unknown => true,
            Page::Hall => {
                TableId::every().any(|id| id != TableId::DoubleUp && self.terms.has_table(id))
                    || [Page::Daily, Page::Prizes, Page::Album].iter().any(|&it| self.has_page(it))
            }
            Page::Lobby => self.terms.has_table(TableId::Machines),
            Page::Machine(game) => self.terms.has_table(game.table_id()),
            Page::FreeDraw => self.terms.has_table(TableId::FreeDraw),
            Page::Blackjack => self.terms.has_table(TableId::Blackjack),
            Page::Janken => self.terms.has_table(TableId::Janken),
            page => self.pages.contains(&page),
        }
    }

    /// Whether it has the page of `route`, and the table of any game that is played there. House
    /// rules need no table but the main one.
    pub fn has(&'static self, route: &Route) -> bool {
        let has_table =
            |Request { game, .. }| game.is_house() || self.terms.has_table(game.table_id());
        self.has_page(route.page) && Request::at(route, &self.terms).is_none_or(has_table)
    }

    /// The address of `route` for a link, unless it leads nowhere.
    pub fn href(&'static self, route: &Route) -> Option<String> {
        self.has(route).then(|| route.to_string())
    }

    /// Whether `feat` can be earned here.
    pub fn has_feat(&self, feat: Feat) -> bool {
        self.has_page(match feat {
            Feat::BlackjackNatural | Feat::SplitWon => Page::Blackjack,
            Feat::DailyFinished
            | Feat::DailyPerfect
            | Feat::ThreeDayStreak
            | Feat::SevenDayStreak => Page::Daily,
            Feat::ChampionBeaten => Page::Janken,
            Feat::FirstPrize => Page::Prizes,
            _ => Page::DoubleUp,
        })
    }

    /// What a download is called: `tefuda-save.json` for `save.json`.
    pub fn file_name(&self, ending: &str) -> String {
        format!("{}-{ending}", self.name.to_lowercase().replace(' ', "-"))
    }
}

impl Default for &'static Site {
    fn default() -> &'static Site {
        &Site::STANDARD
    }
}

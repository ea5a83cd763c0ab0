//! What one casino may have otherwise than the next.

use super::catalog::MAIN_PAYS;
use super::stakes::MAIN_STAKES;
use super::{GameRules, Pay, PayTable, Preset, Stakes};
use crate::{Chips, Purse, TableId};

/// The terms on which a [`Profile`](crate::Profile) plays: its starting purse, the main game's bets
/// and pays, and the tables that there are. The catalogue does not change with them.
///
/// ```
/// use tefuda_engine::poker::Terms;
/// use tefuda_engine::{Profile, TableId};
///
/// static HIGH_ROLLERS: Terms = Terms::STANDARD
///     .with_purse(50_000)
///     .with_main_game(&[500, 5_000], 500, &[500, 60, 25, 25, 20, 10, 4, 3, 2, 1])
///     .with_side_tables(&[TableId::Blackjack]);
///
/// assert_eq!(Profile::new(&HIGH_ROLLERS).purse().chips(), 50_000);
/// assert_eq!(HIGH_ROLLERS.main_game().stakes().bets(), [500, 5_000]);
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Terms {
    purse: Chips,
    stakes: Stakes,
    pays: [Preset; 1],
    side_tables: &'static [TableId],
}

impl Terms {
    /// [`Purse::START`], the catalogue's main game, and every table.
    pub const STANDARD: Terms = Terms {
        purse: Purse::START,
        stakes: MAIN_STAKES,
        pays: [MAIN_PAYS],
        side_tables: &[
            TableId::Machines,
            TableId::FreeDraw,
            TableId::Blackjack,
            TableId::Janken,
            TableId::Quest,
            TableId::Multiplier,
        ],
    };

    /// With this many chips in a new purse, and after a top-up.
    #[must_use]
    pub const fn with_purse(self, purse: Chips) -> Terms {
        Terms { purse, ..self }
    }

    /// With these `bets` at the main table, smallest first, and these `pays` for the lines of
    /// [`GameRules::double_up`], in their order.
    ///
    /// # Panics
    ///
    /// If there is no bet. In a `static`, that stops the build.
    #[must_use]
    pub const fn with_main_game(
        self,
        bets: &'static [Chips],
        first_bet: Chips,
        pays: &'static [u16],
    ) -> Terms {
        assert!(!bets.is_empty(), "the main game needs a bet");
        let stakes = Stakes { bets, first_bet, ..MAIN_STAKES };
        Terms { stakes, pays: [Preset { pays, ..MAIN_PAYS }], ..self }
    }

    /// With only these tables beside the main one.
    #[must_use]
    pub const fn with_side_tables(self, side_tables: &'static [TableId]) -> Terms {
        Terms { side_tables, ..self }
    }

    /// What a new purse holds, and what a top-up brings it back to.
    pub fn purse(&self) -> Chips {
        self.purse
    }

    /// Whether `table` is there to be played at.
    pub fn has_table(&self, table: TableId) -> bool {
        table == TableId::DoubleUp || self.side_tables.contains(&table)
    }

    /// The main game, with these terms' pays as its one built-in table.
    pub fn main_game(&'static self) -> GameRules {
        self.game(GameRules::double_up())
    }

    /// `game` as it is played on these terms. House rules at the main table have its bets.
    pub fn game(&'static self, game: &GameRules) -> GameRules {
        match game.table_id {
            TableId::DoubleUp if game.is_house() => GameRules { stakes: &self.stakes, ..*game },
            TableId::DoubleUp => GameRules { stakes: &self.stakes, presets: &self.pays, ..*game },
            _ => *game,
        }
    }

    /// The same pays, of the [game on these terms](Terms::game).
    pub(crate) fn adopt(&'static self, pays: PayTable) -> PayTable {
        PayTable::filled(&self.game(pays.rules()), pays.pays().iter().copied())
    }
}

impl PayTable {
    /// The main game with the pays that some terms give it, from the text that they print as.
    pub(crate) fn of_main_game(text: &str) -> Option<PayTable> {
        let pays: Option<Vec<Pay>> =
            text.split('-').map(|pay| pay.parse().ok().map(Pay::whole)).collect();
        GameRules::double_up().with_pays(&pays?).ok()
    }

    /// These pays, at the catalogue's bets for the main game, whatever the terms.
    pub(crate) fn at_standard_stakes(&self) -> PayTable {
        let game = GameRules { stakes: &MAIN_STAKES, ..*self.rules() };
        PayTable::filled(&game, self.pays().iter().copied())
    }
}

//! Games and pay tables that the player has named and kept, each with a Record of its own.

use serde::{Deserialize, Serialize};

use crate::poker::{PayTable, SavedPays, Terms};
use crate::record::{Figures, Tally};
use crate::{Refusal, ensure};

/// A pay table and the player's name for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NamedTable {
    /// Trimmed, 1 to [`NamedTable::LONGEST_NAME`] characters, and unique in a profile.
    pub name: String,
    /// They need not be built in.
    pub pays: PayTable,
    #[serde(default, skip_serializing_if = "Figures::is_empty")]
    figures: Figures,
}

// Its figures are checked, and never hold a NaN.
impl Eq for NamedTable {}

impl NamedTable {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 40;
    /// The most tables that a profile keeps.
    pub const MOST: usize = 30;

    /// The totals of the practice played on it.
    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    fn is_fit_name(name: &str) -> bool {
        (1..=NamedTable::LONGEST_NAME).contains(&name.chars().count()) && name == name.trim()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedNamedTable {
    name: String,
    pays: SavedPays,
    #[serde(default, skip_serializing_if = "Figures::is_empty")]
    figures: Figures,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<SavedNamedTable>", into = "Vec<SavedNamedTable>")]
pub(super) struct NamedTables {
    known: Vec<NamedTable>,
    /// Those of games that this build lacks. They are kept, unless their name or room is needed.
    unknown: Vec<SavedNamedTable>,
}

impl NamedTables {
    pub fn all(&self) -> &[NamedTable] {
        &self.known
    }

    pub fn adopt(&mut self, terms: &'static Terms) {
        self.known.iter_mut().for_each(|table| table.pays = terms.adopt(table.pays));
    }

    /// A table keeps its Record only if it is saved again as it was.
    pub fn save(&mut self, name: &str, pays: PayTable) -> Result<(), Refusal> {
        let name = name.trim().to_owned();
        let same = self.known.iter().find(|table| table.name == name && table.pays == pays);
        let figures = same.map(|table| table.figures.clone()).unwrap_or_default();
        self.restore(NamedTable { name, pays, figures })
    }

    /// Refuses an empty or long name as not offered, and a table too many as not now.
    pub fn restore(&mut self, table: NamedTable) -> Result<(), Refusal> {
        if !NamedTable::is_fit_name(&table.name) || table.figures.check().is_err() {
            return Err(Refusal::NotOffered);
        }
        if self.forget(&table.name).is_err() && self.known.len() >= NamedTable::MOST {
            return Err(Refusal::NotNow);
        }
        self.unknown.retain(|other| other.name != table.name);
        self.known.insert(0, table);
        self.unknown.truncate(NamedTable::MOST - self.known.len());
        Ok(())
    }

    /// Returns whether `name` is a table with the pays of `tally`.
    pub fn add(&mut self, name: &str, tally: &Tally) -> bool {
        let is_played =
            |table: &&mut NamedTable| table.name == name && table.pays == tally.entry.pays;
        self.known
            .iter_mut()
            .find(is_played)
            .map(|table| table.figures.add_to_game(tally))
            .is_some()
    }

    pub fn forget(&mut self, name: &str) -> Result<(), Refusal> {
        let index = self.known.iter().position(|table| table.name == name);
        self.known.remove(index.ok_or(Refusal::NotOffered)?);
        Ok(())
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let known = self.known.iter().map(|table| &table.name);
        let names: Vec<&String> = known.chain(self.unknown.iter().map(|it| &it.name)).collect();
        ensure(names.len() <= NamedTable::MOST, "there are too many named pay tables")?;
        let mut numbered = names.iter().enumerate();
        let are_fit =
            numbered.all(|(at, name)| NamedTable::is_fit_name(name) && !names[..at].contains(name));
        ensure(are_fit, "a named pay table has an impossible name")?;
        self.known.iter().try_for_each(|table| table.figures.check())
    }
}

impl From<Vec<SavedNamedTable>> for NamedTables {
    fn from(saved: Vec<SavedNamedTable>) -> NamedTables {
        let mut tables = NamedTables::default();
        for table in saved {
            match table.pays.known() {
                Some(pays) => {
                    tables.known.push(NamedTable { name: table.name, pays, figures: table.figures })
                }
                None => tables.unknown.push(table),
            }
        }
        tables
    }
}

impl From<NamedTables> for Vec<SavedNamedTable> {
    fn from(NamedTables { known, unknown }: NamedTables) -> Vec<SavedNamedTable> {
        let saved = |NamedTable { name, pays, figures }| SavedNamedTable {
            name,
            pays: pays.into(),
            figures,
        };
        known.into_iter().map(saved).chain(unknown).collect()
    }
}

//! The pays as they are being typed: a field for each line, and one for the whole list.

use tefuda_engine::poker::{Pay, PayTable};
use tefuda_engine::typed::{self, PayError};

use crate::route::Route;
use crate::study::setup::Setup;
use crate::text::{errors, lab as t, numbers};

/// The coins of a full bet at a machine.
pub const FULL_BET: u32 = 5;

/// Why a field cannot be read. It is put into words when drawn, so that it follows the language.
pub enum Fault {
    Typed(PayError),
    /// A five-coin pay whose fifth has more than two decimals.
    NotByFive(Pay),
    Address(String),
}

impl Fault {
    pub fn message(&self) -> String {
        match self {
            Fault::Typed(error) => errors::pays(error),
            Fault::NotByFive(pay) => t::NOT_BY_FIVE.with([&pay.to_string()]),
            Fault::Address(message) => message.clone(),
        }
    }
}

pub struct Field {
    pub text: String,
    pub fault: Option<Fault>,
}

pub struct Form {
    /// The table as it last was with every field good. The address holds it.
    good: PayTable,
    /// Each line's last good pay, for one coin.
    pays: Vec<Pay>,
    /// The coins that the fields' pays are for: 1 or 5.
    coins: u32,
    /// Whether the form stands in for an address whose pays cannot be read.
    stands_in: bool,
    pub lines: Vec<Field>,
    pub list: Field,
}

impl Form {
    pub fn of(table: PayTable, coins: u32) -> Form {
        let field = |text| Field { text, fault: None };
        let lines = table.pays().iter().map(|&pay| field(written(pay, coins))).collect();
        let (pays, list) = (table.pays().to_vec(), field(listed(&table, coins)));
        Form { good: table, pays, coins, stands_in: false, lines, list }
    }

    pub fn pays(&self) -> PayTable {
        self.good
    }

    pub fn coins(&self) -> u32 {
        self.coins
    }

    pub fn is_bad(&self) -> bool {
        self.list.fault.is_some() || self.lines.iter().any(|line| line.fault.is_some())
    }

    /// What `pay` for one coin comes to in the fields' column.
    pub fn shown(&self, pay: Pay) -> String {
        amount(pay.to_f64() * f64::from(self.coins))
    }

    pub fn replace(&mut self, table: PayTable) {
        *self = Form::of(table, self.coins);
    }

    /// Takes up what the address says, where it has changed by other means than typing.
    pub fn follow(&mut self, setup: &Setup, route: &Route) {
        let coins = if route.get("coins") == Some("5") { FULL_BET } else { 1 };
        match &setup.pays {
            Ok(table) if *table == self.good && coins == self.coins && !self.stands_in => {}
            Ok(table) => *self = Form::of(*table, coins),
            Err(message) => {
                *self = Form { stands_in: true, ..Form::of(setup.game.standard(), coins) };
                let text = route.get("pays").unwrap_or_default().to_owned();
                self.list = Field { text, fault: Some(Fault::Address(message.clone())) };
            }
        }
    }

    /// Takes the text of a line's field, which may be a whole list that was pasted there.
    pub fn type_line(&mut self, line: usize, text: String) {
        let pay = match (typed::pay(&text), self.read_list(&text)) {
            (Ok(pay), _) => self.for_one_coin(pay),
            (_, Ok(table)) => return self.replace(table),
            (_, Err(fault @ Fault::NotByFive(_)))
            | (_, Err(fault @ Fault::Typed(PayError::Count { given: 3.., .. }))) => Err(fault),
            (Err(error), _) => Err(Fault::Typed(error)),
        };
        let (Some(field), Some(kept)) = (self.lines.get_mut(line), self.pays.get_mut(line)) else {
            return;
        };
        *field = Field { text, fault: pay.map(|pay| *kept = pay).err() };
        (self.list.fault, self.stands_in) = (None, false);
        if !self.is_bad() {
            self.good = PayTable::new(self.good.game(), &self.pays).unwrap_or(self.good);
        }
        self.list.text = listed(&self.good, self.coins);
    }

    pub fn type_list(&mut self, text: String) {
        let fault = self.read_list(&text).map(|table| self.replace(table)).err();
        (self.list, self.stands_in) = (Field { text, fault }, false);
    }

    /// Writes the good fields for `coins` coins. A bad one stays as typed, and is read again.
    pub fn convert(&mut self, coins: u32) {
        let bad_list = self.list.fault.take().map(|_| self.list.text.clone());
        (self.coins, self.list.text) = (coins, listed(&self.good, coins));
        for line in 0..self.lines.len() {
            match self.lines[line].fault {
                None => self.lines[line].text = written(self.pays[line], coins),
                Some(_) => self.type_line(line, self.lines[line].text.clone()),
            }
        }
        if let Some(text) = bad_list {
            self.type_list(text);
        }
    }

    fn read_list(&self, text: &str) -> Result<PayTable, Fault> {
        let column = typed::pays(text, self.good.game()).map_err(Fault::Typed)?;
        let mut pays = column.pays().to_vec();
        for pay in &mut pays {
            *pay = self.for_one_coin(*pay)?;
        }
        Ok(PayTable::new(column.game(), &pays).unwrap_or(column))
    }

    fn for_one_coin(&self, pay: Pay) -> Result<Pay, Fault> {
        Pay::from_hundredths(pay.hundredths() / self.coins)
            .filter(|each| each.hundredths() * self.coins == pay.hundredths())
            .ok_or(Fault::NotByFive(pay))
    }
}

/// A number with no more of its two decimals than it needs: `4,000`, `2.5`.
pub fn amount(number: f64) -> String {
    numbers::fixed(number, 2).trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Without commas: one keystroke would turn `4,000` into `4,00`, which is four.
fn written(pay: Pay, coins: u32) -> String {
    amount(pay.to_f64() * f64::from(coins)).chars().filter(|&letter| letter != ',').collect()
}

fn listed(table: &PayTable, coins: u32) -> String {
    table.pays().iter().map(|&pay| written(pay, coins)).collect::<Vec<_>>().join("-")
}

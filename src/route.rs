//! Addresses: the part after `#`, read and written.

use std::fmt::{self, Write};

use tefuda_engine::TableId;
use tefuda_engine::poker::Game;

/// The pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    DoubleUp,
    Lobby,
    Machine(&'static Game),
    FreeDraw,
    Blackjack,
    Janken,
    Advisor,
    Lab,
    Record,
    Prizes,
    Unknown,
}

const PATHS: [(Page, &str); 9] = [
    (Page::DoubleUp, ""),
    (Page::Lobby, "machines"),
    (Page::FreeDraw, "free-draw"),
    (Page::Blackjack, "blackjack"),
    (Page::Janken, "janken"),
    (Page::Advisor, "advisor"),
    (Page::Lab, "lab"),
    (Page::Record, "record"),
    (Page::Prizes, "prizes"),
];

impl Page {
    /// The page at which `game` is played.
    pub fn playing(game: &'static Game) -> Page {
        if game.has_double_up() { Page::DoubleUp } else { Page::Machine(game) }
    }

    /// The poker game that is played here.
    pub fn game(self) -> Option<&'static Game> {
        match self {
            Page::DoubleUp => Some(Game::double_up()),
            Page::Machine(game) => Some(game),
            _ => None,
        }
    }

    /// The table that is played here.
    pub fn table(self) -> Option<TableId> {
        match self {
            Page::DoubleUp => Some(TableId::DoubleUp),
            Page::Machine(_) => Some(TableId::Machines),
            Page::FreeDraw => Some(TableId::FreeDraw),
            Page::Blackjack => Some(TableId::Blackjack),
            Page::Janken => Some(TableId::Janken),
            _ => None,
        }
    }

    fn at(path: &str) -> Page {
        match path.strip_prefix("machines/") {
            Some(id) => Game::find(id).map_or(Page::Unknown, Page::playing),
            None => {
                PATHS.iter().find(|known| known.1 == path).map_or(Page::Unknown, |known| known.0)
            }
        }
    }
}

/// A page and its parameters. It prints as the address, from `#` on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    query: Vec<(String, String)>,
}

impl Route {
    pub fn to(page: Page) -> Route {
        Route { page, query: Vec::new() }
    }

    /// Reads any text; what names no page gives [`Page::Unknown`].
    pub fn parse(hash: &str) -> Route {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let route = Route::to(Page::at(path.trim_matches('/')));
        pairs.fold(route, |route, (name, value)| route.with(&decode(name), &decode(value)))
    }

    /// The parameter `name`, unless it is missing or empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// This route with `name` set to `value`, or without it if `value` is empty.
    pub fn with(mut self, name: &str, value: &str) -> Route {
        match (self.query.iter().position(|pair| pair.0 == name), value) {
            (Some(at), "") => drop(self.query.remove(at)),
            (Some(at), _) => self.query[at].1 = value.to_owned(),
            (None, "") => {}
            (None, _) => self.query.push((name.to_owned(), value.to_owned())),
        }
        self
    }

    /// The route to `page` that stays in this route's seeded play, if any.
    pub fn onward(&self, page: Page) -> Route {
        Route::to(page).with("seed", self.get("seed").unwrap_or_default())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.page {
            Page::Machine(game) => write!(f, "#/machines/{}", game.id())?,
            page => write!(
                f,
                "#/{}",
                PATHS.iter().find(|it| it.0 == page).map_or("unknown", |it| it.1)
            )?,
        }
        for (index, (name, value)) in self.query.iter().enumerate() {
            f.write_char(if index == 0 { '?' } else { '&' })?;
            encode(name, f)?;
            f.write_char('=')?;
            encode(value, f)?;
        }
        Ok(())
    }
}

fn encode(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    text.bytes().try_for_each(|byte| match byte {
        b'-' | b'.' | b'_' | b'/' => f.write_char(byte.into()),
        _ if byte.is_ascii_alphanumeric() => f.write_char(byte.into()),
        _ => write!(f, "%{byte:02X}"),
    })
}

/// Reads a query's text as a form writes it. A `%` that starts no escape stands for itself.
fn decode(text: &str) -> String {
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::new());
    while let [first, after @ ..] = rest {
        let digit = |at: usize| char::from(*after.get(at)?).to_digit(16);
        let (byte, used) = match (first, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            (b'+', ..) => (b' ', 0),
            _ => (*first, 0),
        };
        bytes.push(byte);
        rest = &after[used..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_reads_back_from_its_address() {
        let machines = Game::machines().iter().map(Page::Machine);
        for page in PATHS.iter().map(|path| path.0).chain(machines) {
            let route = Route::to(page).with("seed", "手札 & 100%+?=#").with("table", "9/6");
            assert_eq!(Route::parse(&route.to_string()), route);
        }
    }

    #[test]
    fn loose_addresses_are_read_and_others_are_unknown() {
        for hash in ["", "#", "#/", "#/?", "#/machines/double-up"] {
            assert_eq!(Route::parse(hash), Route::to(Page::DoubleUp), "{hash}");
        }
        assert_eq!(Route::parse("#/record/").page, Page::Record);
        for hash in ["#/nowhere", "#/machines/nothing", "#/record/1", "#/%"] {
            assert_eq!(Route::parse(hash).page, Page::Unknown, "{hash}");
        }
    }

    #[test]
    fn broken_escapes_stay_text() {
        let route = Route::parse("#/?seed=50%&a=%e3%81&table=full+pay&b=%4");
        let values = ["seed", "a", "table", "b"].map(|name| route.get(name).unwrap());
        assert_eq!(values, ["50%", "\u{fffd}", "full pay", "%4"]);
    }
}

//! The game, pays and goal that an address names.

use tefuda_engine::double_up::Style;
use tefuda_engine::poker::{
    GameRules, MultiplierError, Multipliers, PayTable, RulesError, Terms, WildCards,
};
use tefuda_engine::solver::Goal;
use tefuda_engine::typed::{self, ReadError};

use crate::multiplier_fields::with_hands;
use crate::{Page, Route};

/// What is wrong with an address. Each text is the parameter as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AddressError {
    NoSuchGame(String),
    NoSuchGoal(String),
    /// `jokers` and `wild` name no deck.
    NoSuchDeck,
    NoSuchDoubleUp(String),
    BadRules(RulesError),
    BadMultipliers(MultiplierError),
    NoSuchPayTable(Box<GameRules>, String),
    BadPays(Box<GameRules>, ReadError),
}

/// What the Advisor, the Lab or a drill is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub game: GameRules,
    pub pays: Result<PayTable, AddressError>,
    pub goal: Goal,
    /// What was wrong with the address's game or goal, for which the default then stands.
    pub error: Option<AddressError>,
}

impl Setup {
    /// Without a game, the Lab is about the first machine, and the others about the main game.
    pub fn read(route: &Route, terms: &'static Terms) -> Setup {
        let default_game = match route.page {
            Page::Lab => GameRules::first_machine(),
            _ => GameRules::double_up(),
        };
        let named_game = plain_game(route, default_game);
        let plain = terms.game(named_game.as_ref().unwrap_or(default_game));
        // A list that cannot be read leaves the usual multipliers, and is the form's to report.
        let multiplied = with_multipliers(route, &plain);
        let game = multiplied.clone().unwrap_or_else(|_| {
            let hands = named_hands(route).filter(|hands| Multipliers::HANDS.contains(hands));
            with_hands(&plain, hands.or(Multipliers::HANDS.last().copied()), &plain)
        });
        let is_about_the_list = |error: &MultiplierError| {
            matches!(error, MultiplierError::NotAMultiplier(_) | MultiplierError::Count { .. })
                && plain.is_machine()
        };
        let multiplier_error = multiplied.err().filter(|error| !is_about_the_list(error));

        let offered = game.goals();
        let named_goal = route.get("goal").map_or(Ok(offered[0]), |id| {
            let goal = Goal::from_id(id).filter(|goal| offered.contains(goal));
            goal.ok_or_else(|| AddressError::NoSuchGoal(id.to_owned()))
        });
        let goal = *named_goal.as_ref().unwrap_or(&offered[0]);

        // Pays for lines that cannot be read are no pays of the default game.
        let are_pays_lost = named_game.is_err() && route.get("lines").is_some();
        let pays = if are_pays_lost { Ok(None) } else { named_pays(route, &game) };
        let pays = pays.map(|pays| pays.unwrap_or_else(|| game.standard()));
        let error = named_game.err().or(multiplier_error.map(AddressError::BadMultipliers));
        Setup { game, pays, goal, error: error.or(named_goal.err()) }
    }

    /// The pays, or the game's standard ones if they cannot be read.
    pub fn pays_or_standard(&self) -> PayTable {
        self.pays.clone().unwrap_or_else(|_| self.game.standard())
    }
}

/// The goals that a form offers in `game`. Nobody plays a machine for any win, so that goal is
/// there only while it is `current`, as an address can make it.
pub(crate) fn offered_goals(game: &GameRules, current: Goal) -> Vec<Goal> {
    let is_offered = |&goal: &Goal| goal != Goal::Win || goal == current || !game.is_machine();
    game.goals().iter().copied().filter(is_offered).collect()
}

/// The game that `route` names or spells out, or else `default`; with any multipliers that it names.
pub(crate) fn named_game(route: &Route, default: &GameRules) -> Result<GameRules, AddressError> {
    with_multipliers(route, &plain_game(route, default)?).map_err(AddressError::BadMultipliers)
}

/// The number of hands at once that `route` asks for.
pub(crate) fn named_hands(route: &Route) -> Option<u8> {
    route.get("play")?.parse().ok()
}

fn with_multipliers(route: &Route, game: &GameRules) -> Result<GameRules, MultiplierError> {
    match route.get("multipliers") {
        Some(list) => typed::multipliers(list, route.get("play").unwrap_or_default(), game),
        None => Ok(*game),
    }
}

fn plain_game(route: &Route, default: &GameRules) -> Result<GameRules, AddressError> {
    match (route.get("lines"), route.get("game")) {
        (Some(lines), _) => house_rules(route, lines),
        (None, Some(id)) if !matches!(route.page, Page::Machine(_)) => {
            GameRules::find(id).copied().ok_or_else(|| AddressError::NoSuchGame(id.to_owned()))
        }
        (None, _) => Ok(*default),
    }
}

fn house_rules(route: &Route, lines: &str) -> Result<GameRules, AddressError> {
    let jokers = route.get("jokers").map_or(Some(0), |jokers| jokers.parse().ok());
    let deuces_wild = route.get("wild").map_or(Some(false), |rank| (rank == "2").then_some(true));
    let wild_cards =
        jokers.zip(deuces_wild).and_then(|(jokers, deuces)| WildCards::new(jokers, deuces));
    let double_up = match route.get("double-up") {
        None | Some("none") => None,
        Some(id) => Some(Style::from_id(id).ok_or(AddressError::NoSuchDoubleUp(id.to_owned()))?),
    };
    let wild_cards = wild_cards.ok_or(AddressError::NoSuchDeck)?;
    typed::lines(lines)
        .and_then(|lines| GameRules::house(wild_cards, &lines, double_up))
        .map_err(AddressError::BadRules)
}

/// The pay table of `game` that `route` names, if it names one.
pub(crate) fn named_pays(
    route: &Route,
    game: &GameRules,
) -> Result<Option<PayTable>, AddressError> {
    match (route.get("pays"), route.get("table")) {
        (Some(list), _) => typed::pay_list(list, game)
            .map(Some)
            .map_err(|error| AddressError::BadPays(Box::new(*game), error)),
        (None, Some(name)) => match game.table(name) {
            Some(pays) => Ok(Some(pays)),
            None => Err(AddressError::NoSuchPayTable(Box::new(*game), name.to_owned())),
        },
        (None, None) => Ok(None),
    }
}

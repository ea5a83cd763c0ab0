//! What an address asks of a table: a seed, a game and its pays.

use tefuda_engine::draw::Table;
use tefuda_engine::poker::{Game, PayTable};
use tefuda_engine::{Seed, typed};

use crate::ctx::Ctx;
use crate::route::Route;
use crate::text::{errors, games};

/// What makes play at an address practice, which is neither saved nor recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    seed: Option<String>,
    pays: Option<String>,
}

impl Practice {
    pub fn at(route: &Route) -> Option<Practice> {
        route.page.table()?;
        let pays = route.page.game().and(route.get("pays"));
        let (seed, pays) = (route.get("seed").map(str::to_owned), pays.map(str::to_owned));
        (seed.is_some() || pays.is_some()).then_some(Practice { seed, pays })
    }

    pub fn seed(&self) -> Option<Seed> {
        self.seed.as_deref().map(Seed::from_text)
    }
}

/// The pay table of `game` that `route` names, if it names one; or why it cannot be read.
pub fn named_pays(route: &Route, game: &'static Game) -> Result<Option<PayTable>, String> {
    match (route.get("pays"), route.get("table")) {
        (Some(pays), _) => typed::pays(pays, game).map(Some).map_err(|error| errors::pays(&error)),
        (None, Some(name)) => game.table(name).map(Some).ok_or_else(|| {
            let names: Vec<&str> = game.presets().iter().map(|preset| preset.name()).collect();
            errors::NO_SUCH_TABLE.with([
                games::name(game),
                &errors::quoted(name),
                &names.join(", "),
            ])
        }),
        (None, None) => Ok(None),
    }
}

/// The pays to play at `route`: those that it names, or else the ones last played of its game.
pub fn pays_at(route: &Route, table: &Table) -> Result<PayTable, String> {
    let game = route.page.game().unwrap_or(table.game());
    Ok(named_pays(route, game)?.unwrap_or(if game == table.game() {
        *table.pays()
    } else {
        game.standard()
    }))
}

/// A poker table as the player finds it.
pub struct Seat<'a> {
    pub table: &'a Table,
    /// The pays that the address asks for, where a hand of other pays had to be finished first.
    pub waiting: Option<PayTable>,
}

impl Seat<'_> {
    pub fn at(ctx: &Ctx) -> Result<Seat<'_>, String> {
        let table = ctx.profile.poker(ctx.route.page.game().unwrap_or(Game::double_up()));
        Ok(Seat {
            table,
            waiting: Some(pays_at(&ctx.route, table)?).filter(|pays| pays != table.pays()),
        })
    }
}

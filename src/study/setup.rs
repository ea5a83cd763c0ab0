//! The game, pays and goal that a study page is about. They live in the address.

use tefuda_engine::poker::{Game, PayTable};
use tefuda_engine::solver::Goal;
use yew::prelude::*;

use crate::ctx::{Ctx, Request};
use crate::markup::El;
use crate::route::{Page, Route};
use crate::tables::seat::named_pays;
use crate::text::{coach, errors, games};
use crate::widgets::controls::{choice, segments, select};

pub struct Setup {
    pub game: &'static Game,
    /// The pays, or why they cannot be read.
    pub pays: Result<PayTable, String>,
    pub goal: Goal,
    /// What was wrong with the address's game or goal, for which the default then stands.
    pub fault: Option<String>,
}

impl Setup {
    /// Reads the address. Without a game, the Lab is about the first machine, and the others about the main game.
    pub fn read(route: &Route) -> Setup {
        let default =
            if route.page == Page::Lab { &Game::machines()[0] } else { Game::double_up() };
        let mut fault = None;
        let game = route.get("game").map_or(Some(default), Game::find).unwrap_or_else(|| {
            fault = route.get("game").map(|id| errors::NO_SUCH_GAME.with([&errors::quoted(id)]));
            default
        });
        let offered = Goal::offered(game);
        let goal = route
            .get("goal")
            .map_or(Some(offered[0]), Goal::from_id)
            .filter(|goal| offered.contains(goal));
        if let (None, Some(id)) = (goal, route.get("goal")) {
            fault.get_or_insert(errors::NO_SUCH_GOAL.with([&errors::quoted(id)]));
        }
        let pays = named_pays(route, game).map(|pays| pays.unwrap_or(game.standard()));
        Setup { game, pays, goal: goal.unwrap_or(offered[0]), fault }
    }

    /// The pays, or the game's standard ones if they cannot be read.
    pub fn pays_or_standard(&self) -> PayTable {
        self.pays.clone().unwrap_or(self.game.standard())
    }

    /// The choice of game, which brings back its standard pays and goal.
    pub fn game_select(&self, ctx: &Ctx) -> El {
        let offer = |game: &'static Game| {
            let route = with_pays(&ctx.route, &game.standard()).with("goal", "");
            choice(games::name(game), game == self.game, ctx.ask(Request::Rewrite(route)))
        };
        select(games::GAME, Game::all().iter().map(offer).collect())
    }

    /// The choice of goal.
    pub fn goal_segments(&self, ctx: &Ctx) -> El {
        let offer = |&goal: &Goal| {
            let route = (*ctx.route).clone().with("goal", goal.id());
            choice(coach::goal(goal), goal == self.goal, ctx.ask(Request::Rewrite(route)))
        };
        segments(coach::GOAL, Goal::offered(self.game).iter().map(offer).collect())
    }
}

/// `route`, about `pays`.
pub fn with_pays(route: &Route, pays: &PayTable) -> Route {
    let list = if *pays == pays.game().standard() { String::new() } else { pays.to_string() };
    route.clone().with("game", pays.game().id()).with("table", "").with("pays", &list)
}

/// The address of a study page about `pays` under `goal`.
pub fn route_to(page: Page, pays: &PayTable, goal: Goal) -> Route {
    let goal = if Goal::offered(pays.game())[0] == goal { "" } else { goal.id() };
    with_pays(&Route::to(page), pays).with("goal", goal)
}

/// A field whose text lives in the address as `name`, tidied by `tidy`. Returns the text as the
/// player typed it, unless the address has changed by other means; and what takes new text.
#[hook]
pub fn use_draft(
    ctx: &Ctx,
    name: &'static str,
    tidy: fn(&str) -> String,
) -> (Option<String>, Callback<String>) {
    let draft = use_mut_ref(String::new);
    let typed = Some(draft.borrow().clone())
        .filter(|text| tidy(text) == ctx.route.get(name).unwrap_or_default());
    let route = ctx.route.clone();
    let take = ctx.send.reform(move |text: String| {
        let route = (*route).clone().with(name, &tidy(&text));
        draft.replace(text);
        Request::Rewrite(route)
    });
    (typed, take)
}

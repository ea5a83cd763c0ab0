//! The Record: totals, luck against skill, lines, mistakes and the last hands.

mod drill;
mod history;

use tefuda_engine::poker::Game;
use tefuda_engine::record::{Figures, Mistakes, Point, Stretch};
use tefuda_engine::{Action, blackjack};
use yew::prelude::*;

use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::text::{games, holds, names, numbers, record as t, shell};
use crate::widgets::chart::{Chart, Line};
use crate::widgets::controls::{
    bar, button, choice, figures, grid, link, note, panel, row, segments, select,
};
use drill::Topic;

#[component]
pub fn Record(ctx: &Ctx) -> Html {
    if let Some(drill) = drill::at(ctx) {
        return drill;
    }
    let (record, game) = (ctx.profile.record(), ctx.route.get("game").and_then(Game::find));
    let recent = record.stretch().filter(|_| ctx.route.get("since") != Some("ever"));
    let stretch = recent.unwrap_or(record.lifetime());
    let played = stretch.figures(game).filter(|played| played.hands > 0);
    let blackjack = if recent.is_some() {
        ctx.profile.blackjack().stretch()
    } else {
        ctx.profile.blackjack().lifetime()
    };

    let page = div("page record").add(
        div("page-head").add(wrap("h1", shell::RECORD)).add(filters(ctx, game, recent.is_some())),
    );
    let body = match played {
        Some(played) => div("record-grid")
            .add(totals(ctx, played, game).class("wide"))
            .add(results(played))
            .add(mistakes(ctx, stretch, played, game))
            .add(lines(stretch, game)),
        None => div("record-grid")
            .add(note(t::EMPTY).class("wide"))
            .add(panel(t::DRILLS).add(close_drill(ctx, game))),
    };
    let blackjack = (game.is_none() && blackjack.rounds + blackjack.decisions > 0)
        .then(|| blackjack_totals(&blackjack));
    let props = ctx.clone();
    page.add(body.add(blackjack)).add(html! { <history::History ..props /> }).into()
}

fn filters(ctx: &Ctx, game: Option<&'static Game>, recent: bool) -> El {
    let go = |name, value| ctx.ask(Request::Rewrite((*ctx.route).clone().with(name, value)));
    let lifetime = ctx.profile.record().lifetime();
    let listed =
        Game::all().iter().filter(|&it| Some(it) == game || lifetime.figures(Some(it)).is_some());
    let games = listed.map(|it| choice(games::name(it), Some(it) == game, go("game", it.id())));
    let games =
        [choice(t::ALL_GAMES, game.is_none(), go("game", ""))].into_iter().chain(games).collect();
    let periods = ctx.profile.record().stretch().map(|_| {
        segments(
            t::PERIOD,
            vec![
                choice(t::STRETCH, recent, go("since", "")),
                choice(t::LIFETIME, !recent, go("since", "ever")),
            ],
        )
    });
    let (start, show) = (ctx.act(Action::StartStretch), go("since", ""));
    let start = Callback::from(move |()| {
        start.emit(());
        show.emit(());
    });
    div("row").add(select(games::GAME, games)).add(periods).add(button(t::NEW_STRETCH, start))
}

fn totals(ctx: &Ctx, played: &Figures, game: Option<&Game>) -> El {
    let mut totals = vec![
        (t::HANDS.get(), numbers::whole(played.hands)),
        (t::BET.get(), numbers::whole(played.bet)),
        (t::WON.get(), numbers::whole(played.won)),
        (t::BEST_WIN.get(), numbers::whole(played.best_win)),
        (t::ACCURACY.get(), t::accuracy(played.accuracy())),
        (t::COST.get(), numbers::fixed(played.cost(), 1)),
    ];
    if game.is_none_or(Game::has_double_up) {
        totals.push((t::LONGEST_RUN.get(), numbers::whole(played.longest_run.into())));
    }
    if game.is_none() {
        totals.push((t::TOP_UPS.get(), numbers::whole(ctx.profile.purse().top_ups().into())));
    }
    let graded = t::GRADED.with([&numbers::whole(played.right()), &numbers::whole(played.graded)]);
    panel(t::POKER)
        .add(figures(totals))
        .add(note(graded))
        .add(game.is_none_or(Game::has_double_up).then(|| note(t::COST_NOTE)))
}

fn results(played: &Figures) -> El {
    let points = played.points();
    let now = points.last().copied().unwrap_or_default();
    let line = |name: crate::text::Text, y: fn(&Point) -> f64| Line {
        name: name.get(),
        y: points.iter().map(y).collect(),
    };
    let [net, perfect, skill, luck] =
        [now.actual, now.perfect, now.worth - now.perfect, now.actual - now.worth]
            .map(|chips| numbers::signed(chips, 0));
    let summary = t::RESULTS_SUMMARY.with([&net, &perfect, &skill, &luck]);
    let chart = Chart {
        summary: summary.clone(),
        x_name: t::HANDS.get(),
        y_name: t::NET.get(),
        x: points.iter().map(|point| point.hands).collect(),
        lines: vec![
            line(t::ACTUAL, |it| it.actual),
            line(t::WORTH, |it| it.worth),
            line(t::PERFECT, |it| it.perfect),
        ],
        bands: Vec::new(),
    };
    panel(t::RESULTS).class("wide").add(wrap("p", summary)).add(chart.view())
}

fn lines(stretch: &Stretch, game: Option<&'static Game>) -> El {
    let rows = stretch.lines(game).into_iter().map(|(line, count)| {
        let name =
            game.map_or(names::category(line.category()).into(), |game| names::line(game, line));
        row(
            name,
            vec![
                numbers::whole(count.0),
                numbers::fixed(count.1, if count.1 < 10.0 { 2 } else { 1 }),
            ],
        )
    });
    panel(t::LINES)
        .add(grid(&[t::LINE.get(), t::COUNT.get(), t::EXPECTED.get()], rows.collect()))
        .add(note(t::EXPECTED_NOTE))
}

fn mistakes(ctx: &Ctx, stretch: &Stretch, played: &Figures, game: Option<&'static Game>) -> El {
    let worst = played.mistakes().first().map_or(1.0, |first| first.2.max(f64::MIN_POSITIVE));
    let entry = |&Mistakes(kind, times, cost): &Mistakes| {
        let route = drill::route(ctx, game.or(stretch.costliest_game(kind)), Topic::Mistake(kind));
        let facts =
            note(t::TIMES_AND_COST.with([&numbers::whole(times), &numbers::fixed(cost, 1)]));
        let practise =
            link("button", &route).add(t::DRILL).add(span("sr").add(" ").add(holds::mistake(kind)));
        wrap(
            "li",
            div("")
                .add(el("p", "kind").add(holds::mistake(kind)))
                .add(bar(cost / worst))
                .add(facts),
        )
        .add(practise)
    };
    panel(t::MISTAKES)
        .add(played.mistakes().is_empty().then(|| note(t::NO_MISTAKES)))
        .add(el("ol", "mistakes").all(played.mistakes().iter().map(entry)))
        .add(close_drill(ctx, game))
}

fn close_drill(ctx: &Ctx, game: Option<&'static Game>) -> El {
    link("button", &drill::route(ctx, game, Topic::CloseDecisions)).add(t::DRILL_CLOSE)
}

fn blackjack_totals(played: &blackjack::Figures) -> El {
    panel(shell::BLACKJACK).class("wide").add(figures(vec![
        (t::ROUNDS.get(), numbers::whole(played.rounds)),
        (t::BET.get(), numbers::whole(played.bet)),
        (t::WON.get(), numbers::whole(played.won)),
        (t::BEST_WIN.get(), numbers::whole(played.best_win)),
        (t::ACCURACY.get(), t::accuracy(played.accuracy())),
        (t::COST.get(), numbers::fixed(played.cost, 1)),
        (t::NATURALS.get(), numbers::whole(played.naturals)),
    ]))
}

//! A drill on the felt: no chips, and the coach's verdict after each hold.

use std::cell::RefCell;
use std::rc::Rc;

use tefuda_engine::Seed;
use tefuda_engine::coach::Drill;
pub use tefuda_engine::coach::Topic;
use tefuda_engine::hold_name::MistakeKind;
use tefuda_engine::poker::{Game, Hold, Pay, PayTable};
use tefuda_engine::solver::Solver;
use yew::prelude::*;

use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::platform::browser;
use crate::route::{Page, Route};
use crate::study::advice::{Question, advice};
use crate::study::coach::verdict;
use crate::study::setup::{Setup, route_to};
use crate::text::{coach, games, holds, names, numbers, poker, record as t, sentences};
use crate::widgets::controls::{Hotkey, announce, button, link, note};
use crate::widgets::felt::{self, main_button, room};
use crate::widgets::hand::{HandView, face_down};
use crate::widgets::job::use_job;
use crate::widgets::pay_table::{Row, pay_table};

fn id(topic: Topic) -> String {
    match topic {
        Topic::Mistake(kind) => kind.to_string().replace(' ', "-"),
        Topic::CloseDecisions => "close".into(),
    }
}

/// The address of a drill at the pays and goal last played of `game`, or of any game.
pub fn route(ctx: &Ctx, game: Option<&'static Game>, topic: Topic) -> Route {
    let mut played = ctx.profile.history().entries().iter().rev().map(|entry| entry.pays);
    let pays = played.find(|pays| game.is_none_or(|game| game == pays.game()));
    let pays = pays.unwrap_or(game.unwrap_or(Game::double_up()).standard());
    route_to(Page::Record, &pays, ctx.profile.settings().goal_at(pays.game()))
        .with("drill", &id(topic))
}

/// The drill that the address asks for, if any.
pub fn at(ctx: &Ctx) -> Option<Html> {
    let mut topics =
        MistakeKind::ALL.map(Topic::Mistake).into_iter().chain([Topic::CloseDecisions]);
    let topic = topics.find(|&topic| ctx.route.get("drill") == Some(&id(topic)))?;
    Some(html! { <Drilling key={ctx.route.to_string()} ctx={ctx.clone()} {topic} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    ctx: Ctx,
    topic: Topic,
}

/// The drill, with what it needs to find its next deal.
type Search = (Rc<RefCell<Drill>>, Rc<Solver>, Seed);

fn search((drill, solver, seed): &mut Search) -> bool {
    let mut drill = drill.borrow_mut();
    drill.search(solver, seed);
    drill.hand().is_some() || drill.is_fruitless()
}

#[component]
fn Drilling(Props { ctx, topic }: &Props) -> Html {
    let setup = Setup::read(&ctx.route);
    let solver = ctx.solvers.get(&setup.pays_or_standard(), setup.goal);
    let shared = use_mut_ref(|| Drill::new(*topic));
    // The number of the deal, and its hold.
    let turn = use_state(|| (0u32, Hold::NONE));
    let (deal, hold) = *turn;
    let seed = ctx
        .route
        .get("seed")
        .map(Seed::from_text)
        .or_else(browser::entropy)
        .unwrap_or(Seed::from_text(""));
    use_job(deal, |_| (shared.clone(), solver.clone(), seed), search);
    let drill = shared.borrow().clone();

    let step = Callback::from({
        let (turn, solver, topic, sheet) =
            (turn.clone(), solver.clone(), *topic, ctx.send.reform(Request::Sheet));
        move |()| {
            let mut drill = shared.borrow_mut();
            if drill.hand().is_none() {
                return;
            }
            let answering = drill.answer().is_none();
            match (answering, drill.is_done()) {
                (true, _) => drill.submit(&solver, hold),
                (false, true) => *drill = Drill::new(topic),
                (false, false) => drill.advance(),
            }
            let wrong = answering && drill.streak() == 0;
            drop(drill);
            turn.set(if answering { (deal, hold) } else { (deal + 1, Hold::NONE) });
            sheet.emit(wrong);
        }
    });
    let (title, line, label) = match drill.answer() {
        None if drill.is_fruitless() => (t::NO_DEALS, t::NO_DEALS_NOTE, t::CHECK),
        None => (t::WHICH_CARDS, t::DRILL_NOTE, t::CHECK),
        Some(_) if drill.is_done() => (t::DRILL_DONE, t::DRILL_DONE_NOTE, t::AGAIN),
        Some(_) if drill.streak() > 0 => (poker::RIGHT, coach::WAS_BEST, t::NEXT),
        Some(_) => (t::NOT_QUITE, t::COMES_BACK, t::NEXT),
    };
    let hand = drill.hand().map_or_else(face_down, |hand| {
        let on_hold =
            drill.answer().is_none().then(|| Callback::from(move |hold| turn.set((deal, hold))));
        let winners = drill
            .answer()
            .map(|_| if drill.streak() > 0 { hold } else { solver.holds(hand).best().hold });
        HandView { on_hold, winners, ..HandView::new(setup.game, hand, hold, deal) }.view()
    });
    let why = button(coach::COACH, ctx.ask(Request::Sheet(!ctx.sheet_open)))
        .class("narrow-only")
        .key_code("KeyH");
    let main = main_button(label, step).attr_if(drill.hand().is_none(), "aria-disabled", "true");
    let cards =
        drill.hand().map(|hand| poker::SENTENCE.with([&names::hand(hand)])).unwrap_or_default();
    let holding = drill
        .hand()
        .filter(|_| drill.answer().is_none() && hold != Hold::NONE)
        .map(|hand| names::holding(hand, hold));
    let felt = el("section", "felt split drill")
        .add(
            div("felt-bar")
                .add(link("close back", &Route::to(Page::Record)).label(t::TO_RECORD).add("‹"))
                .add(heading(*topic)),
        )
        .add(progress(&drill, &solver))
        .add(pays(solver.table()))
        .add(felt::status(title, wrap("p", line)).class_if(drill.is_done(), "won"))
        .add(hand)
        .add(felt::controls(div(""), Some(why), main))
        .add(announce(holding.unwrap_or_else(|| sentences(&[&cards, title.get(), line.get()]))));
    let explanation = drill.hand().zip(drill.answer()).map_or_else(
        || note(t::ANSWER_FIRST),
        |(hand, own)| {
            let question =
                Question { solver: solver.clone(), hand, own: Some(own), stake: None, pick: None };
            div("stack").add(verdict(&solver, hand, own, None)).add(advice(question))
        },
    );
    room(
        felt,
        felt::side(coach::COACH.get(), None, ctx.ask(Request::Sheet(false))).add(explanation),
        ctx.sheet_open,
    )
    .into()
}

fn heading(topic: Topic) -> El {
    wrap(
        "h1",
        match topic {
            Topic::Mistake(kind) => t::DRILL_TITLE.with([&holds::mistake(kind)]),
            Topic::CloseDecisions => t::DRILL_CLOSE.into(),
        },
    )
}

fn pays(pays: &PayTable) -> El {
    let row =
        |(&line, pay): (_, &Pay)| Row { line, figure: pay.to_string(), lit: false, tally: None };
    pay_table(
        poker::PAY_TABLE,
        pays.game(),
        pays.game().lines().iter().zip(pays.pays()).map(row).collect(),
    )
}

fn progress(drill: &Drill, solver: &Solver) -> El {
    let about = holds::WITH_CARDS
        .with([games::name(solver.table().game()), coach::goal(solver.goal()).get()]);
    let streak = t::IN_A_ROW
        .with([&numbers::count(drill.streak().min(Drill::STREAK)), &numbers::count(Drill::STREAK)]);
    let marks = (0..Drill::STREAK).map(|at| el("i", if at < drill.streak() { "won" } else { "" }));
    div("run-head").add(span("").add(about)).add(span("").add(streak)).add(div("rounds").all(marks))
}

//! The Lab: edit a pay table, and see its return, its strategy card and its risk.
//!
//! All that can be linked to lives in the address. Only what is half typed is kept here.

mod card;
mod cited;
mod dials;
mod editor;
mod form;
mod risk;
mod saved;
mod work;
mod worth;

use std::cell::RefCell;
use std::rc::Rc;

use tefuda_engine::poker::PayTable;
use tefuda_engine::solver::Goal;
use yew::prelude::*;

pub use cited::cited_rule;

use super::setup::{Setup, with_pays};
use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, span, wrap};
use crate::route::Route;
use crate::text::{Text, coach, games, lab as t, poker, shell};
use crate::widgets::controls::{Choice, choice, field, segments, select};
use dials::Dials;
use form::Form;
use work::use_work;

pub fn view(ctx: &Ctx) -> Html {
    let props = ctx.clone();
    html! { <LabPage ..props /> }
}

/// What the player has typed. Callbacks read it when called, so no edit can undo the one before.
struct Drafts {
    route: Route,
    form: Form,
    dials: Dials,
    naming: saved::Naming,
}

/// Takes the address and a field's text, and gives the new address.
type Change = Box<dyn Fn(&mut Drafts, Route, String) -> Route>;

/// What each part of the page is drawn from.
struct Lab<'a> {
    ctx: &'a Ctx,
    drafts: &'a Drafts,
    kept: &'a Rc<RefCell<Drafts>>,
    /// The last good table.
    pays: PayTable,
    goal: Goal,
}

#[component]
fn LabPage(ctx: &Ctx) -> Html {
    let setup = Setup::read(&ctx.route);
    let kept = use_mut_ref(|| Drafts {
        route: Route::to(ctx.route.page),
        form: Form::of(setup.game.standard(), 1),
        dials: Dials::default(),
        naming: saved::Naming::default(),
    });
    kept.borrow_mut().route = (*ctx.route).clone();
    kept.borrow_mut().form.follow(&setup, &ctx.route);
    kept.borrow_mut().dials.follow(&ctx.route);
    let drafts = kept.borrow();
    let lab = Lab { ctx, drafts: &drafts, kept: &kept, pays: drafts.form.pays(), goal: setup.goal };

    let view = ctx.route.get("view").filter(|view| ["card", "risk"].contains(view));
    let work = use_work(match view {
        None => worth::question(&lab),
        Some("card") => card::question(&lab),
        Some(_) => risk::question(&lab),
    });
    let work = work.borrow();
    let answers = div("lab-answers stack")
        .add(field(coach::GOAL, setup.goal_segments(ctx)).class("lab-goal"));
    let answers = match view {
        None => answers.add(worth::view(&lab, &work)).add(saved::view(&lab)),
        Some("card") => answers.add(card::view(&lab, &work)),
        Some(_) => answers.all(risk::view(&lab, &work)),
    };
    let views =
        lab.switch(t::VIEW, "view", &[(t::WORTH, ""), (t::CARD, "card"), (t::RISK, "risk")]);
    let head = div("lab-head")
        .add(wrap("h1", shell::LAB))
        .add(setup.game_select(ctx))
        .add(select(poker::PAY_TABLE, lab.tables()))
        .add(setup.fault.clone().map(|fault| el("p", "error").attr("role", "alert").add(fault)));
    div("page lab")
        .attr("data-view", view.unwrap_or("return").to_owned())
        .add(head)
        .add(views.class("lab-views"))
        .add(editor::view(&lab))
        .add(answers)
        .into()
}

impl Lab<'_> {
    /// Makes `change` to the drafts and the address, and draws the page again.
    fn change(&self, change: Change) -> Callback<String> {
        let kept = self.kept.clone();
        self.ctx.send.reform(move |text| {
            let drafts = &mut *kept.borrow_mut();
            drafts.route = change(drafts, drafts.route.clone(), text);
            Request::Rewrite(drafts.route.clone())
        })
    }

    /// The same for a button.
    fn press(&self, change: Change) -> Callback<()> {
        self.change(change).reform(|()| String::new())
    }

    /// Takes up `pays`, in place of whatever is typed.
    fn open(&self, pays: PayTable) -> Callback<()> {
        let is_new_game = pays.game() != self.pays.game();
        self.press(Box::new(move |drafts, route, _| {
            drafts.form.replace(pays);
            with_pays(&if is_new_game { route.with("goal", "") } else { route }, &pays)
        }))
    }

    /// A choice among the values of the address's `name`. The first stands for any other value too.
    fn switch(&self, label: Text, name: &'static str, values: &[(Text, &'static str)]) -> El {
        let now = self.ctx.route.get(name).unwrap_or_default();
        let now = if values.iter().any(|value| value.1 == now) { now } else { "" };
        let offer = |&(label, value): &(Text, &'static str)| {
            choice(label, value == now, self.press(Box::new(move |_, to, _| to.with(name, value))))
        };
        segments(label, values.iter().map(offer).collect())
    }

    /// The game's built-in tables, then the player's own.
    fn tables(&self) -> Vec<Choice> {
        let (game, mut choices, mut found) = (self.pays.game(), Vec::new(), false);
        let mut offer = |name: &str, pays: PayTable| {
            let chosen = !found && !self.is_old() && pays == self.pays;
            found |= chosen;
            choices.push(choice(name, chosen, self.open(pays)));
        };
        for pays in game.tables() {
            offer(games::table_name(&pays), pays);
        }
        for table in self.ctx.profile.named_tables().iter().filter(|it| it.pays.game() == game) {
            offer(&table.name, table.pays);
        }
        if !found {
            choices.push(choice(games::CUSTOM, true, Callback::noop()));
        }
        choices
    }

    /// Whether a pay cannot be read, so that the results are those of an earlier table.
    fn is_old(&self) -> bool {
        self.drafts.form.is_bad()
    }

    /// A panel of results, marked as old if the pays are bad, or with `bad` a field of its own.
    fn results(&self, title: Text, bad: bool) -> El {
        let old = bad || self.is_old();
        let head = div("results-head").add(wrap("h2", title));
        el("section", "panel stack")
            .class_if(old, "old")
            .add(head.add(old.then(|| span("old-mark").add(t::OLD))))
    }
}

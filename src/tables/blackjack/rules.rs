//! The rules of Blackjack: choosing them, and reading them.

use tefuda_engine::blackjack::{Action, House, Rules};

use super::{act, allows};
use crate::ctx::{Ctx, Dialog, Request};
use crate::markup::{El, div, wrap};
use crate::tables::prose;
use crate::text::{Text, blackjack as t, shell};
use crate::widgets::controls::{Choice, choice, field, note, segments, select, text_button};

const PAYS: [&str; 2] = ["3:2", "6:5"];

/// The top of the felt: the table's name, the way to its settings, and the kind of rules.
pub fn bar(ctx: &Ctx) -> El {
    let table = ctx.profile.blackjack();
    div("felt-bar")
        .add(wrap("h1", shell::BLACKJACK))
        .add(text_button(t::HOUSE_RULES, ctx.ask(Request::Show(Some(Dialog::Rules)))).class("note"))
        .add(select(t::TABLE, kinds(ctx)).flag("disabled", table.is_open()))
}

/// The rules that a casino prints on its felt.
pub fn print(house: House) -> El {
    div("felt-print")
        .add(wrap("p", t::PAYS.with([PAYS[usize::from(house.six_to_five)]])))
        .add(wrap("p", if house.hits_soft_17 { t::HITS_17 } else { t::STANDS_ON_17 }))
}

pub fn rules(ctx: &Ctx) -> El {
    let now = ctx.profile.blackjack().rules();
    let settings = div("stack house")
        .add(field(t::TABLE, segments(t::TABLE, kinds(ctx))))
        .add((now != Rules::Simple).then(|| house(ctx, now.house())))
        .add(note(t::BETWEEN_ROUNDS));
    prose(div("stack").add(settings), &t::RULES)
}

fn offer(ctx: &Ctx, label: &str, rules: Rules) -> Choice {
    let (action, now) = (Action::SetRules(rules), ctx.profile.blackjack().rules());
    choice(label, rules == now, act(ctx, action)).enabled(allows(ctx, action))
}

fn kinds(ctx: &Ctx) -> Vec<Choice> {
    let now = ctx.profile.blackjack().rules();
    let casino = if now == Rules::Simple { Rules::CASINO } else { now };
    vec![offer(ctx, t::SIMPLE.get(), Rules::Simple), offer(ctx, t::CASINO.get(), casino)]
}

fn house(ctx: &Ctx, now: House) -> El {
    let switch = |name: Text, [off, on]: [&str; 2], set: fn(&mut House, bool)| {
        let option = |label, value| {
            let mut house = now;
            set(&mut house, value);
            offer(ctx, label, Rules::Casino(house))
        };
        field(name, segments(name, vec![option(off, false), option(on, true)]))
    };
    let decks = House::DECKS
        .map(|decks| offer(ctx, &decks.to_string(), Rules::Casino(House { decks, ..now })));
    let decks =
        select(t::DECKS, decks.collect()).flag("disabled", ctx.profile.blackjack().is_open());
    div("house-settings")
        .add(field(t::DECKS, decks))
        .add(switch(t::NATURAL_PAYS, PAYS, |it, on| it.six_to_five = on))
        .add(switch(t::SOFT_17, [t::STAND.get(), t::HIT.get()], |it, on| it.hits_soft_17 = on))
        .add(switch(t::LATE_SURRENDER, [shell::OFF.get(), shell::ON.get()], |it, on| {
            it.surrender = on
        }))
}

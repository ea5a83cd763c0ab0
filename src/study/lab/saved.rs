//! Naming, opening and deleting the player's own tables.

use tefuda_engine::poker::PayTable;
use tefuda_engine::{Action, NamedTable, Refusal};
use yew::prelude::*;

use super::Lab;
use crate::ctx::Request;
use crate::markup::{El, div, el, span, wrap};
use crate::platform::browser;
use crate::text::{advisor, errors, games, lab as t, numbers};
use crate::widgets::controls::{button, field_error, note, panel, text_button, text_input};

/// The name being typed, and what was last done.
#[derive(Default)]
pub struct Naming {
    name: String,
    last: Option<Done>,
}

#[derive(Clone)]
enum Done {
    Refused,
    Saved(String),
    Deleted(NamedTable),
}

pub fn view(lab: &Lab) -> El {
    let (Naming { name, last }, tables) = (&lab.drafts.naming, lab.ctx.profile.named_tables());
    let refusal = match lab.ctx.profile.can_name_table(name, lab.pays) {
        _ if lab.is_old() => Some(t::FIX_FIRST.into()),
        Err(Refusal::NotNow) => Some(t::NO_ROOM.with([&numbers::count(NamedTable::MOST)])),
        Err(_) => Some(t::BAD_NAME.with([&numbers::count(NamedTable::LONGEST_NAME)])),
        Ok(()) => None,
    };
    let submit = match refusal {
        Some(_) => act(lab, None, Done::Refused),
        None => save(lab, name.trim(), lab.pays),
    };
    let error = refusal.filter(|_| matches!(last, Some(Done::Refused)));
    let typed = lab.change(Box::new(|drafts, route, name| {
        drafts.naming = Naming { name, last: None };
        route
    }));
    let is_taken = tables.iter().any(|table| table.name == name.trim());
    let input = text_input("table-name", t::NAME, name.clone(), error.is_some(), typed);
    let form = el("form", "lab-name")
        .on_submit(submit)
        .add(input.attr("placeholder", t::NAME))
        .add(el("button", "button").add(if is_taken { t::REPLACE } else { t::SAVE }))
        .add(field_error("table-name", error));
    let (said, undo) = match last {
        Some(Done::Saved(name)) => (t::SAVED.with([&errors::quoted(name)]), None),
        Some(Done::Deleted(table)) => (
            t::DELETED.with([&errors::quoted(&table.name)]),
            Some(text_button(advisor::UNDO, save(lab, &table.name, table.pays))),
        ),
        _ => (t::SHARE_NOTE.into(), None),
    };
    let said = note(said).attr("id", "lab-said").attr("role", "status").attr("tabindex", "-1");
    panel(t::SAVED_TABLES)
        .add(form)
        .add(div("row").add(said).add(undo))
        .add(el("ul", "lab-saved").all(tables.iter().map(|table| entry(lab, table))))
}

fn entry(lab: &Lab, table: &NamedTable) -> El {
    let about = format!("{} · {}", games::name(table.pays.game()), table.pays);
    let open = el("button", "lab-open")
        .attr_if(table.pays == lab.pays, "aria-current", "true")
        .on_click(lab.open(table.pays))
        .add(wrap("bdi", table.name.clone()))
        .add(span("note").add(about));
    let forget = Action::ForgetTable(table.name.clone());
    let delete = button(t::DELETE, act(lab, Some(forget), Done::Deleted(table.clone())));
    wrap("li", open).add(delete.label(t::DELETE_NAMED.with([&errors::quoted(&table.name)])))
}

fn save(lab: &Lab, name: &str, pays: PayTable) -> Callback<()> {
    act(lab, Some(Action::NameTable(name.to_owned(), pays)), Done::Saved(name.to_owned()))
}

/// Plays `action`, if there is one, and says what was `done`.
fn act(lab: &Lab, action: Option<Action>, done: Done) -> Callback<()> {
    let (kept, route) = (lab.kept.clone(), lab.ctx.route.clone());
    lab.ctx.send.reform(move |()| {
        let last = kept.borrow_mut().naming.last.replace(done.clone());
        // Delete and Undo are gone once pressed, and the focus must not go with them.
        if matches!(done, Done::Deleted(_)) || matches!(last, Some(Done::Deleted(_))) {
            browser::focus("#lab-said");
        }
        action.clone().map_or_else(|| Request::Rewrite((*route).clone()), Request::Act)
    })
}

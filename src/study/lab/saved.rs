//! Naming, opening and deleting the player's own tables.

use tefuda_engine::{Action, NamedTable, Profile, Refusal};
use yew::prelude::*;

use super::{Drafts, Lab};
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
    let error =
        refusal(&lab.ctx.profile, lab.drafts).filter(|_| matches!(last, Some(Done::Refused)));
    let typed = lab.change(Box::new(|drafts, route, name| {
        drafts.naming = Naming { name, last: None };
        route
    }));
    let is_taken = tables.iter().any(|table| table.name == name.trim());
    let input = text_input("table-name", t::NAME, name.clone(), error.is_some(), typed);
    let form = el("form", "lab-name")
        .on_submit(submit(lab))
        .add(input.attr("placeholder", t::NAME))
        .add(el("button", "button").add(if is_taken { t::REPLACE } else { t::SAVE }))
        .add(field_error("table-name", error));
    let (said, undo) = match last {
        Some(Done::Saved(name)) => (t::SAVED.with([&errors::quoted(name)]), None),
        Some(Done::Deleted(NamedTable { name, pays, .. })) => {
            let undo = act(lab, Done::Saved(name.clone()), Action::NameTable(name.clone(), *pays));
            (t::DELETED.with([&errors::quoted(name)]), Some(text_button(advisor::UNDO, undo)))
        }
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
    let delete = button(t::DELETE, act(lab, Done::Deleted(table.clone()), forget));
    wrap("li", open).add(delete.label(t::DELETE_NAMED.with([&errors::quoted(&table.name)])))
}

/// Why the table cannot be saved under the name that is typed.
fn refusal(profile: &Profile, drafts: &Drafts) -> Option<String> {
    match profile.can_name_table(&drafts.naming.name, drafts.form.pays()) {
        _ if drafts.form.is_bad() => Some(t::FIX_FIRST.into()),
        Err(Refusal::NotNow) => Some(t::NO_ROOM.with([&numbers::count(NamedTable::MOST)])),
        Err(_) => Some(t::BAD_NAME.with([&numbers::count(NamedTable::LONGEST_NAME)])),
        Ok(()) => None,
    }
}

fn submit(lab: &Lab) -> Callback<()> {
    let (kept, profile) = (lab.kept.clone(), lab.ctx.profile.clone());
    lab.ctx.send.reform(move |()| {
        let drafts = &mut *kept.borrow_mut();
        if refusal(&profile, drafts).is_some() {
            drafts.naming.last = Some(Done::Refused);
            return Request::Rewrite(drafts.route.clone());
        }
        let name = drafts.naming.name.trim().to_owned();
        drafts.naming.last = Some(Done::Saved(name.clone()));
        Request::Act(Action::NameTable(name, drafts.form.pays()))
    })
}

/// Delete and Undo are gone once pressed, so the focus goes to the words on what was `done`.
fn act(lab: &Lab, done: Done, action: Action) -> Callback<()> {
    let kept = lab.kept.clone();
    lab.ctx.send.reform(move |()| {
        kept.borrow_mut().naming.last = Some(done.clone());
        browser::focus("#lab-said");
        Request::Act(action.clone())
    })
}

//! Notices under the header: trouble with storage, and a new release.

use tefuda_engine::{Profile, TableId};
use yew::Callback;

use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el};
use crate::platform::store::Trouble;
use crate::platform::{files, offline};
use crate::session::Session;
use crate::text::{errors, saves as t};
use crate::widgets::controls::{close_button, text_button};

pub fn notices(ctx: &Ctx, session: &Session, update_ready: bool) -> El {
    let trouble = session.store.trouble().map(|trouble| {
        let (text, action) = match trouble {
            Trouble::Blocked => (t::BLOCKED.into(), None),
            Trouble::Full => (t::FULL.into(), None),
            Trouble::Newer => (t::NEWER.into(), None),
            Trouble::Damaged { error, text, history, copied } => {
                let what = if *history { t::THE_HISTORY } else { t::THE_SAVE };
                let outcome = if *copied { t::SET_ASIDE } else { t::LEFT_IN_PLACE };
                let text = text.clone();
                let download = Callback::from(move |()| {
                    files::download("tefuda-damaged.json", "application/json", &text)
                });
                (
                    outcome.with([what.get(), &errors::save(error)]),
                    Some(text_button(t::DOWNLOAD, download)),
                )
            }
        };
        notice(text).add(action).add(close_button(ctx.ask(Request::DismissTrouble)))
    });
    let update = (update_ready && between_hands(&ctx.profile, ctx.route.page.table())).then(|| {
        notice(t::UPDATE_READY.into())
            .add(text_button(t::UPDATE, Callback::from(|()| offline::update())))
            .add(close_button(ctx.ask(Request::DismissUpdate)))
    });
    div("notices").attr("role", "alert").add(trouble).add(update)
}

fn notice(text: String) -> El {
    div("notice").add(el("p", "").add(text))
}

fn between_hands(profile: &Profile, table: Option<TableId>) -> bool {
    table.is_none_or(|table| !profile.is_open(table))
}

//! The dialog that exports, imports and resets the profile, and undoes the last two.

use std::rc::Rc;

use tefuda_engine::{Prize, Profile, TableId};
use yew::prelude::*;

use crate::ctx::{Ctx, Request};
use crate::markup::{El, div, el, wrap};
use crate::platform::{browser, files};
use crate::session::Session;
use crate::text::{Text, errors, numbers, saves as t};
use crate::widgets::controls::{button, grid, note, row};

#[derive(PartialEq, Properties)]
struct Props {
    ctx: Ctx,
    saved: Rc<Profile>,
    /// The profile before the last import or reset.
    earlier: Option<Rc<Profile>>,
    /// Whether changes reach storage.
    lasting: bool,
    untouched: Option<String>,
}

enum Step {
    /// The buttons, and how the last step went.
    Choosing(Option<Result<Text, String>>),
    /// The question, and the profile that would replace the saved one.
    Asking(Text, Rc<Profile>),
}

pub fn saves(ctx: &Ctx, session: &Session) -> Html {
    let earlier = session.store.undo().and_then(|text| Profile::from_save(text).ok()).map(Rc::new);
    let (lasting, untouched) =
        (session.store.is_shared(), session.store.untouched().map(str::to_owned));
    let props =
        Props { ctx: ctx.clone(), saved: session.saved().clone(), earlier, lasting, untouched };
    html! { <Saves ..props /> }
}

#[component]
fn Saves(Props { ctx, saved, earlier, lasting, untouched }: &Props) -> Html {
    let step = use_state(|| Step::Choosing(None));
    // The button that was pressed is gone with its step.
    use_effect_with(matches!(*step, Step::Asking(..)), |_| {
        browser::focus("dialog[open] .dialog-body")
    });
    let go = Callback::from({
        let step = step.clone();
        move |next: Step| step.set(next)
    });
    let ask = |question: Text, profile: Rc<Profile>| {
        go.reform(move |()| Step::Asking(question, profile.clone()))
    };

    match &*step {
        Step::Asking(question, next) => {
            let (replace, done) = (ctx.ask(Request::Replace(next.clone())), go.clone());
            let replaced = if *lasting { t::REPLACED } else { t::REPLACED_FOR_NOW };
            let confirm = Callback::from(move |()| {
                replace.emit(());
                done.emit(Step::Choosing(Some(Ok(replaced))));
            });
            let cancel = button(t::CANCEL, go.reform(|()| Step::Choosing(None)));
            let buttons = div("row").add(cancel).add(button(t::REPLACE, confirm).class("danger"));
            let body =
                div("stack").key("asking").add(wrap("h3", *question)).add(compare(saved, next));
            body.add(note(t::KEPT_FOR_UNDO)).add(buttons).into()
        }
        Step::Choosing(outcome) => {
            let exported = saved.clone();
            let export = Callback::from(move |()| {
                files::download("tefuda-save.json", "application/json", &exported.to_export())
            });
            let buttons = div("row")
                .add(button(t::EXPORT, export))
                .add(untouched.clone().map(|text| {
                    button(
                        t::EXPORT_STORED,
                        Callback::from(move |()| {
                            files::download("tefuda-stored.json", "application/json", &text)
                        }),
                    )
                }))
                .add(import(go.clone()))
                .add(
                    button(t::RESET, ask(t::RESET_QUESTION, Rc::new(saved.afresh())))
                        .class("danger"),
                )
                .add(
                    earlier.clone().map(|earlier| button(t::UNDO, ask(t::UNDO_QUESTION, earlier))),
                );
            let outcome = outcome.clone().map(|outcome| match outcome {
                Ok(done) => el("p", "good").add(done),
                Err(cause) => el("p", "error").add(t::REFUSED.with([&cause])),
            });
            div("stack")
                .add(wrap("p", if *lasting { t::ABOUT } else { t::ABOUT_UNSAVED }))
                .add(buttons)
                .add(div("").attr("role", "alert").add(outcome))
                .into()
        }
    }
}

fn import(go: Callback<Step>) -> El {
    let opened = go.reform(|bytes: Option<Vec<u8>>| {
        let read = bytes.ok_or_else(|| errors::UNREADABLE.into());
        match read
            .and_then(|bytes| Profile::from_file(&bytes).map_err(|error| errors::save(&error)))
        {
            Ok(profile) => Step::Asking(t::IMPORT_QUESTION, Rc::new(profile)),
            Err(cause) => Step::Choosing(Some(Err(cause))),
        }
    });
    // One byte past the limit is enough to refuse a file of any size.
    let chosen =
        move |event: Event| files::read_chosen(&event, Profile::LARGEST_SAVE + 1, opened.clone());
    el("label", "button")
        .add(t::IMPORT)
        .add(el("input", "sr").attr("type", "file").on_change(chosen.into()))
}

/// Something that a profile has, by name and number.
type Fact = (Text, fn(&Profile) -> u64);

fn compare(now: &Profile, next: &Profile) -> El {
    let facts: [Fact; 5] = [
        (t::CHIPS, |it| it.purse().chips()),
        (t::HANDS, |it| it.record().lifetime().figures(None).map_or(0, |all| all.hands)),
        (t::OPEN_ROUNDS, |it| {
            TableId::ALL.into_iter().filter(|&table| it.is_open(table)).count() as u64
        }),
        (t::PRIZES, |it| Prize::all().filter(|&prize| it.prizes().owns(prize)).count() as u64),
        (t::PAY_TABLES, |it| it.named_tables().len() as u64),
    ];
    let rows = facts
        .map(|(name, fact)| row(name, vec![numbers::whole(fact(now)), numbers::whole(fact(next))]));
    grid(&[t::WHAT.get(), t::NOW.get(), t::AFTER.get()], rows.into())
}

//! The dialog that exports, imports and resets the profile, and undoes the last two.

use std::rc::Rc;

use tefuda_app::{Command, MOST_EARLIER, Page, Replacement};
use tefuda_engine::{Look, OpenError, Profile, TableId};
use yew::prelude::*;

use crate::components::{Button, DataRow, DataTable};
use crate::hooks::{use_app_state, use_dispatch};
use crate::platform::{files, focus};
use crate::site::SITE;
use crate::text::use_text;

const JSON: &str = "application/json";

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Import,
    Reset,
    Undo,
}

#[derive(Clone, PartialEq)]
enum Step {
    /// The buttons, and how the last step went.
    Choosing(Option<Outcome>),
    /// The question whether this profile should replace the saved one.
    Asking(Source, Rc<Profile>),
}

#[derive(Clone, PartialEq)]
enum Outcome {
    /// The state says how that went.
    Confirmed,
    Unreadable,
    Refused(OpenError),
}

#[component]
pub fn Saves() -> Html {
    let step = use_state(|| Step::Choosing(None));
    // The button that was pressed is gone with its step.
    use_effect_with(matches!(*step, Step::Asking(..)), |_| focus::move_to_dialog());
    let on_step = use_callback(step.setter(), |next, setter| setter.set(next));
    match (*step).clone() {
        Step::Choosing(outcome) => html! { <Choosing {outcome} {on_step} /> },
        Step::Asking(source, next) => html! { <Asking {source} {next} {on_step} /> },
    }
}

#[derive(PartialEq, Properties)]
struct ChoosingProps {
    outcome: Option<Outcome>,
    on_step: Callback<Step>,
}

#[component]
fn Choosing(ChoosingProps { outcome, on_step }: &ChoosingProps) -> Html {
    let text = use_text();
    let state = use_app_state();
    let status = &state.save_status;
    let ask =
        |source, next: Rc<Profile>| on_step.reform(move |()| Step::Asking(source, next.clone()));
    let saved = state.saved.clone();
    let export = move |()| files::download(&SITE.file_name("save.json"), JSON, &saved.to_export());
    let download =
        |name, kept: Rc<str>| move |()| files::download(&SITE.file_name(name), JSON, &kept);
    let outcome = outcome.as_ref().map(|outcome| match outcome {
        Outcome::Confirmed => match state.replacement {
            Some(Replacement::Saved) => ("good", text.save_replaced()),
            Some(Replacement::ForThisVisit) => ("good", text.save_replaced_for_now()),
            Some(Replacement::Failed) => ("error", text.save_not_replaced()),
            None => ("note", String::new()),
        },
        Outcome::Unreadable => ("error", text.save_refused(&text.error_unreadable())),
        Outcome::Refused(error) => ("error", text.save_refused(&text.save_error(error))),
    });
    html! {
        <div class="stack">
            <p>{ if status.is_lasting { text.save_about() } else { text.save_about_unsaved() } }</p>
            <div class="row">
                <Button onclick={export}>{ text.save_export() }</Button>
                if let Some(stored) = status.untouched.clone() {
                    <Button onclick={download("stored.json", stored)}>
                        { text.save_export_stored() }
                    </Button>
                }
                <ImportButton
                    {on_step}
                />
                <Button class="danger" onclick={ask(Source::Reset, Rc::new(state.saved.afresh()))}>
                    { text.save_reset() }
                </Button>
                if let Some(latest) = state.kept.earlier.first() {
                    <Button onclick={ask(Source::Undo, latest.clone())}>
                        { text.save_undo() }
                    </Button>
                }
            </div>
            <div role="alert">if let Some((class, words)) = outcome { <p {class}>{ words }</p> }</div>
            if state.kept.earlier.len() > 1 {
                <h3>{ text.save_older() }</h3>
                for older in &state.kept.earlier[1..] {
                    <Button onclick={ask(Source::Undo, older.clone())}>
                        { text.save_go_back(older.purse().chips(), &text.hands(hands_played(older))) }
                    </Button>
                }
            }
            for (index, damaged) in state.kept.unreadable.iter().enumerate() {
                <Button onclick={download("damaged.json", damaged.clone())}>
                    { text.save_download_damaged(index + 1) }
                </Button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ImportButtonProps {
    on_step: Callback<Step>,
}

#[component]
fn ImportButton(ImportButtonProps { on_step }: &ImportButtonProps) -> Html {
    let text = use_text();
    let reader = use_mut_ref(|| None);
    let open = |bytes: Vec<u8>| Profile::open(&bytes, &SITE.terms);
    let on_read = on_step.reform(move |bytes: Option<Vec<u8>>| match bytes.map(open) {
        Some(Ok(opened)) => Step::Asking(Source::Import, Rc::new(opened.profile)),
        Some(Err(error)) => Step::Choosing(Some(Outcome::Refused(error))),
        None => Step::Choosing(Some(Outcome::Unreadable)),
    });
    let onchange = move |event: Event| {
        // One byte past the limit is enough to refuse a file of any size.
        let most = Profile::LARGEST_SAVE + 1;
        reader.replace(files::read_chosen(&event.target_unchecked_into(), most, on_read.clone()));
    };
    html! {
        <label class="button">
            { text.save_import() }
            <input class="sr" type="file" {onchange} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
struct AskingProps {
    source: Source,
    next: Rc<Profile>,
    on_step: Callback<Step>,
}

#[component]
fn Asking(AskingProps { source, next, on_step }: &AskingProps) -> Html {
    let text = use_text();
    let state = use_app_state();
    let question = match source {
        Source::Import => text.save_import_question(),
        Source::Reset => text.save_reset_question(),
        Source::Undo => text.save_undo_question(),
    };
    let row = |name, count: fn(&Profile) -> u64| {
        DataRow::new(name, vec![text.whole(count(&state.saved)), text.whole(count(next))])
    };
    let mut rows = vec![
        row(text.save_chips(), |it| it.purse().chips()),
        row(text.save_hands(), hands_played),
        row(text.save_open_rounds(), |it| {
            TableId::every().filter(|&table| it.is_open(table)).count() as u64
        }),
    ];
    if SITE.has_page(Page::Prizes) {
        rows.push(row(text.save_prizes(), |it| {
            Look::all().filter(|&look| it.prizes().has(look)).count() as u64
        }));
    }
    if SITE.has_page(Page::Lab) {
        rows.push(row(text.save_pay_tables(), |it| it.named_tables().len() as u64));
    }
    let undo_note = match state.save_status.is_lasting {
        _ if state.saved.is_unplayed() => text.save_nothing_to_keep(),
        true => text.save_kept_for_undo(MOST_EARLIER),
        false => text.save_kept_for_visit(),
    };
    let replace = use_dispatch().on(Command::ReplaceProfile(next.clone()));
    let confirm = on_step.reform(move |()| {
        replace.emit(());
        Step::Choosing(Some(Outcome::Confirmed))
    });
    html! {
        <div class="stack">
            <h3>{ question }</h3>
            <DataTable heads={vec![text.save_what(), text.save_now(), text.save_after()]} {rows} />
            <p class="note">{ undo_note }</p>
            <div class="row">
                <Button onclick={on_step.reform(|()| Step::Choosing(None))}>
                    { text.save_cancel() }
                </Button>
                <Button class="danger" onclick={confirm}>{ text.save_replace() }</Button>
            </div>
        </div>
    }
}

fn hands_played(profile: &Profile) -> u64 {
    profile.record().lifetime().figures_of(None).map_or(0, |all| all.hands)
}

//! Notices under the header: trouble with storage, and a new release.

use tefuda_app::{Command, Trouble};
use yew::prelude::*;

use crate::components::{CloseButton, TextButton};
use crate::hooks::use_dispatch;
use crate::platform::{files, offline};
use crate::site::SITE;
use crate::text::{Text, use_text};

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub trouble: Option<Trouble>,
    pub offers_update: bool,
}

#[component]
pub fn Notices(NoticesProps { trouble, offers_update }: &NoticesProps) -> Html {
    let text = use_text();
    let dispatch = use_dispatch();
    html! {
        <div class="notices" role="alert">
            if let Some(trouble) = trouble {
                <div class="notice">
                    <p>{ describe(&text, trouble) }</p>
                    if let Trouble::Damaged { text: damaged, .. } = trouble.clone() {
                        <TextButton
                            onclick={move |()| files::download(&SITE.file_name("damaged.json"), "application/json", &damaged)}
                        >
                            { text.save_download() }
                        </TextButton>
                    }
                    <CloseButton
                        onclick={dispatch.on(Command::DismissTrouble)}
                    />
                </div>
            }
            if *offers_update {
                <div class="notice">
                    <p>{ text.save_update_ready() }</p>
                    <TextButton onclick={|()| offline::update()}>{ text.save_update() }</TextButton>
                    <CloseButton onclick={dispatch.on(Command::DismissUpdate)} />
                </div>
            }
        </div>
    }
}

fn describe(text: &Text, trouble: &Trouble) -> String {
    match trouble {
        Trouble::Blocked => text.save_blocked(),
        Trouble::Full => text.save_full(),
        Trouble::Newer => text.save_newer(),
        Trouble::Refunded(chips) => text.save_refunded(*chips),
        Trouble::Damaged { error, is_history, is_copied, .. } => {
            let what = if *is_history { text.save_the_history() } else { text.save_the_save() };
            let cause = text.save_error(error);
            if *is_copied {
                text.save_set_aside(&what, &cause)
            } else {
                text.save_left_in_place(&what, &cause)
            }
        }
    }
}

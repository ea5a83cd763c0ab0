//! The links to the main pages, and the buttons of the dialogs: in the header, or in a menu of their own.

use std::rc::Rc;

use tefuda_app::{Bookmarks, Command, Dialog, Page};
use yew::prelude::*;

use crate::hooks::{use_app_state, use_dispatch};
use crate::site::SITE;
use crate::text::use_text;

const PAGES: [Page; 5] = [Page::DoubleUp, Page::Hall, Page::Advisor, Page::Lab, Page::Record];

#[derive(PartialEq, Properties)]
pub struct PageProps {
    /// The page in view.
    pub page: Page,
}

/// What the header holds on a wide screen.
#[component]
pub fn Menu(&PageProps { page }: &PageProps) -> Html {
    let text = use_text();
    let state = use_app_state();
    // A link to the page in view changes no address, so nothing else would close the menu.
    let close = use_dispatch().with(|_| Command::CloseDialog);
    html! {
        <div class="stack">
            <nav class="menu" aria-label={text.menu()} onclick={close}>
                <PageLinks current={page} bookmarks={&state.bookmarks} />
            </nav>
            <div class="menu"><Tools {page} /></div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PageLinksProps {
    pub current: Page,
    pub bookmarks: Rc<Bookmarks>,
}

#[component]
pub fn PageLinks(&PageLinksProps { current, ref bookmarks }: &PageLinksProps) -> Html {
    let text = use_text();
    // Every other page is reached through the Hall.
    let current = if PAGES.contains(&current) { current } else { Page::Hall };
    html! {
        for page in PAGES.into_iter().filter(|&page| SITE.has_page(page)) {
            <a
                class="tab"
                href={bookmarks.route_to(page).to_string()}
                aria-current={(page == current).then_some("page")}
            >
                { if page == Page::DoubleUp { text.poker() } else { text.page_name(page) } }
            </a>
        }
    }
}

#[component]
pub fn Tools(PageProps { page }: &PageProps) -> Html {
    let text = use_text();
    let dispatch = use_dispatch();
    let open = |dialog| dispatch.with(move |_| Command::OpenDialog(dialog));
    html! {
        <>
            if page.game().is_some() {
                <button class="tab" onclick={open(Dialog::Deck)}>{ text.deck() }</button>
            }
            <button
                class="tab"
                onclick={open(Dialog::Rules)}
            >
                { text.rules() }
            </button>
            <button class="tab" onclick={open(Dialog::Settings)}>{ text.settings() }</button>
        </>
    }
}

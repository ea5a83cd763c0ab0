//! Small questions to the browser: entropy, the address, the language and the clock.

use gloo::utils::{document, window};
use tefuda_engine::{Language, Seed};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

use crate::route::Route;

/// Fresh entropy; `None` in a browser that has none to give.
pub fn entropy() -> Option<Seed> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).ok().map(|()| Seed::from_bytes(bytes))
}

pub fn route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Rewrites the address without adding to the browser's history.
pub fn replace_route(route: &Route) {
    if let Ok(history) = window().history() {
        // Safari refuses this when it is called very often; the page goes on without it.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string()));
    }
}

/// The first of the browser's languages that the page has, or English.
pub fn language() -> Language {
    let tags = window().navigator().languages();
    let known =
        |tag: String| Language::ALL.into_iter().find(|it| tag.split('-').next() == Some(it.tag()));
    tags.iter().filter_map(|tag| tag.as_string()).find_map(known).unwrap_or(Language::English)
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn describe_page(title: &str, language: Language) {
    document().set_title(title);
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", language.tag());
    }
}

/// The first element that matches `selector`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Whether the device has a mouse, and so most likely keys that cover nothing when they are used.
pub fn has_keyboard() -> bool {
    window().match_media("(hover: hover)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn print() {
    let _ = window().print();
}

/// Whether some control has the focus.
pub fn has_focus() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() != "BODY")
}

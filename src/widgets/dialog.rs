//! A modal dialog, which keeps its keys and gives the focus back.

use gloo::events::EventListener;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::controls::{close_button, scroller};
use crate::markup::{Child, div, el, wrap};

#[derive(PartialEq, Properties)]
struct Props {
    /// The title and the body, while the dialog is open.
    content: Option<(&'static str, Html)>,
    close: Callback<()>,
}

/// The dialog stays in the page while closed, so that the browser can restore the focus.
pub fn dialog(content: Option<(&'static str, impl Child)>, close: Callback<()>) -> Html {
    let content = content.map(|(title, body)| (title, body.into_html()));
    html! { <Dialog {content} {close} /> }
}

#[component]
fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    let (title, close) = (props.content.as_ref().map(|content| content.0), props.close.clone());
    use_effect_with((title, node.clone()), move |(title, node)| {
        let listeners = node.cast::<HtmlDialogElement>().map(|dialog| {
            match (title, dialog.open()) {
                (Some(_), false) => drop(dialog.show_modal()),
                (Some(_), true) => crate::platform::browser::focus("dialog[open] .close"),
                (None, _) => dialog.close(),
            }
            let on_backdrop = close.clone();
            let pressed = move |event: &Event| {
                if event.target() == event.current_target() {
                    on_backdrop.emit(());
                }
            };
            // `close` comes late, when the next dialog may be open already; `cancel` not always.
            let (shut, on_close) = (dialog.clone(), close.clone());
            let closed = move |_: &Event| {
                if !shut.open() {
                    on_close.emit(());
                }
            };
            [
                EventListener::new(&dialog, "cancel", move |_| close.emit(())),
                EventListener::new(&dialog, "close", closed),
                EventListener::new(&dialog, "click", pressed),
            ]
        });
        move || drop(listeners)
    });
    let dialog = el("dialog", "").node_ref(&node);
    let Some((title, body)) = props.content.clone() else { return dialog.into() };
    let head = div("dialog-head").add(wrap("h2", title)).add(close_button(props.close.clone()));
    dialog
        .label(title)
        .add(head)
        .add(scroller(title).class("dialog-body").key(title).add(body))
        .into()
}

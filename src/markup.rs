//! Builds Yew's elements by calls.
//!
//! `html!` expands each element in place, at about 130 bytes of download apiece. These calls make
//! the same virtual nodes from code that is there once. `html!` still mounts components.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::html::{onchange, onclick, oninput, onsubmit};
use yew::prelude::*;
use yew::virtual_dom::{Key, VList, VTag};

/// An element being built.
pub struct El(Box<Parts>);

struct Parts {
    tag: VTag,
    class: String,
    children: Vec<Html>,
}

#[inline(never)]
pub fn el(tag: &'static str, class: &'static str) -> El {
    El(Box::new(Parts { tag: VTag::new(tag), class: class.to_owned(), children: Vec::new() }))
}

pub fn div(class: &'static str) -> El {
    el("div", class)
}

pub fn span(class: &'static str) -> El {
    el("span", class)
}

/// An element without a class around one child: `wrap("h2", title)`.
pub fn wrap(tag: &'static str, child: impl Child) -> El {
    el(tag, "").add(child)
}

impl El {
    /// Adds a class; an empty one adds nothing.
    #[inline(never)]
    pub fn class(mut self, class: &str) -> El {
        if !class.is_empty() {
            self.0.class.push(' ');
            self.0.class.push_str(class);
        }
        self
    }

    pub fn class_if(self, wanted: bool, class: &str) -> El {
        self.class(if wanted { class } else { "" })
    }

    pub fn attr(self, name: &'static str, value: impl Into<AttrValue>) -> El {
        self.set(name, Some(value.into()))
    }

    pub fn attr_if(self, wanted: bool, name: &'static str, value: &'static str) -> El {
        self.set(name, wanted.then_some(AttrValue::Static(value)))
    }

    /// Sets an attribute that is there or not, such as `disabled`.
    pub fn flag(self, name: &'static str, on: bool) -> El {
        self.attr_if(on, name, "")
    }

    pub fn pressed(self, pressed: bool) -> El {
        self.attr("aria-pressed", if pressed { "true" } else { "false" })
    }

    /// The name that a screen reader gives the element.
    pub fn label(self, name: impl Into<AttrValue>) -> El {
        self.attr("aria-label", name)
    }

    /// Hides the element from a screen reader.
    pub fn decorative(self) -> El {
        self.attr("aria-hidden", "true")
    }

    /// The text of an `input` or a `textarea`.
    pub fn value(mut self, value: String) -> El {
        self.0.tag.set_value(value);
        self
    }

    /// An element whose key changes is made anew, which restarts its animation.
    #[inline(never)]
    pub fn key(mut self, key: &str) -> El {
        self.0.tag.key = Some(Key::from(key));
        self
    }

    pub fn node_ref(mut self, node: &NodeRef) -> El {
        self.0.tag.node_ref = node.clone();
        self
    }

    /// Adds a child. `None` keeps its place, so that its siblings are not made anew.
    pub fn add(self, child: impl Child) -> El {
        self.push(child.into_html())
    }

    /// Adds a list of children, as one child.
    pub fn all(self, children: impl IntoIterator<Item = El>) -> El {
        self.push(list(&mut children.into_iter()))
    }

    #[inline(never)]
    pub fn on_click(self, then: Callback<()>) -> El {
        self.listen(Rc::new(onclick::Wrapper::new(then.reform(|_| ()))))
    }

    /// Calls `then` with a field's text on each keystroke.
    pub fn on_input(self, then: Callback<String>) -> El {
        self.listen(Rc::new(oninput::Wrapper::new(then.reform(|event: InputEvent| {
            event
                .target()
                .map(|it| it.unchecked_into::<HtmlInputElement>().value())
                .unwrap_or_default()
        }))))
    }

    /// Calls `then` with the index chosen in a `select`.
    pub fn on_select(self, then: Callback<usize>) -> El {
        self.on_change(then.reform(|event: Event| {
            let select = event.target().map(JsCast::unchecked_into::<HtmlSelectElement>);
            select.and_then(|it| it.selected_index().try_into().ok()).unwrap_or(usize::MAX)
        }))
    }

    pub fn on_change(self, then: Callback<Event>) -> El {
        self.listen(Rc::new(onchange::Wrapper::new(then)))
    }

    /// Calls `then` instead of sending a `form`.
    pub fn on_submit(self, then: Callback<()>) -> El {
        let then = then.reform(|event: SubmitEvent| event.prevent_default());
        self.listen(Rc::new(onsubmit::Wrapper::new(then)))
    }

    /// Sets a property, which unlike an attribute also overrides what the player has chosen.
    pub fn property(mut self, name: &'static str, value: bool) -> El {
        self.0.tag.add_property(name, value);
        self
    }

    #[inline(never)]
    fn set(mut self, name: &'static str, value: Option<AttrValue>) -> El {
        if let Some(value) = value {
            self.0.tag.add_attribute(name, value);
        }
        self
    }

    #[inline(never)]
    fn push(mut self, child: Html) -> El {
        self.0.children.push(child);
        self
    }

    #[inline(never)]
    pub fn listen(mut self, listener: Rc<dyn yew::virtual_dom::Listener>) -> El {
        self.0.tag.add_listener(listener);
        self
    }
}

#[inline(never)]
fn list(children: &mut dyn Iterator<Item = El>) -> Html {
    VList::with_children(children.map(Html::from).collect(), None).into()
}

impl From<El> for Html {
    #[inline(never)]
    fn from(el: El) -> Html {
        let Parts { mut tag, class, children } = *el.0;
        if !class.is_empty() {
            tag.add_attribute("class", class.trim_start().to_owned());
        }
        tag.add_children(children);
        tag.into()
    }
}

/// What an element can contain. Text is always text, never markup.
pub trait Child {
    fn into_html(self) -> Html;
}

impl Child for Html {
    fn into_html(self) -> Html {
        self
    }
}

impl Child for El {
    fn into_html(self) -> Html {
        self.into()
    }
}

impl Child for String {
    #[inline(never)]
    fn into_html(self) -> Html {
        yew::virtual_dom::VText::new(self).into()
    }
}

impl Child for &'static str {
    #[inline(never)]
    fn into_html(self) -> Html {
        yew::virtual_dom::VText::new(self).into()
    }
}

impl<T: Child> Child for Option<T> {
    #[inline(never)]
    fn into_html(self) -> Html {
        self.map(T::into_html).unwrap_or_default()
    }
}

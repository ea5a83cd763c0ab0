//! Buttons, links, choices and small displays of figures.

use yew::{AttrValue, Callback};

use crate::markup::{Child, El, div, el, span, wrap};
use crate::route::Route;
use crate::text::numbers;

pub fn button(label: impl Child, then: Callback<()>) -> El {
    el("button", "button").attr("type", "button").on_click(then).add(label)
}

/// A button that reads as a link.
pub fn text_button(label: impl Child, then: Callback<()>) -> El {
    el("button", "link").attr("type", "button").on_click(then).add(label)
}

pub fn close_button(then: Callback<()>) -> El {
    el("button", "close").label(crate::text::shell::CLOSE).on_click(then).add("×")
}

pub fn link(class: &'static str, route: &Route) -> El {
    el("a", class).attr("href", route.to_string())
}

/// Ties a button to the keyboard and to the guard against double taps: see `platform::input`.
pub trait Hotkey {
    /// The key with this `event.code` presses the button.
    fn key_code(self, code: &'static str) -> El;
    /// Like `key_code`, and the button shows its key where there is a keyboard.
    fn hotkey(self, code: &'static str) -> El;
    /// The button deals, draws, guesses or collects, so a double tap must not reach it.
    fn guarded(self) -> El;
}

fn key_name(code: &'static str) -> &'static str {
    code.trim_start_matches("Key").trim_start_matches("Digit")
}

impl Hotkey for El {
    fn key_code(self, code: &'static str) -> El {
        self.attr("data-key", code).attr("aria-keyshortcuts", key_name(code))
    }

    fn hotkey(self, code: &'static str) -> El {
        let shown = match key_name(code) {
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            name => name,
        };
        self.key_code(code).add(wrap("kbd", shown).decorative())
    }

    fn guarded(self) -> El {
        self.flag("data-guarded", true)
    }
}

/// One of the options of [`segments`] or [`select`].
pub struct Choice {
    pub label: String,
    pub chosen: bool,
    pub enabled: bool,
    pub then: Callback<()>,
}

pub fn choice(label: impl Into<String>, chosen: bool, then: Callback<()>) -> Choice {
    Choice { label: label.into(), chosen, enabled: true, then }
}

impl Choice {
    pub fn enabled(self, enabled: bool) -> Choice {
        Choice { enabled, ..self }
    }

    /// The choice as a toggle button of `class`.
    pub fn button(self, class: &'static str) -> El {
        let button = el("button", class).attr("type", "button").pressed(self.chosen);
        button.flag("disabled", !self.enabled).on_click(self.then).add(self.label)
    }
}

/// A few options, side by side.
pub fn segments(name: impl Into<AttrValue>, choices: Vec<Choice>) -> El {
    div("segments")
        .attr("role", "group")
        .label(name)
        .all(choices.into_iter().map(|it| it.button("")))
}

/// Many options, in a drop-down list.
pub fn select(name: impl Into<AttrValue>, choices: Vec<Choice>) -> El {
    options(choices).label(name)
}

fn options(choices: Vec<Choice>) -> El {
    let actions: Vec<Callback<()>> = choices.iter().map(|choice| choice.then.clone()).collect();
    let then =
        Callback::from(move |index: usize| actions.get(index).map_or((), |then| then.emit(())));
    let option = |choice: Choice| {
        wrap("option", choice.label)
            .flag("disabled", !choice.enabled)
            .property("selected", choice.chosen)
    };
    el("select", "").on_select(then).all(choices.into_iter().map(option))
}

/// A control under its visible name. The control names itself for a screen reader.
pub fn field(name: impl Child, control: El) -> El {
    div("field").add(span("field-name").decorative().add(name)).add(control)
}

/// A field for text that is not prose. Its `error`, if any, is shown by [`field_error`] with the same `id`.
pub fn text_input(
    id: &'static str,
    name: impl Into<AttrValue>,
    text: String,
    invalid: bool,
    then: Callback<String>,
) -> El {
    let input = el("input", "")
        .attr("id", id)
        .label(name)
        .attr("aria-describedby", format!("{id}-message"));
    let plain =
        input.attr("autocomplete", "off").attr("autocapitalize", "off").attr("spellcheck", "false");
    plain.attr_if(invalid, "aria-invalid", "true").value(text).on_input(then)
}

/// The line beside the field `id` that says what is wrong with it.
pub fn field_error(id: &str, error: Option<String>) -> El {
    el("p", "error").attr("id", format!("{id}-message")).attr("aria-live", "polite").add(error)
}

pub fn note(text: impl Child) -> El {
    el("p", "note").add(text)
}

/// A panel under a heading.
pub fn panel(title: impl Child) -> El {
    el("section", "panel stack").add(wrap("h2", title))
}

/// A bar filled to `share`, beside a figure that says the same.
pub fn bar(share: f64) -> El {
    span("bar").attr("style", format!("--share:{}", numbers::fixed(share.clamp(0.0, 1.0), 3)))
}

/// Headline figures, each under its name.
pub fn figures(figures: Vec<(&'static str, String)>) -> El {
    let figure = |(name, value)| div("").add(wrap("dt", name)).add(wrap("dd", value));
    el("dl", "figures").all(figures.into_iter().map(figure))
}

/// A table of figures, whose rows come from [`row`].
pub fn grid(heads: &[&'static str], rows: Vec<El>) -> El {
    let heads = el("tr", "").all(heads.iter().map(|&head| wrap("th", head).attr("scope", "col")));
    el("table", "grid").add(wrap("thead", heads)).add(el("tbody", "").all(rows))
}

pub fn row(head: impl Child, cells: Vec<String>) -> El {
    wrap("tr", wrap("th", head).attr("scope", "row"))
        .all(cells.into_iter().map(|cell| wrap("td", cell)))
}

/// A box that scrolls, also by the keyboard.
pub fn scroller(name: impl Into<AttrValue>) -> El {
    div("scroller").attr("role", "group").attr("tabindex", "0").label(name)
}

/// Tells a screen reader of each change to `text`.
pub fn announce(text: String) -> El {
    el("p", "sr").attr("role", "status").add(text)
}

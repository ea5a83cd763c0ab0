//! Keys and double taps, for every table at once.
//!
//! A key presses the button whose `data-key` names it, so it can do nothing that a click cannot.
//! A button with `data-guarded` ignores clicks and taps for a moment after any such button acts.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::browser;

const GUARD_MS: f64 = 300.0;
/// How far apart the two taps of a double tap can land.
const NEAR_PX: i32 = 40;
const CONTROLS: &str = "a, button, summary, select, input, textarea, [tabindex='0']";

#[derive(Default)]
struct Input {
    /// When the guard ends, and where the click was that began it.
    guard: Cell<(f64, i32, i32)>,
    /// The control that the pointer last pressed. It has the focus, but was not reached by Tab.
    pointed: RefCell<Option<Element>>,
    /// Whether the Space that is down belongs to the table.
    took_space: Cell<bool>,
}

/// Listens for as long as the page is open.
pub fn listen() {
    let input = Rc::new(Input::default());
    let on = |name: &'static str, handle: fn(&Input, &Event, &Element)| {
        let input = input.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = move |event: &Event| {
            if let Some(target) = event.target().and_then(|target| target.dyn_into().ok()) {
                handle(&input, event, &target);
            }
        };
        EventListener::new_with_options(&document(), name, options, listener).forget();
    };
    on("pointerdown", Input::point);
    on("click", Input::click);
    on("change", Input::change);
    on("keydown", Input::key_down);
    on("keyup", Input::key_up);
}

fn within(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

impl Input {
    fn point(&self, _: &Event, target: &Element) {
        if within(target, "dialog").is_none() {
            self.pointed.replace(within(target, CONTROLS));
        }
    }

    fn click(&self, event: &Event, target: &Element) {
        if within(target, ".more summary").is_none() {
            close_menu();
        }
        let Some(click) = event.dyn_ref::<MouseEvent>() else { return };
        let (guarded, (until, x, y)) =
            (within(target, "[data-guarded]").is_some(), self.guard.get());
        // A bet or a link may have come to stand where the button was.
        let near = (click.client_x() - x).abs().max((click.client_y() - y).abs()) <= NEAR_PX;
        let waits = guarded || near && within(target, ".wager").is_some();
        // A click that a key made has no click count.
        if waits && click.detail() > 0 && event.time_stamp() < until {
            event.prevent_default();
            event.stop_propagation();
        } else if guarded {
            self.guard.set((browser::now() + GUARD_MS, click.client_x(), click.client_y()));
        }
    }

    /// A list chosen from with the pointer would otherwise keep the table's keys.
    fn change(&self, _: &Event, target: &Element) {
        if within(target, ".room select").is_some()
            && self.pointed.borrow().as_ref() == Some(target)
        {
            browser::focus(".app > main");
        }
    }

    fn key_down(&self, event: &Event, target: &Element) {
        // Autofill sends key events that are not a keyboard's.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        if key.ctrl_key()
            || key.alt_key()
            || key.meta_key()
            || browser::find("dialog[open]").is_some()
        {
            return;
        }
        let code = key.code().replace("Numpad", "Digit");
        let control = within(target, CONTROLS);
        let pointed_at = control.is_some() && control == *self.pointed.borrow();
        let keeps_key = match code.as_str() {
            "Tab" => return drop(self.pointed.take()),
            "Escape" => return close_menu(),
            "Enter" | "DigitEnter" if key.repeat() => return event.prevent_default(),
            _ if within(target, "input, textarea, select").is_some() => true,
            "Space" => control.is_some() && !pointed_at,
            "ArrowUp" | "ArrowDown" => within(target, ".scroller").is_some(),
            _ => !code.chars().all(|letter| letter.is_ascii_alphanumeric()),
        };
        if keeps_key {
            return;
        }
        let button = browser::find(&format!("[data-key~='{code}']"));
        // At a table Space is taken even with no main button, or it would press the last guess again.
        let space = code == "Space" && (button.is_some() || browser::find(".felt").is_some());
        self.took_space.set(space || self.took_space.get());
        if space || button.is_some() {
            event.prevent_default();
        }
        if let (Some(button), false) = (button, key.repeat()) {
            button.click();
        }
    }

    fn key_up(&self, event: &Event, _: &Element) {
        let space = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.code() == "Space");
        if space && self.took_space.take() {
            event.prevent_default();
        }
    }
}

fn close_menu() {
    if let Some(menu) = browser::find(".more[open]") {
        let _ = menu.remove_attribute("open");
    }
}

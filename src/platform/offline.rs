//! The service worker, which keeps the page for offline play and fetches new releases.

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use js_sys::{Promise, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};
use yew::Callback;

use super::browser;

const HOUR: u32 = 3_600_000;

/// `None` under `trunk serve`, whose page is not sealed, and where there are no service workers.
fn workers() -> Option<ServiceWorkerContainer> {
    browser::find("meta[name=tefuda-release]")?;
    let workers = Reflect::get(&window().navigator(), &"serviceWorker".into()).ok()?;
    workers.is_object().then(|| workers.unchecked_into())
}

async fn registration(promise: Promise) -> Option<ServiceWorkerRegistration> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

/// Starts the service worker. `ready` is called when a newer release is wholly fetched.
pub fn watch(ready: Callback<()>) {
    let Some(workers) = workers() else { return };
    spawn_local(async move {
        let Some(registration) = registration(workers.register("sw.js")).await else { return };
        let look = {
            let registration = registration.clone();
            // With no worker active, the one that is installed is this page's own.
            move || {
                if registration.waiting().is_some() && registration.active().is_some() {
                    ready.emit(());
                }
            }
        };
        let follow = {
            let (registration, look) = (registration.clone(), look.clone());
            move || {
                if let (Some(worker), look) = (registration.installing(), look.clone()) {
                    EventListener::new(&worker, "statechange", move |_| look()).forget();
                }
            }
        };
        look();
        follow();
        EventListener::new(&registration, "updatefound", move |_| follow()).forget();

        let ask = move || {
            if let Some(Ok(asked)) = (!document().hidden()).then(|| registration.update()) {
                // Offline, the question fails, and is asked again later.
                spawn_local(async move { drop(JsFuture::from(asked).await) });
            }
        };
        Interval::new(HOUR, ask.clone()).forget();
        EventListener::new(&document(), "visibilitychange", move |_| ask()).forget();
    });
}

/// Switches to the release that is waiting, and reloads.
pub fn update() {
    let reload = || drop(window().location().reload());
    let Some(workers) = workers() else { return reload() };
    spawn_local(async move {
        match registration(workers.get_registration()).await.and_then(|it| it.waiting()) {
            Some(waiting) => {
                EventListener::once(&waiting, "statechange", move |_| reload()).forget();
                let _ = waiting.post_message(&"activate".into());
            }
            // Another tab has switched already.
            None => reload(),
        }
    });
}

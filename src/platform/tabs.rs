//! Which tab plays: the one that holds a Web Lock.

use gloo::utils::window;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    // web-sys has this only behind its unstable flag.
    type LockManager;

    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, options: &Object, granted: &JsValue) -> Promise;
}

fn locks() -> Option<LockManager> {
    let locks = Reflect::get(&window().navigator(), &"locks".into()).ok()?;
    locks.is_object().then(|| locks.unchecked_into())
}

/// Whether tabs can know of each other. They cannot on a page served without HTTPS.
pub fn has_locks() -> bool {
    locks().is_some()
}

/// Asks to be the tab that plays, by force if `take_over`. `plays` gets the answer, and later
/// `false` if another tab takes over.
pub fn claim(take_over: bool, plays: Callback<bool>) {
    let Some(locks) = locks() else { return plays.emit(true) };
    let options = Object::new();
    let _ = Reflect::set(
        &options,
        &if take_over { "steal" } else { "ifAvailable" }.into(),
        &JsValue::TRUE,
    );
    let answer = plays.clone();
    let granted = Closure::once_into_js(move |lock: JsValue| {
        answer.emit(lock.is_object());
        // The lock is held until this promise settles, which it never does.
        if lock.is_object() { Promise::new(&mut |_, _| {}).into() } else { JsValue::NULL }
    });
    let held = JsFuture::from(locks.request("tefuda:play", &options, &granted));
    spawn_local(async move {
        if let Err(error) = held.await {
            // Any error but a takeover means that locks are barred here, so this tab plays alone.
            plays.emit(Reflect::get(&error, &"name".into()).is_ok_and(|name| name != "AbortError"));
        }
    });
}

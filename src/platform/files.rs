//! Files to and from the player's device.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Event, HtmlElement, HtmlInputElement, Url};
use yew::Callback;

/// Hands `text` to the browser as a download.
pub fn download(name: &str, media_type: &str, text: &str) {
    let start = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        link.click();
        Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
        Ok(())
    };
    let _ = start();
}

/// Reads up to `most` bytes of the file chosen in a file field; `None` if it cannot be read.
pub fn read_chosen(event: &Event, most: usize, then: Callback<Option<Vec<u8>>>) {
    let Some(field) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return;
    };
    let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change.
    field.set_value("");
    spawn_local(async move {
        let Ok(start) = file.slice_with_i32_and_i32(0, most as i32) else { return then.emit(None) };
        let buffer = JsFuture::from(start.array_buffer()).await.ok();
        then.emit(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()));
    });
}

//! Tefuda's page. `docs/architecture.md` is the map.

mod app;
mod coach;
mod components;
mod hooks;
mod pages;
mod platform;
mod poker;
mod shell;
mod site;
mod text;

fn main() {
    if let Some(root) = platform::browser::find("#app") {
        platform::browser::hide_loading_screen();
        yew::Renderer::<app::App>::with_root(root.into()).render();
    }
}

//! Tefuda's page. `docs/architecture.md` is the map.

mod app;
mod ctx;
mod markup;
mod platform;
mod route;
mod session;
mod shell;
mod study;
mod tables;
mod text;
mod widgets;

fn main() {
    if let Some(root) = platform::browser::find("#app") {
        yew::Renderer::<app::App>::with_root(root.into()).render();
    }
}

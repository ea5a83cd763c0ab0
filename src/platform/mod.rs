//! The only code that touches storage, entropy, sound, tabs, files and the service worker.

pub mod browser;
pub mod files;
pub mod input;
pub mod offline;
pub mod sound;
pub mod store;
pub mod tabs;

//! `site.toml`, which the build has checked and compiled into [`SITE`].

include!(concat!(env!("OUT_DIR"), "/site.rs"));

//! What stops the build.

#[path = "../locale.rs"]
#[expect(dead_code, reason = "the build script uses the rest")]
mod locale;
#[path = "../site.rs"]
mod site;

mod locales;
mod sites;
